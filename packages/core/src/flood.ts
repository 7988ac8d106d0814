import type { CallNode } from './call-node.ts';
import type { CallTree } from './call-tree.ts';
import { groupBy, maxBy } from './lists.ts';

/** Splitting at these leaves the words of a label at the even positions. */
const SEPARATORS = /([/\s?&=:,;.()[\]])/;
/** A place in a label that has more different words than this holds an id. */
const MANY_WORDS = 8;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const largest = <T>(groups: T[][]): T[] => maxBy(groups, ({ length }) => length) ?? [];

/**
 * A rename rule, as `PATTERN=>REPLACEMENT`, that makes one path of the largest family of labels which differ only by
 * ids. It is undefined if the tree's most crowded parent has no such family. It holds no single quote.
 */
export function cureForFlood({ nodes }: CallTree): string | undefined {
  const crowd = (node: CallNode): number => node.children?.size ?? 0;
  const parent = maxBy(nodes, crowd);
  const labels = [...(parent?.children?.values() ?? [])].flatMap(({ label, site }) =>
    site.folded || site.call ? [] : [label.split(SEPARATORS)],
  );
  let family = largest(groupBy(labels, (parts) => parts.filter((_, i) => i % 2 === 1).join('')));
  const isId = (family[0] ?? []).map((_, place) => {
    const words = groupBy(family, (parts) => parts[place]);
    const commonest = largest(words);
    if (words.length > MANY_WORDS && 2 * commonest.length < family.length) return true;
    family = commonest;
    return false;
  });
  const [parts] = family;
  if (!isId.includes(true) || parts.length === 1 || /['$]|=>/.test(parts.join(''))) return undefined;
  const pattern = parts.map((part, i) => (isId[i] ? `[^${i > 0 ? escaped(parts[i - 1]) : ' '}]+` : escaped(part)));
  return `^${pattern.join('')}$=>${parts.map((part, i) => (isId[i] ? ':id' : part)).join('')}`;
}
