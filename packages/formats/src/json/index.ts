import { formatPath } from '#core';
import { LATENCY_FIGURES, pathOf, percentileOf, perRootCall, type Row, shareOf, type View } from '#core/views';

type Field = (row: Row, view: View) => string | number | readonly string[] | undefined;

export type Fields = Readonly<Record<string, Field>>;

/** The fields that a row starts with, in order. Amounts are in the component's raw unit. */
export const FIRST_FIELDS: Fields = {
  path: (row) => formatPath(pathOf(row)),
  label: (row) => row.label,
  depth: (row) => pathOf(row).length - 1,
  services: (row) => row.services,
  rank: ({ node }, { profile }) => (profile.byRank ? node?.site.rank : undefined),
  thread: ({ node }, { profile }) => (profile.byThread ? node?.site.thread : undefined),
  calls: (row) => row.calls,
  callsPerRoot: (row) => perRootCall(row, row.calls),
  total: (row) => row.total,
  totalPerRoot: (row, { component }) => (component.kind === 'ratio' ? undefined : perRootCall(row, row.total)),
  self: (row) => row.self,
  selfShare: (row, view) =>
    view.kind === 'critical' || view.kind === 'tail' ? row.self / view.allSelf : shareOf(view, row),
  mean: ({ measure }) => (measure?.total.count ? measure.total.mean : undefined),
  min: ({ measure }) => measure?.total.min,
  p50: (row) => percentileOf(row, 50),
  p90: (row) => percentileOf(row, 90),
  p99: (row) => percentileOf(row, 99),
  max: ({ measure }) => measure?.total.max,
  errors: (row) => row.errors,
  unfinished: (row) => row.unfinished,
  slowestTraceId: ({ measure }) => measure?.slowest,
};

const LATENCY_FIELDS: Fields = Object.fromEntries(
  [...LATENCY_FIGURES, 'criticalTotal' as const].map((name) => [name, (row: Row) => row[name]]),
);

const TAIL_FIELDS: Fields = {
  typical: ({ tail }) => tail?.typical.critical,
  slow: ({ tail }) => tail?.slow.critical,
  typicalCalls: ({ tail }) => tail?.typical.calls,
  slowCalls: ({ tail }) => tail?.slow.calls,
};

/** The fields that follow `FIRST_FIELDS`. In CSV they come after the unit, so that no column ever moves. */
export function laterFieldsOf({ kind }: View): Fields {
  return kind === 'tail' ? { ...LATENCY_FIELDS, ...TAIL_FIELDS } : LATENCY_FIELDS;
}

/** JSON with the same value that is also safe on a terminal and inside a script element. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One object in pieces, with a line per row. Every row has every field; an unknown figure is null. */
export function* jsonReport(view: View, notes: readonly string[]): Generator<string> {
  const { id, kind, unit } = view.component;
  const fields = Object.entries({ ...FIRST_FIELDS, ...laterFieldsOf(view) });
  yield `${inertJson({ view: view.kind, component: { id, kind, unit }, notes }).slice(0, -1)},"rows":[\n`;
  for (const [index, { row }] of view.lines.entries()) {
    const values = Object.fromEntries(fields.map(([name, field]) => [name, field(row, view) ?? null]));
    yield (index > 0 ? ',\n' : '') + inertJson(values);
  }
  yield '\n]}\n';
}
