import { describe, expect, test } from 'vitest';
import { normal } from '../../../../test/support/gate-simulation.js';
import { falseStepRate, placementRate } from '../../../../test/support/history-simulation.js';
import { profileOf } from '../../../../test/support/profiles.mjs';
import { seeded, trials } from '../../../../test/support/random.mjs';
import { formatPath } from '../index.ts';
import { HistoryBuilder, slowdownsWithin } from './index.ts';
import { rankChance } from './rank-test.ts';

/** `costsAt(run)` has each path's self time per call, or `[that, calls]`. There is one root, and 2% of noise. */
function historyOf(runs, costsAt, { sourceAt = () => ({}), ...options } = {}) {
  const random = seeded(3);
  const builder = new HistoryBuilder({ threshold: 0.05, minShare: 0.001, order: 'time', ...options });
  for (let run = 0; run < runs; run++) {
    const laps = Object.entries(costsAt(run)).map(([path, cost]) => {
      const [ns, calls = 1] = [cost].flat();
      return [path, Array(calls).fill(ns * (1 + 0.02 * normal(random)))];
    });
    const [own] = laps[0][1];
    laps[0][1] = [[laps.flatMap(([, each]) => each).reduce((sum, ns) => sum + ns), own]];
    const profile = profileOf(Object.fromEntries(laps));
    Object.assign(profile.sources[0], { start: run + 1, revision: `r${run}` }, sourceAt(run));
    builder.add({ name: `run ${run}`, profile });
  }
  return builder.finish();
}

const APP = { GET: 100, 'GET > query': 500, 'GET > render': 300, 'GET > log': 100 };
const scaled = (factor) => Object.fromEntries(Object.entries(APP).map(([path, ns]) => [path, ns * factor]));
const steps = ({ changes, points }) =>
  changes.map(({ track, kind, point }) => `${points[point].revision} ${kind} ${formatPath(track.path)}`);

describe('a step', () => {
  test('is named with its revision, its size and an interval', () => {
    const history = historyOf(200, (run) => ({ ...APP, 'GET > query': run < 136 ? 500 : 600 }));
    expect(steps(history)).toEqual(['r136 self GET > query', 'r136 total GET']);
    const [{ before, after, interval, isGradual }] = history.changes;
    expect([before, after, isGradual]).toEqual([expect.closeTo(500, -1), expect.closeTo(600, -1), false]);
    expect(interval[0] > 0.18 && interval[0] < 0.2 && interval[1] > 0.2 && interval[1] < 0.22).toBe(true);
    expect([63, 64].map((count) => slowdownsWithin(history, count).length)).toEqual([0, 2]);
  });

  test('that was reverted shows twice, and only the rise is a slowdown', () => {
    const history = historyOf(200, (run) => ({ ...APP, 'GET > log': run >= 90 && run < 97 ? 130 : 100 }));
    expect(steps(history)).toEqual(['r97 self GET > log', 'r90 self GET > log']);
    expect(slowdownsWithin(history, 105)).toEqual([]);
  });

  test('shows in a short history if it is large', () => {
    expect(steps(historyOf(8, (run) => ({ ...APP, 'GET > query': run < 4 ? 500 : 1000 })))).toContain(
      'r4 self GET > query',
    );
  });

  test.each([[[0]], [[30]], [[59]], [[30, 31]], [[58, 59]]])('is not made by outliers at %j', (places) => {
    expect(steps(historyOf(60, (run) => ({ ...APP, 'GET > query': places.includes(run) ? 5000 : 500 })))).toEqual([]);
  });

  test('in calls is blamed on the parent, and shows after two runs', () => {
    const history = historyOf(30, (run) => ({
      ...APP,
      'GET > log': [1, run < 28 ? 1 : 5],
      'GET > log > write': [1, run < 28 ? 1 : 5],
    }));
    expect(steps(history).filter((step) => step.includes('calls'))).toEqual(['r28 calls GET > log']);
  });

  test('is a new path if that is costly, and a root that some runs lack leaves gaps', () => {
    const history = historyOf(40, (run) =>
      run % 7 === 3 ? { other: 5 } : { ...APP, ...(run >= 20 && { 'GET > big': 400, 'GET > small': 5 }) },
    );
    expect(steps(history)).toEqual(['r20 self GET > big', 'r20 total GET']);
  });

  test('that is really a drift is called one', () => {
    const { changes } = historyOf(100, (run) => ({ ...APP, 'GET > log': 100 + 0.15 * run }));
    expect(new Set(changes.map(({ isGradual }) => isGradual))).toEqual(new Set([true]));
  });

  test('of every path together is said once, and a larger one beside it is kept', () => {
    const costs = (run) => ({
      ...scaled(run < 25 ? 1 : 1.2),
      'GET > a': run < 25 ? 50 : 60,
      'GET > b': run < 25 ? 20 : 60,
    });
    const history = historyOf(50, costs, { sourceAt: (run) => ({ nodeVersion: run < 25 ? '20.0.0' : '22.0.0' }) });
    expect(history.machineChanges).toEqual([{ point: 25, change: expect.closeTo(0.2, 1) }]);
    expect(steps(history)).toEqual(['r25 self GET > b']);
    expect(history.warnings).toEqual([expect.stringContaining('Node 20.0.0, Node 22.0.0')]);
  });

  test("that every path has on one recorded machine is the code's", () => {
    const history = historyOf(40, (run) => scaled(run < 35 ? 1 : 2), { sourceAt: () => ({ cpuModel: 'A' }) });
    expect(history.machineChanges).toEqual([]);
    expect(steps(history)).toContain('r35 self GET > query');
    expect(slowdownsWithin(history, 8)).toHaveLength(5);
  });

  test.each([2, 3])('is found on runners of %i speeds, which make none themselves', (speeds) => {
    const random = seeded(speeds);
    const machines = Array.from({ length: 40 }, () => random.int(speeds));
    const sourceAt = (run) => ({ cpuModel: `CPU ${machines[run]}` });
    // Waiting for the database takes as long on any machine.
    const costs = (factor) => (run) => {
      const own = scaled(1.6 ** machines[run]);
      return { ...own, 'GET > query': 500, 'GET > log': own['GET > log'] * (run < 18 ? 1 : factor) };
    };
    expect(steps(historyOf(40, costs(1), { sourceAt }))).toEqual([]);
    expect(steps(historyOf(40, costs(1.3), { sourceAt }))).toEqual(['r18 self GET > log']);
  });
});

describe('points', () => {
  const runsOf = (options) =>
    historyOf(6, () => APP, options).points.map(({ runs }) => runs.join().replaceAll('run ', ''));

  test('are revisions, unless all runs have the same one or none', () => {
    expect(runsOf({ sourceAt: (run) => ({ revision: ['a', 'b', undefined][run % 3] }) })).toEqual([
      '0,3',
      '1,4',
      '2',
      '5',
    ]);
    for (const revision of ['a', undefined]) expect(runsOf({ sourceAt: () => ({ revision }) })).toHaveLength(6);
  });

  test('are in order of time, unless asked otherwise or a run has none', () => {
    expect(runsOf({ sourceAt: (run) => ({ start: 9 - run }) }).join('')).toBe('543210');
    expect(runsOf({ sourceAt: (run) => ({ start: 9 - run }), order: 'given' }).join('')).toBe('012345');
    expect(runsOf({ sourceAt: (run) => ({ start: 5 - run }) }).join('')).toBe('012345');
  });
});

test('the rank test gives the share of all orders that are as uneven', () => {
  const values = Float64Array.from({ length: 11 }, (_, i) => i);
  const splits = Array.from({ length: 2 ** 11 }, (_, bits) =>
    [0, 1].map((side) => values.filter((i) => ((bits >> i) & 1) === side)),
  );
  const ofFour = splits.filter(([, chosen]) => chosen.length === 4);
  const distanceOf = ([, chosen]) => Math.abs(chosen.reduce((sum, value) => sum + value) - 20);
  for (const split of ofFour) {
    const asUneven = ofFour.filter((other) => distanceOf(other) >= distanceOf(split));
    expect(rankChance(...split)).toBeCloseTo(asUneven.length / ofFour.length, 12);
  }
});

// `npm run bench history-simulation` has more conditions, and more trials of each.
test('in simulation, unchanged histories show no step, and a 10% step is placed', () => {
  expect(falseStepRate('skewed 3% noise, 3% outliers', seeded(7), trials(20))).toBeLessThanOrEqual(0.05);
  expect(placementRate('3% noise', seeded(7), trials(10))).toBeGreaterThanOrEqual(0.9);
});
