// What a route gains in one place makes up for what it loses in another, so work that only moved is no change.
import { sumOf } from '../lists.ts';
import type { Change, Direction } from './comparison.ts';
import { estimateOf, infer, isOver } from './estimate.ts';
import { addedBy, type Design, hasPairs, type Judged, meanOf, subtreeOf, summed } from './judge.ts';

export interface Test {
  /** The number that share the chance of error. */
  readonly tests: number;
  readonly threshold: number;
  readonly design: Design;
}

/** This many more calls per request are a loop, and count even in a route that got faster. */
const LOOP_CALLS = 4;
/** Calls that moved may differ by this part, as those of a loop over data do. */
const CALLS_SLACK = 0.2;

export const SIGNS = { regression: 1, improvement: -1 } as const;
/** The status of the paths that are only on the side where a figure is higher. */
export const APPEARING = { regression: 'new', improvement: 'removed' } as const;
const OPPOSITES = { regression: 'improvement', improvement: 'regression' } as const;

const callsAdded = ({ calls: { base = 0, head = 0 } }: Judged): number => head - base;
const topsOf = (paths: readonly Judged[], status: Judged['status']): Judged[] =>
  paths.filter((path) => path.status === status && path.parent?.status === 'common');

/** What a route's own figure is: its total, or its one span's. */
export const latencyOf = (root: Judged): Change => root.total ?? root.own;

/**
 * The paths whose change in time is made up for. Only a sure change can make up for another, so noise elsewhere in the
 * route takes nothing from the power to see one slower path. `spare` is the time given back beyond what those took.
 */
function offsetTimes(paths: readonly Judged[], direction: Direction, test: Test): { times: Judged[]; spare: number } {
  const sign = SIGNS[direction];
  const higherSide = sign > 0 ? 1 : 0;
  const growthOf = (some: readonly Judged[]): number => sign * sumOf(some, addedBy);
  /** The change in the sum of their times, if that is sure. */
  const sureGrowthOf = (some: readonly Judged[]): number => {
    if (some.length === 0) return 0;
    const samples = summed(some);
    return infer(estimateOf(...samples, hasPairs(test.design, samples)), test.tests).significant ? growthOf(some) : 0;
  };
  const common = paths.filter(({ status }) => status === 'common');
  const grown = common.filter(({ own }) => own.verdict === direction);
  const tops = topsOf(paths, APPEARING[direction]);
  const appeared = tops.flatMap(subtreeOf);
  // A new span around old code takes its time from its parent's own.
  const robbed = tops.flatMap((top) =>
    top.parent && -growthOf([top.parent]) >= growthOf(subtreeOf(top)) / 2 ? top.parent : [],
  );
  const fallen = common.filter(({ own }) => own.verdict === OPPOSITES[direction]);
  const vanished = topsOf(paths, APPEARING[OPPOSITES[direction]]).flatMap(subtreeOf);
  const givers = [...new Set([...vanished, ...fallen, ...robbed])];
  if (givers.length === 0) return { times: [], spare: 0 };

  // Spans that only got another parent would drown the time of a small wrapper in their noise.
  const hasNamesake = (path: Judged, others: readonly Judged[]): boolean =>
    others.some(({ name }) => name === path.name);
  const carried = [
    ...appeared.filter((path) => hasNamesake(path, vanished)),
    ...vanished.filter((path) => hasNamesake(path, appeared)),
  ];
  const steady = new Set(sureGrowthOf(carried) === 0 ? carried : []);
  const moved = [...appeared, ...givers].filter((path) => !steady.has(path));
  const net = appeared.length > 0 ? sureGrowthOf(moved) : growthOf(givers);
  const whole = sumOf(paths, ({ amounts }) => meanOf(amounts[1 - higherSide]));
  const isAppearedOffset = -growthOf(givers) >= growthOf(appeared) / 2 && !isOver(net / whole, test.threshold);
  const before = sumOf(grown, ({ amounts }) => meanOf(amounts[1 - higherSide]));
  const isGrownOffset =
    grown.length > 0 &&
    -net >= growthOf(grown) / 2 &&
    !isOver(sureGrowthOf([...new Set([...moved, ...grown])]) / before || 0, test.threshold);
  const times = [...(isAppearedOffset ? tops : []), ...(isGrownOffset ? grown : [])];
  return { times, spare: -growthOf([...new Set([...moved, ...grown])]) };
}

/** The paths whose calls have come from another path of the route, as those of a loop that was renamed have. */
function offsetCalls(paths: readonly Judged[], direction: Direction): Judged[] {
  const sign = SIGNS[direction];
  const givers = new Set(
    paths.filter(
      ({ calls, status }) => calls.verdict === OPPOSITES[direction] || status === APPEARING[OPPOSITES[direction]],
    ),
  );
  return paths.filter((path) => {
    if (path.calls.verdict !== direction) return false;
    const enough = [...givers].filter(
      (giver) => -sign * callsAdded(giver) >= (1 - CALLS_SLACK) * sign * callsAdded(path),
    );
    const giver = enough.find((each) => each.path.at(-1) === path.path.at(-1)) ?? enough[0];
    return givers.delete(giver);
  });
}

/** Takes back the verdicts in a route that the same route makes up for. Changes the paths. */
export function applyOffsets(root: Judged, test: Test): void {
  const paths = subtreeOf(root);
  if (root.status !== 'common' || root.amounts.some(({ length }) => length === 0)) return;
  const offsets = (['regression', 'improvement'] as const).map((direction) => {
    // A route that was mended now does work that it did not get to, and one that broke has lost some.
    if (root.errors?.verdict === OPPOSITES[direction]) return { direction, times: paths, calls: paths };
    const calls = offsetCalls(paths, direction);
    if (latencyOf(root).verdict !== OPPOSITES[direction]) {
      const { times, spare } = offsetTimes(paths, direction, test);
      // Such as the connections that a route opens more of, once its requests no longer queue.
      const isPaidFor = (path: Judged): boolean =>
        spare > 0 && Math.abs(callsAdded(path)) < 1 && SIGNS[direction] * sumOf(subtreeOf(path), addedBy) <= spare;
      return { direction, times, calls: [...calls, ...paths.filter(isPaidFor)] };
    }
    const few = paths.filter((path) => direction === 'improvement' || callsAdded(path) < LOOP_CALLS);
    return { direction, times: paths, calls: [...calls, ...few] };
  });
  for (const { direction, times, calls } of offsets) {
    const offset = (figure: Change): Change =>
      figure.verdict === direction ? { ...figure, verdict: 'unchanged', isOffset: true } : figure;
    for (const path of times) Object.assign(path, { own: offset(path.own), total: path.total && offset(path.total) });
    for (const path of calls) path.calls = offset(path.calls);
  }
}
