import type { CallNode } from '../call-node.ts';
import { ERROR, NO_END, ORPHAN } from '../engine/flags.ts';
import { cpu } from './cpu.ts';
import { details } from './details.ts';
import { crowded, refused } from './fact-sums.ts';
import { inFailedRequests } from './failed-requests.ts';
import type { Figure } from './figure.ts';
import { flagCount } from './flag-counts.ts';
import { latency } from './latency.ts';
import { others, unfinished, wall } from './measures.ts';
import { services, threads } from './places.ts';
import { repeats } from './repeats.ts';
import { sources } from './sources.ts';
import { kept } from './traces.ts';
import { traits } from './traits.ts';
import { waits } from './waits.ts';

/** The figures of a call path. A new one is a module in this folder, and a line here. */
const FIGURES = {
  /** Calls that ended with error status. */
  errors: flagCount('errors', ERROR),
  /** Calls whose parent was never seen. */
  orphans: flagCount('orphans', ORPHAN),
  /** Calls that came with no end, and so with no time. */
  noEnd: flagCount('noEnd', NO_END),
  services,
  threads,
  wall,
  others,
  unfinished,
  latency,
  inFailedRequests,
  cpu,
  crowded,
  refused,
  details,
  repeats,
  sources,
  traits,
  waits,
  kept,
};

type Figures = typeof FIGURES;
export type FigureValues = { [Name in keyof Figures]: ReturnType<Figures[Name]['merge']> | Figures[Name]['none'] };

/** For the code that treats all figures alike. */
export type AnyFigures = Record<keyof FigureValues, unknown>;
export const FIGURE_LIST = Object.entries(FIGURES) as [keyof FigureValues, Figure<unknown, unknown>][];
export const NO_FIGURES = Object.fromEntries(FIGURE_LIST.map(([name, { none }]) => [name, none])) as FigureValues;

/** The intersection of all that the figures show. */
type Shown = {
  [Name in keyof Figures]: (shown: ReturnType<NonNullable<Figures[Name]['show']>>) => void;
}[keyof Figures] extends (shown: infer All) => void
  ? All
  : never;

export const showFigures = (node: CallNode): Shown =>
  Object.assign({}, ...FIGURE_LIST.map(([, figure]) => figure.show?.(node)));
