import { keyAbout } from '../details/key.ts';
import { MAX_GROUP_SIZE } from '../details/repeat-kinds.ts';
import { DetailTable } from '../details/table.ts';
import { Memo } from '../memo.ts';
import type { Figure } from './figure.ts';
import { addSpan, tableFigure } from './tables.ts';

/** By kind and detail. Looking up a newly joined text would hash all of it, for each call. */
const keys = new Memo((kind) => new Memo((detail) => keyAbout(kind, '', detail), 256));

/**
 * The calls that came after another of their shape, by their `RepeatKind` and their detail. A row's `requests` are its
 * groups. Its bands are the sizes of the groups, each with its later calls and the time that would go with them.
 */
export const repeats: Figure<DetailTable> = {
  ...tableFigure(({ nodes }) => nodes.map((node) => node.repeats), 8000),
  adder:
    (analysis) =>
    ({ nodes, repeats: found }) => {
      if (!found) return;
      const { spans, durations } = analysis.trace;
      for (const [row, { kind, size, isSecond, lead }] of found) {
        const node = nodes[row];
        if (!node) continue;
        node.repeats ??= new DetailTable();
        const detail = node.repeats.row(keys.get(kind).get(spans[row].facts?.detail ?? ''));
        addSpan(detail, analysis, row);
        if (isSecond) detail.requests++;
        detail.bands.add(Math.min(size, MAX_GROUP_SIZE), 1, durations[row] + lead);
      }
    },
};
