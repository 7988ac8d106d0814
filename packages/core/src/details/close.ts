import type { CallTree } from '../call-tree.ts';
import { type DetailKey, URL_TARGET } from './key.ts';
import { DetailTable } from './table.ts';
import { TargetWords } from './target.ts';

/**
 * Makes the details and the kept traces of a tree fit to be shown and stored. The first words at a crowded place of a
 * URL were recorded before anyone could know, perhaps in another thread or run, and are taken out here.
 */
export function closeDetails(tree: CallTree): void {
  const keys = new Set<DetailKey | undefined>();
  for (const { details, kept } of tree.nodes) {
    for (const { key } of details?.list() ?? []) keys.add(key);
    for (const { spans } of kept?.list() ?? []) for (const { detail } of spans) keys.add(detail);
  }
  const changes = generalised([...keys].filter((key): key is DetailKey => key?.[0] === URL_TARGET));
  const rekey = (key: DetailKey): DetailKey => changes.get(key) ?? key;
  for (const node of tree.nodes) {
    if (node.details && changes.size > 0) {
      const table = new DetailTable();
      table.merge(node.details, rekey);
      node.details = table;
    }
    node.details?.close();
    if (changes.size === 0) continue;
    node.kept?.replace((trace) => ({
      ...trace,
      spans: trace.spans.map((span) => (span.detail ? { ...span, detail: rekey(span.detail) } : span)),
    }));
  }
}

/** A crowded place joins the places behind it, which may crowd those, so it takes passes until none is new. */
function generalised(keys: readonly DetailKey[]): Map<DetailKey, DetailKey> {
  const words = new TargetWords(Number.POSITIVE_INFINITY);
  for (;;) {
    const before = words.crowdedPlaces;
    const pairs = keys.map((key): [DetailKey, DetailKey] => [key, words.generalise(key)]);
    if (words.crowdedPlaces === before) return new Map(pairs.filter(([key, general]) => key !== general));
  }
}
