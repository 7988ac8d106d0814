import type { Detail } from '../details/table.ts';
import { largestFirst } from './outline.ts';
import type { RequestGroup } from './request-groups.ts';
import type { GroupFigures, Row, Tail } from './row.ts';

const MAIN_DETAILS = 3;
/** Where a path has more, a statement or target with less of its path's time, and no error, is not a main one. */
const MAIN_SHARE = 0.1;

function tailOf({ bands }: Detail, { groups }: Tail): Tail {
  const figuresIn = ({ from, to, calls: requests }: RequestGroup): GroupFigures => {
    const { calls, criticalNs } = bands.sum(from, to);
    return { calls, critical: Number.NaN, criticalTotal: criticalNs / requests };
  };
  return { groups, typical: figuresIn(groups.typical), slow: figuresIn(groups.slow) };
}

/** What a detail weighs in its view: the slow requests' extra time, or else the time that was waited for it. */
function sizeOf({ tail, total, criticalTotal }: Row): number {
  if (tail) return (tail.slow.criticalTotal - tail.typical.criticalTotal) * tail.groups.slow.calls;
  return Number.isNaN(criticalTotal) ? total : criticalTotal;
}

function rowOf(detail: Detail, parent: Row): Row {
  const { kind, value, calls, total, critical, waited, errors } = detail;
  const isTimed = kind !== 'error';
  return {
    ...parent,
    ...{
      label: value,
      parent,
      children: [],
      node: undefined,
      measure: undefined,
      detail,
      tail: parent.tail && tailOf(detail, parent.tail),
    },
    ...{ calls, errors, unfinished: 0, total, self: Number.NaN, afterRoot: 0, heat: 0, weight: 0 },
    critical: isTimed ? critical : Number.NaN,
    criticalTotal: isTimed ? waited : Number.NaN,
  };
}

/** The statements, targets and kinds of error of a path, as rows to stand under its own. */
export function detailRows(row: Row): Row[] {
  const details = row.node?.knownLatency ? (row.node.details?.list() ?? []) : [];
  if (!row.tail) return details.map((detail) => rowOf(detail, row));
  // An error has no bands.
  return largestFirst(
    details.filter(({ kind }) => kind !== 'error').map((detail) => rowOf(detail, row)),
    sizeOf,
  );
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
      .filter((detail) =>
        detail.tail
          ? sizeOf(detail) > Math.max(0, MAIN_SHARE * sizeOf(row))
          : detail.detail?.kind === 'error' || details.length <= MAIN_DETAILS || detail.total >= MAIN_SHARE * row.total,
      )
      .slice(0, MAIN_DETAILS),
  );
  const worthOf = (row: Row): number => sizeOf(row) * (row.calls < (row.parent?.calls ?? 0) ? 2 : 1);
  const chosen = new Set(largestFirst(main, worthOf).slice(0, most));
  return main.filter((row) => chosen.has(row));
}
