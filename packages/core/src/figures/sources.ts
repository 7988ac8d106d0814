import type { CallNode } from '../call-node.ts';
import { type DetailKey, keyAbout, partsOfKey, valueOfKey } from '../details/key.ts';
import { MAX_GROUP_SIZE } from '../details/repeat-kinds.ts';
import { framesOf, type SourceFrame } from '../details/source.ts';
import { type Detail, DetailTable } from '../details/table.ts';
import { groupBy, sumOf } from '../lists.ts';
import type { Figure } from './figure.ts';
import { addSpan, tableFigure } from './tables.ts';

/** In place of a `RepeatKind`, for a span that repeats nothing. */
const FIRST = 'l';

/** A place in the application that started spans of a path. */
export interface ProfileSource {
  /** Innermost first. */
  readonly frames: readonly SourceFrame[];
  /** The statement or target of those spans, if they have one. */
  readonly detail: string | undefined;
  /** The spans that were seen to start there, which may be a sample of all. */
  readonly calls: number;
}

/** The rows of these paths' sources, gathered by place and detail. The one with the most time comes first. */
export function sourceRowsOf(
  nodes: readonly CallNode[],
  accepts: (kind: string, call: DetailKey) => boolean,
): Detail[][] {
  const rows = nodes
    .flatMap((node) => node.sources?.list() ?? [])
    .filter((row) => !row.isOther && accepts(row.key[0], partsOfKey(row.key).call));
  const totalOf = (same: Detail[]): number => sumOf(same, ({ total }) => total);
  return groupBy(rows, ({ key }) => key.slice(1)).sort((a, b) => totalOf(b) - totalOf(a));
}

export function sourcesOf(node: CallNode): ProfileSource[] {
  return sourceRowsOf([node], () => true).map((same) => {
    const { value, call } = partsOfKey(same[0].key);
    return { frames: framesOf(value), detail: valueOfKey(call) || undefined, calls: sumOf(same, ({ calls }) => calls) };
  });
}

/**
 * Where a path's spans were started, by their `RepeatKind`, their source and their detail. For repeats, a row's bands are
 * how many calls of a group had that source.
 */
export const sources: Figure<DetailTable, undefined, { sources: ProfileSource[] }> = {
  ...tableFigure(({ nodes }) => nodes.map((node) => node.sources), 12_000),
  adder:
    (analysis) =>
    ({ nodes, repeats, rowsWithFacts }) => {
      for (const row of rowsWithFacts) {
        const { facts } = analysis.trace.spans[row];
        const node = nodes[row];
        if (facts?.source === undefined || !node) continue;
        const repeat = repeats?.get(row);
        node.sources ??= new DetailTable();
        const detail = node.sources.row(keyAbout(repeat?.kind ?? FIRST, facts.source, facts.detail));
        addSpan(detail, analysis, row);
        if (repeat) detail.bands.add(Math.min(repeat.sizeAtSource, MAX_GROUP_SIZE), 1, 0);
      }
    },
  show: (node) => ({ sources: sourcesOf(node) }),
};
