import { type CallProfile, storeNode } from '#core';

export const FORMAT_VERSION = 1;

/** profile.json in pieces of one node each, so that a caller can yield to the event loop between them. */
export function* profileJsonPieces(profile: CallProfile): Generator<string> {
  const { sources, rules, components, counts, byThread, byRank, tree } = profile;
  const head = {
    sources,
    rules,
    components,
    counts,
    byThread,
    byRank,
    repeats: true,
    maxNodes: tree.maxNodes,
    noSpan: storeNode(tree.root).cpu,
  };
  yield `{"generator":"otel-timemory","format":${FORMAT_VERSION},${JSON.stringify(head).slice(1, -1)},"nodes":[`;
  let separator = '\n';
  for (const node of tree.walk()) {
    yield separator + JSON.stringify(storeNode(node));
    separator = ',\n';
  }
  yield '\n]}\n';
}

export function profileJson(profile: CallProfile): string {
  return [...profileJsonPieces(profile)].join('');
}
