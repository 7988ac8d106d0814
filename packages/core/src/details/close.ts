import type { CallNode } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import type { KeptSpan, KeptTrace } from '../kept-traces.ts';
import { type DetailKey, keyAbout, partsOfKey, UNPROVEN_TARGET, URL_TARGET } from './key.ts';
import { DetailTable } from './table.ts';
import { ownNameIn, segmentsOf, shapeOfPath } from './url-words.ts';

/** A first word that comes in this many requests names what is called. */
const LEAST_REQUESTS = 3;

/** A target's peer, with its path as far as the first word. Empty if that is a common one, or hidden. */
function openingOf(key: DetailKey): string {
  const segments = segmentsOf(key.slice(1));
  return segments.slice(0, 1 + ownNameIn(segments.with(0, ''))).join('/');
}

/** By opening: the requests that had it. A request may have it under several paths, so each root counts its most. */
function requestsByOpening({ root }: CallTree): Map<string, number> {
  const requests = new Map<string, number>();
  const visit = (node: CallNode, most: Map<string, number>): Map<string, number> => {
    for (const { key, requests: count } of node.details?.list() ?? []) {
      if (key[0] !== UNPROVEN_TARGET && key[0] !== URL_TARGET) continue;
      const opening = openingOf(key);
      most.set(opening, Math.max(most.get(opening) ?? 0, key[0] === URL_TARGET ? LEAST_REQUESTS : count));
    }
    for (const child of node.children?.values() ?? []) visit(child, most);
    return most;
  };
  for (const child of root.children?.values() ?? []) {
    for (const [opening, count] of visit(child, new Map())) requests.set(opening, count + (requests.get(opening) ?? 0));
  }
  return requests;
}

/**
 * Makes the details and the kept traces of a tree fit to be shown and stored. The first word of a URL is recorded before
 * anyone can know whether it will recur, and is taken out here if it has not.
 */
export function closeDetails(tree: CallTree): void {
  let requests: Map<string, number> | undefined;
  const isUnproven = (key: DetailKey | undefined): boolean => key?.[0] === UNPROVEN_TARGET;
  const rekey = (key: DetailKey): DetailKey => {
    if (!isUnproven(key)) return key;
    requests ??= requestsByOpening(tree);
    if ((requests.get(openingOf(key)) ?? 0) >= LEAST_REQUESTS) return URL_TARGET + key.slice(1);
    const [peer, ...segments] = segmentsOf(key.slice(1));
    return `${URL_TARGET}${peer}/${shapeOfPath(segments)}`;
  };
  const rekeyCall = (key: DetailKey): DetailKey => {
    if (!key.includes(`\n${UNPROVEN_TARGET}`)) return key;
    const { value, call } = partsOfKey(key);
    return isUnproven(call) ? keyAbout(key[0], value, rekey(call)) : key;
  };
  const rekeySpan = (span: KeptSpan): KeptSpan => (span.detail ? { ...span, detail: rekey(span.detail) } : span);
  const rekeyTrace = (trace: KeptTrace): KeptTrace =>
    trace.spans.some(({ detail }) => isUnproven(detail)) ? { ...trace, spans: trace.spans.map(rekeySpan) } : trace;
  for (const node of tree.nodes) {
    node.details &&= rekeyed(node.details, rekey);
    node.repeats &&= rekeyed(node.repeats, rekeyCall);
    node.sources &&= rekeyed(node.sources, rekeyCall);
    node.waits &&= rekeyed(node.waits, rekeyCall);
    node.details?.close();
    node.kept?.replace(rekeyTrace);
  }
}

function rekeyed(table: DetailTable, rekey: (key: DetailKey) => DetailKey): DetailTable {
  if (table.keys().every((key) => rekey(key) === key)) return table;
  const changed = new DetailTable();
  changed.merge(table, rekey);
  return changed;
}
