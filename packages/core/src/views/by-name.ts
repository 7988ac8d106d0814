import type { ComponentInfo } from '../component.ts';
import { latencyFigures } from '../figures/latency.ts';
import { groupBy, sumOf } from '../lists.ts';
import { Measure } from '../measure.ts';
import type { Row } from './row.ts';

/** A call path on its way up an inverted tree. */
interface Call {
  readonly row: Row;
  /** Whether an ancestor has the same name, so that its total holds this one's already. */
  readonly nested: boolean;
  /** The row itself at first, then each caller in turn. */
  readonly at: Row;
  /** The callers that were passed over on the last step. */
  readonly skipped: readonly Row[];
}

function callsOf(roots: readonly Row[]): Call[] {
  const calls: Call[] = [];
  const open = new Set<string>();
  const visit = (row: Row): void => {
    const nested = open.has(row.label);
    calls.push({ row, nested, at: row, skipped: [] });
    open.add(row.label);
    row.children.forEach(visit);
    if (!nested) open.delete(row.label);
  };
  roots.forEach(visit);
  return calls;
}

/** The rows of calls in pre-order, in nests: each starts with an outermost row, and holds those that lie below it. */
function nestsOf(calls: readonly Call[]): Row[][] {
  const nests: Row[][] = [];
  const nestOf = new Map<Row, Row[]>();
  for (const { row, nested } of calls) {
    let nest: Row[] | undefined;
    for (let above = row.parent; nested && above && !nest; above = above.parent) nest = nestOf.get(above);
    if (!nest) {
      nest = [];
      nests.push(nest);
    }
    nest.push(row);
    nestOf.set(row, nest);
  }
  return nests;
}

/**
 * Recursion counts once, so the outermost row's total stands for the nest. But an inner span can outlive the outer one,
 * or run beside its siblings. Sums cannot tell for how long, so the time is the least that the figures allow.
 */
function totalOf(nest: readonly Row[], { unit, kind }: ComponentInfo): number {
  if (unit !== 'ns' || kind === 'value' || nest.length === 1) return nest[0].total;
  const self = sumOf(nest, (row) => row.self);
  return nest.reduce((most, row) => Math.max(most, row.total), self);
}

function sumRow(calls: readonly Call[], parent: Row | undefined, component: ComponentInfo): Row {
  const rows = calls.map(({ row }) => row);
  const measure = new Measure();
  for (const row of rows) if (row.measure) measure.merge(row.measure);
  const nests = nestsOf(calls);
  const total = nests.reduce((sum, nest) => sum + totalOf(nest, component), 0);
  const isRatio = component.kind === 'ratio';
  const heat = sumOf(rows, (row) => row.heat);
  return {
    label: calls[0].at.label,
    parent,
    children: [],
    node: undefined,
    measure,
    calls: sumOf(rows, (row) => row.calls),
    rootCalls: 0,
    rootTotal: 0,
    errors: sumOf(rows, (row) => row.errors),
    unfinished: sumOf(rows, (row) => row.unfinished),
    services: [...new Set(calls.flatMap(({ at }) => at.services))].sort(),
    total: isRatio ? (measure.parts ? measure.value : Number.NaN) : total,
    self: isRatio ? (measure.parts ? measure.selfValue : Number.NaN) : sumOf(rows, (row) => row.self),
    ...latencyFigures((name) => sumOf(rows, (row) => row[name])),
    // Like the total, of which it is a part, it counts a nest's time once.
    afterRoot: sumOf(nests, (nest) => nest.reduce((most, row) => Math.max(most, row.afterRoot), 0)),
    criticalTotal: nests.reduce((sum, [outermost]) => sum + outermost.criticalTotal, 0),
    skipped: calls[0].skipped,
    heat,
    weight: heat,
  };
}

/**
 * One row a name, with its callers below it, `levels` deep in all; one level is the flat view. A caller's row has the
 * figures of the top row's spans that were called that way. Recursion is in a total once. Callers that `isSkipped`
 * names are passed over, and a caller beyond them has a row apart from the direct callers of its name.
 */
export function bottomUp(
  roots: readonly Row[],
  component: ComponentInfo,
  levels: number,
  isSkipped: (caller: Row) => boolean,
): Row[] {
  const toCaller = (call: Call): Call[] => {
    let at = call.at.parent;
    const skipped: Row[] = [];
    for (; at && isSkipped(at); at = at.parent) skipped.push(at);
    return at ? [{ ...call, at, skipped }] : [];
  };
  const rowsOf = (calls: readonly Call[], parent: Row | undefined, level: number): Row[] => {
    return groupBy(calls, ({ skipped, at }) => (skipped.length > 0 ? '…' : ' ') + at.label).map((group) => {
      const row = sumRow(group, parent, component);
      if (level < levels) row.children = rowsOf(group.flatMap(toCaller), row, level + 1);
      return row;
    });
  };
  const hasFigures = ({ row }: Call): boolean => row.calls + row.unfinished + row.heat > 0;
  return rowsOf(callsOf(roots).filter(hasFigures), undefined, 1);
}
