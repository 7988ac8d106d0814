// The one codec for a node: profile.json, and a worker's checkpoint, both go through it. Its shape is in schema.ts.
import {
  Bands,
  type CallNode,
  CallTree,
  KeptTraces,
  LATENCY_SUMS,
  Latency,
  Measure,
  PLAIN_SITE,
  Sketch,
  type Statistics,
  siteOf,
} from '#core';
import { DETAIL_SUMS, type Detail, DetailTable } from '#core/details';
import { restoreCpu, storeCpu } from './cpu.ts';
import { damaged, type StoredProfile } from './schema.ts';

export type StoredNode = StoredProfile['nodes'][number];
type StoredMeasure = NonNullable<StoredNode['wall']>;
type StoredLatency = NonNullable<StoredNode['latency']>;
type StoredDetail = NonNullable<StoredNode['details']>[number];

/** In JSON, NaN becomes null, which the format reads as unknown. */
const storeStatistics = ({ sum, min, max, m2 }: Statistics): StoredMeasure['total'] => ({ sum, min, max, m2 });

function storeMeasure(measure: Measure): StoredMeasure {
  return {
    laps: measure.total.count,
    total: storeStatistics(measure.total),
    self: storeStatistics(measure.self),
    sketch: measure.sketch?.pairs,
    slowest: measure.slowest,
    parts: measure.parts,
  };
}

function restoreMeasure(stored: StoredMeasure): Measure {
  const measure = new Measure();
  for (const side of ['total', 'self'] as const) {
    const { sum, min, max, m2 } = stored[side];
    measure[side].merge({
      count: stored.laps,
      sum,
      min: min ?? Number.NaN,
      max: max ?? Number.NaN,
      m2: m2 ?? Number.NaN,
    });
  }
  measure.sketch = stored.sketch && new Sketch(stored.sketch);
  measure.slowest = stored.slowest;
  measure.parts = stored.parts;
  return measure;
}

const storeBands = ({ first, values }: Bands): number[] | undefined =>
  values.length > 0 ? [first, ...values] : undefined;
const restoreBands = (stored: readonly number[] | undefined): Bands => new Bands(stored?.[0], stored?.slice(1));

function storeLatency(latency: Latency): StoredLatency {
  const stored: StoredLatency = {};
  for (const name of LATENCY_SUMS) stored[name] = latency[name] || undefined;
  stored.kinds = latency.kinds;
  stored.bands = storeBands(latency.bands);
  return stored;
}

function restoreLatency(stored: StoredLatency): Latency {
  const latency = new Latency();
  for (const name of LATENCY_SUMS) latency[name] = stored[name] ?? 0;
  latency.kinds = stored.kinds ?? 0;
  latency.bands = restoreBands(stored.bands);
  return latency;
}

function storeDetail(detail: Detail): StoredDetail {
  const stored: StoredDetail = { key: detail.key };
  for (const name of DETAIL_SUMS) stored[name] = detail[name] || undefined;
  stored.bands = storeBands(detail.bands);
  return stored;
}

function restoreDetails(details: readonly StoredDetail[]): DetailTable {
  const table = new DetailTable();
  for (const stored of details) {
    const detail = table.row(stored.key);
    for (const name of DETAIL_SUMS) detail[name] += stored[name] ?? 0;
    detail.bands.merge(restoreBands(stored.bands));
  }
  return table;
}

function restoreTraces(traces: NonNullable<StoredNode['traces']>): KeptTraces {
  const kept = new KeptTraces();
  for (const trace of traces) kept.add(trace);
  return kept;
}

/** It shares lists with the node, so turn it into text before the node changes. */
export function storeNode(node: CallNode): StoredNode {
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
    noEnd: node.noEnd || undefined,
    services: node.services,
    threads: node.threads,
    wall: node.wall && storeMeasure(node.wall),
    others: node.others && Array.from(node.others, ([component, measure]) => ({ component, ...storeMeasure(measure) })),
    unfinished: node.unfinished && storeMeasure(node.unfinished),
    latency: node.latency && storeLatency(node.latency),
    cpu: storeCpu(node.cpu),
    details: node.details?.list().map(storeDetail),
    traces: node.kept?.list(),
  };
}

function restoreNode(node: CallNode, stored: StoredNode): void {
  node.errors = stored.errors ?? 0;
  node.orphans = stored.orphans ?? 0;
  node.noEnd = stored.noEnd ?? 0;
  node.services = stored.services;
  node.threads = stored.threads;
  node.wall = stored.wall && restoreMeasure(stored.wall);
  node.others = stored.others && new Map(stored.others.map((measure) => [measure.component, restoreMeasure(measure)]));
  node.unfinished = stored.unfinished && restoreMeasure(stored.unfinished);
  node.latency = stored.latency && restoreLatency(stored.latency);
  node.cpu = restoreCpu(stored.cpu);
  node.details = stored.details && restoreDetails(stored.details);
  node.kept = stored.traces && restoreTraces(stored.traces);
}

/** From nodes in pre-order. Stored node `i` becomes `nodes[i + 1]`. Throws an InputError if they form no tree. */
export function restoreTree(nodes: readonly StoredNode[], maxNodes: number, noSpan?: StoredNode['cpu']): CallTree {
  const tree = new CallTree();
  tree.root.cpu = restoreCpu(noSpan);
  const ancestors = [tree.root];
  for (const [i, stored] of nodes.entries()) {
    if (stored.depth >= ancestors.length) throw damaged(`nodes.${i} has depth ${stored.depth}, but no parent`);
    const node = tree.child(ancestors[stored.depth], stored.label, siteOf(PLAIN_SITE, stored));
    if (node.index !== i + 1) throw damaged(`nodes.${i} repeats an earlier path, or is too deep`);
    ancestors.length = stored.depth + 1;
    ancestors.push(node);
    restoreNode(node, stored);
  }
  tree.maxNodes = maxNodes;
  return tree;
}
