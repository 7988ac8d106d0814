export { printable } from '#core';

const PLAIN_ASCII = /^[ -~]*$/;

let stringWidth: ((text: string) => number) | undefined;

/** The terminal columns that printable text takes. */
export function widthOf(text: string): number {
  if (PLAIN_ASCII.test(text)) return text.length;
  // Loaded at first use, since it compiles large patterns.
  stringWidth ??= require('string-width') as (text: string) => number;
  return stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Cuts printable text to at most `width` columns, the ellipsis included, between whole characters. */
export function truncate(text: string, width: number, ellipsis = '…'): string {
  if (widthOf(text) <= width) return text;
  let room = width - widthOf(ellipsis);
  if (room < 0) return '';
  if (PLAIN_ASCII.test(text)) return text.slice(0, room) + ellipsis;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    room -= widthOf(segment);
    if (room < 0) break;
    kept += segment;
  }
  return kept + ellipsis;
}
