// A kept trace as the rows of a waterfall, for the terminal and the page alike.
import type { KeptSpan, KeptTrace } from '../kept-traces.ts';
import { sumOf } from '../lists.ts';
import { formatDuration, plural } from '../quantity.ts';

export type Stretch = readonly [from: number, until: number];

export interface TraceLine {
  readonly span: KeptSpan;
  /** Its position among the trace's spans. */
  readonly index: number;
  readonly parent: TraceLine | undefined;
  readonly children: TraceLine[];
  /** The labels below the root, as many as its depth. */
  readonly below: readonly string[];
}

/** One span, or a run of spans that is folded into one row. */
export interface TraceRow {
  readonly lines: readonly TraceLine[];
  readonly depth: number;
}

const LEAST_FOLDED = 3;

/** In pre-order, siblings by their starts. */
export function traceLinesOf({ spans }: KeptTrace): TraceLine[] {
  const lines: TraceLine[] = [];
  for (const [index, span] of spans.entries()) {
    const parent = lines[span.parent];
    const line = { span, index, parent, children: [], below: parent ? [...parent.below, span.label] : [] };
    parent?.children.push(line);
    lines.push(line);
  }
  const from = (line: TraceLine): TraceLine[] => [
    line,
    ...line.children.sort((a, b) => (a.span.start ?? 0) - (b.span.start ?? 0)).flatMap(from),
  ];
  return from(lines[0]);
}

export const stretchOf = ({ start = 0, duration }: Pick<KeptSpan, 'start' | 'duration'>): Stretch => [
  start,
  start + duration,
];

/** The parts of a stretch that none of the others covers. */
export function uncovered([from, until]: Stretch, others: readonly Stretch[]): Stretch[] {
  const parts: Stretch[] = [];
  let at = from;
  for (const [start, end] of [...others.toSorted(([a], [b]) => a - b), [until, until]]) {
    if (Math.min(start, until) > at) parts.push([at, Math.min(start, until)]);
    at = Math.max(at, end);
  }
  return parts;
}

export const lengthOf = (stretches: readonly Stretch[]): number => sumOf(stretches, ([from, until]) => until - from);

/** From the first start to the last end. Never empty, so that it can be an axis. */
export function extentOfStretches(stretches: readonly Stretch[]): Stretch {
  const from = Math.min(...stretches.map(([start]) => start));
  return [from, Math.max(from + 1, ...stretches.map(([, end]) => end))];
}

/** Where the root waited for this span, and for none below it. */
export function criticalStretchesOf({ span: { waited }, children }: TraceLine): Stretch[] {
  return waited
    ? uncovered(
        waited,
        children.flatMap(({ span }) => (span.waited ? [span.waited] : [])),
      )
    : [];
}

/** The time of these spans in which none of their children ran. */
export function ownTimeOf(lines: readonly TraceLine[]): number {
  return sumOf(lines, ({ span, children }) =>
    lengthOf(
      uncovered(
        stretchOf(span),
        children.map((child) => stretchOf(child.span)),
      ),
    ),
  );
}

/**
 * Folds each run of spans that take next to no time of their own, as middleware does. A span stays if it says what it
 * called, that it failed or that it stood still, is the way into a service, is the parent of a span that does or that takes time, or `isWanted`.
 */
export function traceRowsOf(lines: readonly TraceLine[], isWanted: (line: TraceLine) => boolean): TraceRow[] {
  const whole = lines[0].span.duration;
  // In a quick request, what every framework costs is a larger share.
  const mostOfOne = Math.max(0.005 * whole, Math.min(0.25e6, 0.1 * whole));
  const mostOfRun = Math.max(0.05 * whole, Math.min(2e6, 0.5 * whole));
  const tells = ({ span, parent }: TraceLine): boolean =>
    span.detail !== undefined ||
    span.error !== undefined ||
    span.waits !== undefined ||
    span.service !== parent?.span.service;
  const telling = new Set(lines.filter((line) => tells(line) || ownTimeOf([line]) > mostOfOne));
  const runs: TraceLine[][] = [];
  let run: TraceLine[] | undefined;
  for (const line of lines) {
    const stays = telling.has(line) || isWanted(line) || line.children.some((child) => telling.has(child));
    if (stays || !run || run[0].below.length > line.below.length) runs.push([]);
    runs[runs.length - 1].push(line);
    run = stays ? undefined : runs[runs.length - 1];
  }
  const depths = new Map<TraceLine | undefined, number>();
  return runs
    .flatMap((each) =>
      each.length >= LEAST_FOLDED && ownTimeOf(each) <= mostOfRun ? [each] : each.map((line) => [line]),
    )
    .map((each) => {
      const depth = (depths.get(each[0].parent) ?? -1) + 1;
      for (const line of each) depths.set(line, depth);
      return { lines: each, depth };
    });
}

/** `9 spans: middleware - cors, middleware - session`. */
export function nameOfFold(lines: readonly TraceLine[]): string {
  return `${plural(lines.length, 'span')}: ${[...new Set(lines.map(({ span }) => span.label))].join(', ')}`;
}

/** `stands still for 121 ms (pool)`. Empty if it does not. */
export function waitsTextOf({ waits = [] }: KeptSpan): string {
  const reasons = new Set(waits.flatMap(({ reason }) => (reason === 'unknown' ? [] : reason)));
  const time = formatDuration(stillTimeOf({ waits }));
  return waits.length > 0 ? `stands still for ${time}${reasons.size > 0 ? ` (${[...reasons].join(', ')})` : ''}` : '';
}

export const stillTimeOf = ({ waits = [] }: Pick<KeptSpan, 'waits'>): number =>
  sumOf(waits, ({ from, until }) => until - from);
