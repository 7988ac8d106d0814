import { type Item, lineage, nameOf } from './model.ts';

/** What a search looks at. */
export type Searched = Pick<Item<unknown>, 'name' | 'path' | 'keywords'>;

/** In lower case, with one spelling for each way that the page, a flag or a budget writes the step in a path. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('\\\\', '\\')
    .replace(/\s*(\\?>|›)\s*/g, '>');

/** Whether the text has these parts in this order. */
function hasInOrder(text: string, parts: readonly string[]): boolean {
  let from = 0;
  return parts.every((part) => {
    const at = text.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

/** Findings put a name in quotes, and `…` for what they leave out of it. */
const piecesOf = (text: string): string[] =>
  text
    .replace(/[“”]/g, '')
    .split('…')
    .map((piece) => piece.trim());

/**
 * A search finds a part of a name or of a keyword. With `>` between its parts, as in `--focus`, it finds that under the
 * others, whatever lies between. A name may itself hold a `>`, so each may be the last step. Undefined if it is empty.
 */
export function matcherOf(search: string): ((candidate: Searched) => boolean) | undefined {
  const sought = plain(search.trim());
  if (sought === '') return undefined;
  const parts = sought.replace(/(?<=.)>$/, '').split('>');
  const readings = parts
    .map((_, i) => ({ above: parts.slice(0, i).flatMap(piecesOf), last: piecesOf(parts.slice(i).join('>')) }))
    .filter(({ last }) => last.some(Boolean));
  return ({ name, path, keywords }) => {
    const [own, ...others] = [name, ...keywords].map(plain);
    const liesUnder = (above: readonly string[], labels: number): boolean =>
      above.length === 0 || hasInOrder(plain(path().slice(0, labels).map(nameOf).join('>')), above);
    return readings.some(
      ({ above, last }) =>
        (hasInOrder(own, last) && liesUnder(above, -1)) ||
        (others.some((keyword) => hasInOrder(keyword, last)) && liesUnder(above, Infinity)),
    );
  };
}

export interface Found<T> {
  readonly matches: ReadonlySet<Item<T>>;
  /** The items that have a match below them. */
  readonly above: ReadonlySet<Item<T>>;
  /** Whether it is a match, or lies above or below one. */
  isNear(item: Item<T>): boolean;
}

export function find<T>(items: readonly Item<T>[], search: string): Found<T> | undefined {
  const isMatch = matcherOf(search);
  if (!isMatch) return undefined;
  const matches = new Set(items.filter(isMatch));
  const above = new Set<Item<T>>();
  for (const { parent } of matches) for (let at = parent; at && !above.has(at); at = at.parent) above.add(at);
  return { matches, above, isNear: (item) => above.has(item) || lineage(item).some((it) => matches.has(it)) };
}
