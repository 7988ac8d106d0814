import type { ComponentInfo } from '../component.ts';
import { Measure } from '../measure.ts';
import { type Row, sumOf } from './row.ts';

/** A call path on its way up an inverted tree. */
interface Call {
  readonly row: Row;
  /** Whether an ancestor has the same name, so that its total holds this one's already. */
  readonly nested: boolean;
  /** The row itself at first, then each caller in turn. */
  readonly at: Row;
}

function callsOf(roots: readonly Row[]): Call[] {
  const calls: Call[] = [];
  const open = new Set<string>();
  const visit = (row: Row): void => {
    const nested = open.has(row.label);
    calls.push({ row, nested, at: row });
    open.add(row.label);
    row.children.forEach(visit);
    if (!nested) open.delete(row.label);
  };
  roots.forEach(visit);
  return calls;
}

function sumRow(calls: readonly Call[], parent: Row | undefined, component: ComponentInfo): Row {
  const rows = calls.map(({ row }) => row);
  const measure = new Measure();
  for (const row of rows) if (row.measure) measure.merge(row.measure);
  const members = new Set(rows);
  const isInside = ({ parent: above }: Row): boolean => above !== undefined && (members.has(above) || isInside(above));
  const outermost = calls.filter(({ row, nested }) => !nested || !isInside(row)).map(({ row }) => row);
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
    errors: sumOf(rows, (row) => row.errors),
    unfinished: sumOf(rows, (row) => row.unfinished),
    services: [...new Set(calls.flatMap(({ at }) => at.services))].sort(),
    total: isRatio ? (measure.parts ? measure.value : Number.NaN) : sumOf(outermost, (row) => row.total),
    self: isRatio ? (measure.parts ? measure.selfValue : Number.NaN) : sumOf(rows, (row) => row.self),
    heat,
    weight: heat,
  };
}

/**
 * One row a name, with its callers below it, `levels` deep in all; one level is the flat view. A caller's row has the
 * figures of the top row's spans that were called that way. Recursion is in a total once. Callers that `isSkipped`
 * names are passed over.
 */
export function bottomUp(
  roots: readonly Row[],
  component: ComponentInfo,
  levels: number,
  isSkipped: (caller: Row) => boolean,
): Row[] {
  const toCaller = (call: Call): Call[] => {
    let at = call.at.parent;
    while (at && isSkipped(at)) at = at.parent;
    return at ? [{ ...call, at }] : [];
  };
  const rowsOf = (calls: readonly Call[], parent: Row | undefined, level: number): Row[] => {
    const groups = new Map<string, Call[]>();
    for (const call of calls) {
      const group = groups.get(call.at.label);
      if (group) group.push(call);
      else groups.set(call.at.label, [call]);
    }
    return Array.from(groups.values(), (group) => {
      const row = sumRow(group, parent, component);
      if (level < levels) row.children = rowsOf(group.flatMap(toCaller), row, level + 1);
      return row;
    });
  };
  const hasFigures = ({ row }: Call): boolean => row.calls + row.unfinished + row.heat > 0;
  return rowsOf(callsOf(roots).filter(hasFigures), undefined, 1);
}
