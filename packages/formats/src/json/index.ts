import { formatPath } from '#core';
import { pathOf, percentileOf, perRootCall, type Row, shareOf, type View } from '#core/views';

type Field = (row: Row, view: View) => string | number | readonly string[] | undefined;

/** A row's fields, in order, for JSON and CSV. Amounts are in the component's raw unit. */
export const FIELDS: Readonly<Record<string, Field>> = {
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
  selfShare: (row, view) => shareOf(view, row),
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

/** JSON with the same value that is also safe on a terminal and inside a script element. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One object, with a line a row. Every row has every field; an unknown figure is null. */
export function jsonReport(view: View, notes: readonly string[]): string {
  const { id, kind, unit } = view.component;
  const head = inertJson({ view: view.kind, component: { id, kind, unit }, notes });
  const rows = view.lines.map(({ row }) =>
    inertJson(Object.fromEntries(Object.entries(FIELDS).map(([name, field]) => [name, field(row, view) ?? null]))),
  );
  return `${head.slice(0, -1)},"rows":[\n${rows.join(',\n')}\n]}\n`;
}
