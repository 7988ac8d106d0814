import type { Detail } from '../details/table.ts';
import { largestFirst } from './outline.ts';
import type { Row } from './row.ts';

const MAIN_DETAILS = 3;
/** Where a path has more, a statement or target with less of its path's time, and no error, is not a main one. */
const MAIN_SHARE = 0.1;

function rowOf(detail: Detail, parent: Row): Row {
  const { kind, value, calls, total, critical, waited, errors } = detail;
  const isTimed = kind !== 'error';
  return {
    ...parent,
    ...{ label: value, parent, children: [], node: undefined, measure: undefined, detail, tail: undefined },
    ...{ calls, errors, unfinished: 0, total, self: Number.NaN, afterRoot: 0, heat: 0, weight: 0 },
    critical: isTimed ? critical : Number.NaN,
    criticalTotal: isTimed ? waited : Number.NaN,
  };
}

/** The statements, targets and kinds of error of a path, as rows to stand under its own. */
export function detailRows(row: Row): Row[] {
  const details = row.node?.knownLatency ? (row.node.details?.list() ?? []) : [];
  return details.map((detail) => rowOf(detail, row));
}

/** At most `most` details of these paths, for a report that is short of lines. Those that part a path's calls lead. */
export function mainDetailRows(rows: Iterable<Row>, most: number): Row[] {
  const paths = new Map([...rows].map((row) => [row, detailRows(row)]));
  // An ORM's span and its driver's have the same statement, and the inner one will do.
  const isBelowToo = ({ label, parent }: Row): boolean =>
    parent?.children.some((child) => paths.get(child)?.some((detail) => detail.label === label)) ?? false;
  const main = [...paths].flatMap(([row, details]) =>
    details
      .filter((detail) => !isBelowToo(detail))
      .filter(({ label }) => label.toLowerCase() !== row.label.toLowerCase())
      .filter(
        ({ detail, total }) =>
          detail?.kind === 'error' || details.length <= MAIN_DETAILS || total >= MAIN_SHARE * row.total,
      )
      .slice(0, MAIN_DETAILS),
  );
  const worthOf = ({ calls, total, criticalTotal, parent }: Row): number =>
    (Number.isNaN(criticalTotal) ? total : criticalTotal) * (calls < (parent?.calls ?? 0) ? 2 : 1);
  const chosen = new Set(largestFirst(main, worthOf).slice(0, most));
  return main.filter((row) => chosen.has(row));
}
