import { everyRow, heaviestOf, percentileOf, type Row } from './row.ts';

/** A row in its place on the page. */
export interface Line {
  readonly row: Row;
  /** How many lines above it are its ancestors. */
  readonly indent: number;
  /** The ancestors between it and the nearest one that is shown, from the top. */
  readonly skipped: readonly Row[];
}

const FIGURES = {
  self: (row) => row.self,
  total: (row) => row.total,
  critical: (row) => row.criticalTotal,
  calls: (row) => row.calls,
  errors: (row) => row.errors,
  p50: (row) => percentileOf(row, 50),
  p90: (row) => percentileOf(row, 90),
  p99: (row) => percentileOf(row, 99),
} satisfies Record<string, (row: Row) => number>;

export type SortKey = keyof typeof FIGURES | 'name' | 'seen';
export const SORT_KEYS = [...Object.keys(FIGURES), 'name', 'seen'] as SortKey[];

/** How large a row is by a key, for the keys that are figures. A fall counts like a rise, and the unknown least. */
export function sizeBy(key: SortKey): ((row: Row) => number) | undefined {
  if (key === 'name' || key === 'seen') return undefined;
  return (row) => {
    const size = Math.abs(FIGURES[key](row));
    return Number.isNaN(size) ? -1 : size;
  };
}

export function largestFirst<T>(items: readonly T[], sizeOf: (item: T) => number): T[] {
  const sized = items.map((item) => ({ item, size: sizeOf(item) }));
  return sized.sort((a, b) => b.size - a.size).map(({ item }) => item);
}

/**
 * What would go unexplained without a row: its own heat and its lesser branches'. Self alone would miss a parent of a
 * thousand small children.
 */
export function interestOf(row: Row): number {
  return Math.max(row.heat, row.weight - (heaviestOf(row.children)?.weight ?? 0));
}

/** The `top` largest of the rows that may be shown, counting the ancestors that they bring along, and the `reserved`. */
export function chooseRows(
  roots: readonly Row[],
  top: number,
  sizeOf: (row: Row) => number,
  mayShow: (row: Row) => boolean,
  reserved: readonly Row[] = [],
): Set<Row> {
  const candidates = everyRow(roots).filter(mayShow);
  if (candidates.length <= top) return new Set(candidates);
  // One deep path must not take every line, so a row brings its root and only its nearest ancestors.
  const mostBrought = Math.max(3, Math.ceil(top / 5));
  const chosen = new Set(reserved);
  for (const row of largestFirst(candidates, sizeOf)) {
    const room = top - chosen.size;
    if (room === 0) break;
    if (chosen.has(row)) continue;
    const missing: Row[] = [];
    let at: Row | undefined = row;
    for (; at && !chosen.has(at); at = at.parent) if (mayShow(at)) missing.push(at);
    const root = at || missing.length === 1 ? [] : missing.splice(-1);
    if (root.length === room && chosen.size > 0) continue;
    const nearest = missing.slice(0, Math.min(mostBrought, room - root.length));
    for (const brought of [...root, ...nearest]) chosen.add(brought);
  }
  return chosen;
}

/** The shown rows in pre-order, each under its nearest shown ancestor, with siblings sorted. */
export function outline(roots: readonly Row[], shown: ReadonlySet<Row>, sort: SortKey | 'weight'): Line[] {
  const sizeOf = sort === 'weight' ? (row: Row): number => row.weight : sizeBy(sort);
  const sorted = (lines: Line[]): Line[] => {
    if (sort === 'name') return lines.sort((a, b) => +(a.row.label > b.row.label) - +(a.row.label < b.row.label));
    return sizeOf ? largestFirst(lines, (line) => sizeOf(line.row)) : lines;
  };
  const skipped: Row[] = [];
  const nearestShown = (rows: readonly Row[], indent: number, found: Line[]): Line[] => {
    for (const row of rows) {
      if (shown.has(row)) {
        found.push({ row, indent, skipped: [...skipped, ...(row.skipped ?? [])] });
      } else {
        skipped.push(row);
        nearestShown(row.children, indent, found);
        skipped.pop();
      }
    }
    return found;
  };
  const lines: Line[] = [];
  const add = (rows: readonly Row[], indent: number): void => {
    for (const line of sorted(nearestShown(rows, indent, []))) {
      lines.push(line);
      add(line.row.children, indent + 1);
    }
  };
  add(roots, 0);
  return lines;
}
