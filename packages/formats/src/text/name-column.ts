import { formatCount, groupsByKey, sourcesOf } from '#core';
import { placeOf } from '#core/details';
import { isBackground, type Line, placeChange, type Row, shareOf, type View, type ViewKind } from '#core/views';
import type { Column } from '../table/index.ts';
import { printable, truncate, widthOf } from '../terminal/index.ts';

const HOT_SHARE = 0.05;
const MAX_DETAIL_WIDTH = 80;
const TITLES: Partial<Record<ViewKind, string>> = {
  hot: 'hot path',
  flat: 'name',
  'bottom-up': 'name, and its callers',
};

/** The lines of a tree's drawing, two characters per level, and whether a sibling has the same label. */
function placesIn(lines: readonly Line[]): Map<Line, { guide: string; hasNamesake: boolean }> {
  const families: Line[][] = [[]];
  const siblingsOf = new Map<Line, Line[]>();
  for (const line of lines) {
    families[line.indent].push(line);
    families[line.indent + 1] = [];
    siblingsOf.set(line, families[line.indent]);
  }
  const stems = [''];
  return new Map(
    lines.map((line) => {
      const { indent, row, skipped } = line;
      const siblings = siblingsOf.get(line) ?? [];
      const isLast = siblings.at(-1) === line;
      stems[indent + 1] = indent === 0 ? '' : stems[indent] + (isLast ? '  ' : '│ ');
      const guide = indent === 0 ? '' : stems[indent] + (isLast ? '└ ' : '├ ');
      const hasNamesake = skipped.length > 0 && siblings.some((it) => it !== line && it.row.label === row.label);
      return [line, { guide, hasNamesake }];
    }),
  );
}

/** What follows a label: its thread and process where they change, its open spans, and whether it is background. */
function remarksOn(view: View, row: Row): string {
  const remarks = placeChange(view, row).map((place) => place.replace('rank', 'process'));
  if (row.unfinished > 0) remarks.push(`${formatCount(row.unfinished)} open`);
  if (isBackground(row)) remarks.push('background');
  return remarks.length > 0 ? ` [${remarks.join(', ')}]` : '';
}

/** Cuts printable text in the middle, since names that start alike often differ at the end, as routes do. */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const head = truncate(text, Math.ceil(width * 0.45));
  // Creating a segmenter takes milliseconds, which an exit should not spend on plain text.
  if (/^[ -~]*$/.test(text)) return head + text.slice(text.length - width + head.length);
  let tail = '';
  for (const { segment: character } of [...new Intl.Segmenter().segment(text)].reverse()) {
    if (widthOf(head + character + tail) > width) break;
    tail = character + tail;
  }
  return head + tail;
}

/** The view's lines, each followed by its details. */
export function tableLinesOf({ lines, details }: View): Line[] {
  const byParent = groupsByKey(details, ({ parent }) => parent);
  return lines.flatMap((line) => [
    line,
    ...(byParent.get(line.row) ?? []).map((row) => ({ row, indent: line.indent + 1, skipped: [] })),
  ]);
}

/** The line that started most of a path's spans with this statement or target, or with none, if there is room for it. */
function placeAfter(row: Row | undefined, detail: string | undefined, room: number): string {
  const [frame] = (row?.node && sourcesOf(row.node).find((source) => source.detail === detail)?.frames) ?? [];
  const place = frame ? ` at ${printable(placeOf(frame))}` : '';
  return widthOf(place) <= room ? place : '';
}

export function nameColumn(view: View, lines: readonly Line[]): Column<Line> {
  const places = placesIn(lines);
  const deepest = lines.reduce((most, { indent }) => Math.max(most, indent), 0);
  return {
    title: TITLES[view.kind] ?? 'path',
    align: 'left',
    style: ({ row }) => (row.detail ? 'dim' : shareOf(view, row) >= HOT_SHARE ? 'bold' : undefined),
    cell(line, room) {
      const { guide = '', hasNamesake = false } = places.get(line) ?? {};
      const { row, skipped, indent } = line;
      // A deep tree gets one character per level and, past half the room, a number for the level.
      const drawn = 2 * deepest > room / 3 && indent > 0 ? `${guide.replace(/(.) /g, '$1')} ` : guide;
      const start = drawn.length > room / 2 ? `${indent} `.padStart(room / 2 - 2) + guide.slice(-2) : drawn;
      if (row.detail) {
        const text = `» ${row.detail.kind === 'error' ? 'error ' : ''}${printable(row.label)}`;
        // A statement may be as long as a screen, and must not take the room of the other columns.
        const width = Math.min(MAX_DETAIL_WIDTH, room - start.length);
        const place = placeAfter(row.parent, row.label, width / 2);
        return start + truncate(text, Math.max(1, width - widthOf(place))) + place;
      }
      const label = printable(row.label) || '(no name)';
      const said = remarksOn(view, row);
      const remarks =
        said + placeAfter(row, undefined, Math.min(room / 2, room - start.length - widthOf(label + said)));
      const left = room - start.length - remarks.length;
      // Two rows of one name are told apart by the way to each.
      const way =
        hasNamesake && view.kind !== 'bottom-up'
          ? `${printable(skipped[0].label)} > ${skipped.length > 1 ? '… ' : ''}`
          : '';
      const lead = way && widthOf(way + label) <= left ? way : skipped.length > 0 ? '… ' : '';
      return start + lead + shorten(label, Math.max(1, left - widthOf(lead))) + remarks;
    },
  };
}
