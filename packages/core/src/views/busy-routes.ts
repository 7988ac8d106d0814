import { sumOf } from '../lists.ts';
import { largestFirst } from './outline.ts';
import { everyRow, isBackground, isRepeated, type Row } from './row.ts';

/** A root is busy when it has this share of all the roots' time, or of all spans. */
const BUSY_SHARE = 0.02;
/** A row can lead its route when it has this share of the route's time as its own. */
const LEAD_SHARE = 0.1;
/** A route's leading row is worth as much as the root of another route that is this much as busy. */
const LEAD_WORTH = 0.3;

type RowTest = (row: Row) => boolean;

/** The span by which the row's service was entered, if the row is most of it. Its name says more than a handler's. */
function entryOf(row: Row): Row {
  for (let at = row; at.parent && row.criticalTotal >= at.criticalTotal / 2; at = at.parent) {
    if (String(at.services) !== String(at.parent.services)) return at;
  }
  return row;
}

/** The row that says most about a route: the one that its requests wait for most, where that is known. */
function leadOf(root: Row, below: readonly Row[]): Row | undefined {
  const isKnown = root.criticalTotal > 0;
  const ownOf = (row: Row): number => (isKnown ? row.critical : row.heat);
  const least = LEAD_SHARE * (isKnown ? root.criticalTotal : root.weight);
  const rows = below.filter((row) => ownOf(row) >= least);
  const [lead] = largestFirst(rows.some(isRepeated) ? rows.filter(isRepeated) : rows, ownOf);
  return lead && entryOf(lead);
}

/**
 * At most `top` rows that let each busy route be seen: its root, the row that leads it, and its largest background
 * work. Chosen by self time alone, the lines would all go to a few slow routes, and a quick one that makes twenty
 * queries per request would get none. A row never comes without its root.
 */
export function busyRoutes(roots: readonly Row[], top: number, mayShow: RowTest): Row[] {
  const spans = roots.map((root) => sumOf(everyRow([root]), (row) => row.calls));
  const allSpans = spans.reduce((sum, count) => sum + count, 0);
  const allTime = sumOf(roots, (root) => Math.abs(root.total) || 0);
  const allHeat = sumOf(roots, (root) => root.weight);
  const worths = new Map<Row, number>();
  for (const [index, root] of roots.entries()) {
    const busyness = Math.max(Math.abs(root.total) / allTime || 0, spans[index] / allSpans || 0);
    if (!mayShow(root) || Math.max(busyness, root.weight / allHeat || 0) < BUSY_SHARE) continue;
    const below = everyRow(root.children).filter(mayShow);
    const lead = leadOf(root, below);
    const [late] = largestFirst(below.filter(isBackground), (row) => row.heat);
    const lateShare = late ? late.heat / allHeat : 0;
    worths.set(root, Math.max(busyness, LEAD_WORTH * lateShare));
    if (lead && mayShow(lead)) worths.set(lead, isRepeated(lead) ? busyness : LEAD_WORTH * busyness);
    if (lateShare >= BUSY_SHARE) worths.set(late, LEAD_WORTH * lateShare);
  }
  return largestFirst([...worths.keys()], (row) => worths.get(row) ?? 0).slice(0, top);
}
