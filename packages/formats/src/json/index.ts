import { type ComponentInfo, detailsOf, formatPath, sourcesOf } from '#core';
import { behindOf, knowsHolds } from '#core/functions';
import { LATENCY_FIGURES, pathOf, percentileOf, perRootCall, type Row, shareOf, type View } from '#core/views';

export type Fields<T = Row> = Readonly<Record<string, (row: T) => string | number | readonly string[] | undefined>>;

/** For rows that come in pre-order: a path is its parent's and one label more, and deep paths are long to make anew. */
function pathWriter(): (row: Row) => string {
  const open: { row: Row; path: string }[] = [];
  return (row) => {
    while (open.length > 0 && open.at(-1)?.row !== row.parent) open.pop();
    const path = open.length > 0 ? `${open.at(-1)?.path} > ${formatPath([row.label])}` : formatPath(pathOf(row));
    open.push({ row, path });
    return path;
  };
}

/** The fields that a row starts with, in order. Amounts are in the component's raw unit. */
export const firstFieldsOf = (view: View): Fields => ({
  path: pathWriter(),
  label: (row) => row.label,
  depth: (row) => pathOf(row).length - 1,
  services: (row) => row.services,
  rank: ({ node }) => (view.profile.byRank ? node?.site.rank : undefined),
  thread: ({ node }) => (view.profile.byThread ? node?.site.thread : undefined),
  calls: (row) => row.calls,
  callsPerRoot: (row) => perRootCall(row, row.calls),
  total: (row) => row.total,
  totalPerRoot: (row) => (view.component.kind === 'ratio' ? undefined : perRootCall(row, row.total)),
  self: (row) => row.self,
  selfShare: (row) => (view.kind === 'critical' || view.kind === 'tail' ? row.self / view.allSelf : shareOf(view, row)),
  mean: ({ measure }) => (measure?.total.count ? measure.total.mean : undefined),
  min: ({ measure }) => measure?.total.min,
  p50: (row) => percentileOf(row, 50),
  p90: (row) => percentileOf(row, 90),
  p99: (row) => percentileOf(row, 99),
  max: ({ measure }) => measure?.total.max,
  errors: (row) => row.errors,
  unfinished: (row) => row.unfinished,
  slowestTraceId: ({ measure }) => measure?.slowest,
});

const LATENCY_FIELDS: Fields = Object.fromEntries(
  [...LATENCY_FIGURES, 'criticalTotal' as const].map((name) => [name, (row: Row) => row[name]]),
);

const TAIL_FIELDS: Fields = {
  typical: ({ tail }) => tail?.typical.critical,
  slow: ({ tail }) => tail?.slow.critical,
  typicalCalls: ({ tail }) => tail?.typical.calls,
  slowCalls: ({ tail }) => tail?.slow.calls,
};

const HOLD_FIELDS: Fields = {
  holds: ({ node }) => node && (node.cpu?.holds ?? 0),
  held: ({ node }) => node && (node.cpu?.held ?? 0),
  longestHold: ({ node }) => node && (node.cpu?.longestHold ?? 0),
  stalled: ({ node }) => node && (node.cpu?.stalled ?? 0),
  behind: ({ node }) => node && behindOf(node),
};

/** The fields that follow the first ones. In CSV they come after the unit, so that no column ever moves. */
export function laterFieldsOf({ kind, profile }: View): Fields {
  return { ...LATENCY_FIELDS, ...(kind === 'tail' && TAIL_FIELDS), ...(knowsHolds(profile) && HOLD_FIELDS) };
}

/** JSON with the same value that is also safe on a terminal and inside a script element. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One object: the keys of `head`, and then the lists, with a line for each item. */
export function jsonWithLists(head: object, lists: Readonly<Record<string, readonly object[]>>): string {
  const parts = Object.entries(lists).map(
    ([name, items]) => `,\n"${name}":[${items.map((item) => `\n${inertJson(item)}`).join()}]`,
  );
  return `${inertJson(head).slice(0, -1)}${parts.join('')}}\n`;
}

interface Head {
  readonly view: string;
  readonly component: ComponentInfo;
  readonly notes: readonly string[];
}

/** One object in pieces, with a line per row. Every row has every field; an unknown figure is null. */
export function* jsonRows<T>(
  head: Head,
  fields: Readonly<Record<string, (row: T) => unknown>>,
  rows: readonly T[],
): Generator<string> {
  const { id, kind, unit } = head.component;
  const entries = Object.entries(fields);
  yield `${inertJson({ ...head, component: { id, kind, unit } }).slice(0, -1)},"rows":[\n`;
  for (const [index, row] of rows.entries()) {
    yield (index > 0 ? ',\n' : '') +
      inertJson(Object.fromEntries(entries.map(([name, field]) => [name, field(row) ?? null])));
  }
  yield '\n]}\n';
}

export function jsonReport(view: View, notes: readonly string[]): Iterable<string> {
  const fields = {
    ...firstFieldsOf(view),
    ...laterFieldsOf(view),
    details: ({ node }: Row) => node && detailsOf(node),
    sources: ({ node }: Row) => node && sourcesOf(node),
  };
  return jsonRows(
    { view: view.kind, component: view.component, notes },
    fields,
    view.lines.map(({ row }) => row),
  );
}
