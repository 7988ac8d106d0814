import type { CallNode, CallProfile, Measure, Statistics } from '#core';

export const FORMAT_VERSION = 1;

/** NaN becomes null, which the format reads as missing. */
const storedStatistics = ({ sum, min, max, m2 }: Statistics): object => ({ sum, min, max, m2 });

function storedMeasure(measure: Measure): object {
  return {
    laps: measure.total.count,
    total: storedStatistics(measure.total),
    self: storedStatistics(measure.self),
    sketch: measure.sketch?.pairs,
    slowest: measure.slowest,
    parts: measure.parts,
  };
}

function storedNode(node: CallNode): object {
  const { rank, thread, call, flat, folded } = node.site;
  return {
    depth: node.level - 1,
    label: node.label,
    rank: rank || undefined,
    thread: thread || undefined,
    call: call || undefined,
    flat: flat || undefined,
    folded: folded || undefined,
    errors: node.errors || undefined,
    orphans: node.orphans || undefined,
    services: node.services,
    threads: node.threads,
    wall: node.wall && storedMeasure(node.wall),
    others:
      node.others && Array.from(node.others, ([component, measure]) => ({ component, ...storedMeasure(measure) })),
    unfinished: node.unfinished && storedMeasure(node.unfinished),
  };
}

/** profile.json in pieces of one node each, so that a caller can yield to the event loop between them. */
export function* profileJsonPieces(profile: CallProfile): Generator<string> {
  const { sources, rules, components, counts, byThread, byRank, tree } = profile;
  const head = { sources, rules, components, counts, byThread, byRank, maxNodes: tree.maxNodes };
  yield `{"generator":"otel-timemory","format":${FORMAT_VERSION},${JSON.stringify(head).slice(1, -1)},"nodes":[`;
  let separator = '\n';
  for (const node of tree.walk()) {
    yield separator + JSON.stringify(storedNode(node));
    separator = ',\n';
  }
  yield '\n]}\n';
}

export function profileJson(profile: CallProfile): string {
  return [...profileJsonPieces(profile)].join('');
}
