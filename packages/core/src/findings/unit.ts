import type { CallNode } from '../call-node.ts';
import { STREAM } from '../figures/traits.ts';
import { sampledShareOf, waitRowsOf } from '../figures/waits.ts';
import { withoutIndexes } from '../label.ts';
import { Bands } from '../latency.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';
import { type Call, saysWhat } from './calls.ts';
import { type Example, examplesOf } from './examples.ts';
import {
  callDetailsOf,
  childrenOf,
  isAtOrBelow,
  isClient,
  isDriven,
  isEntry,
  isJob,
  isOperation,
  latencyOf,
  requestOf,
  totalOf,
} from './nodes.ts';

/** Routes that say in their name that they stay open, and Redis commands that wait for a message. */
export const STREAM_LABEL = /\/(?:sse|stream|(?:long-?)?poll|socket\.io)\b|^subscription /i;
const WAITS_FOR_WORK = /^s(?:b[lrz]m?pop\w*|blmove|xread(?:group)?)$/i;

const startsOwnUnit = (node: CallNode): boolean => isJob(node) || isDriven(node);

/** The node and all below it in pre-order, but for the jobs and the requests that it starts. */
function nodesOf(node: CallNode, nodes: CallNode[] = []): CallNode[] {
  nodes.push(node);
  for (const child of childrenOf(node)) if (!startsOwnUnit(child)) nodesOf(child, nodes);
  return nodes;
}

/** Whether a span of the same service below the node says what it called. */
export function hasDetailsBelow(node: CallNode): boolean {
  return childrenOf(node).some(
    (child) => !isEntry(child) && (callDetailsOf(child).some(({ key }) => saysWhat(key)) || hasDetailsBelow(child)),
  );
}

/** What holds for all the units of one search. */
interface Setting {
  /** The part of the usual bars that a gain must pass. */
  readonly barShare: number;
  /** From `crowdedShareOf`. */
  readonly crowdedShare: number;
}

/** Whether it is a job, a request or a GraphQL operation below a root. */
export const isInnerUnit = (node: CallNode): boolean => node.laps > 0 && (startsOwnUnit(node) || isOperation(node));

/** A root path, then each unit below it. `segments` are the roots that `by` split it into. */
export function unitsOf(root: CallNode, segments: readonly CallNode[], setting: Setting): Unit[] {
  const inner = root.subtree().filter(isInnerUnit);
  return [new Unit(root, segments, setting), ...inner.map((node) => new Unit(node, [], setting))];
}

/** A unit of work, as the rules look at it: the requests of a route, the runs of a job, or those of a GraphQL operation. */
export class Unit {
  readonly root: CallNode;
  /** The path that a finding gives as its root. An operation's is that of its route. */
  readonly route: CallNode;
  readonly segments: readonly CallNode[];
  readonly setting: Setting;
  /** In pre-order. */
  readonly nodes: readonly CallNode[];
  readonly requests: number;
  readonly total: number;
  /** In pre-order. */
  readonly calls: Call[] = [];
  /** The paths that call out of their service, whether or not `calls` can say to what. */
  readonly outgoing = new Set<CallNode>();
  /** Nothing waits for a job, so its spans have no critical time, and their own time stands in for that. */
  private readonly isDetached: boolean;
  private readonly waits = new Map<CallNode, number>();
  private kept: Example[] | undefined;

  /** Every node at and below the root must have its `knownLatency`. */
  constructor(root: CallNode, segments: readonly CallNode[], setting: Setting) {
    this.root = root;
    this.setting = setting;
    this.route = isOperation(root) ? requestOf(root) : root;
    this.segments = segments;
    this.nodes = nodesOf(root);
    this.requests = root.laps;
    this.total = totalOf(root) + root.laps * meanAroundOf(root);
    this.isDetached = isJob(root) && this.nodes.every((node) => latencyOf(node).critical === 0);
    for (const node of this.nodes.toReversed()) {
      const waited = this.criticalOf(node) + sumOf(childrenOf(node), (child) => this.waitedFor(child));
      this.waits.set(node, this.isDetached ? Math.min(totalOf(node), this.total) : waited);
    }
    if (isClient(root)) this.outgoing.add(root);
    for (const child of childrenOf(root)) this.findCalls(child, root);
  }

  /** The kept traces that have a span of the unit. */
  get examples(): Example[] {
    this.kept ??= examplesOf(this.root);
    return this.kept;
  }

  /** Those that lack no span, since one that is missing would pass for idle time. */
  get wholeExamples(): Example[] {
    return this.examples.filter(({ trace }) => trace.omitted === 0);
  }

  /** Whether it is meant to stay open: a stream, server-sent events, a long poll, or a worker's wait for its next job. */
  get staysOpen(): boolean {
    const streams = this.route.traits?.list().find(({ key }) => key === STREAM)?.total ?? 0;
    const waiting = sumOf(this.calls, ({ key = '', waited }) => (WAITS_FOR_WORK.test(key) ? waited : 0));
    // Most of a long poll's time may lie in the requests that got no news.
    const events = this.nodes.flatMap(waitRowsOf).filter(({ reason }) => reason === 'event');
    const polling = 5 * (sumOf(events, ({ total }) => total) / sampledShareOf(this.root));
    return Math.max(streams, waiting, polling) >= this.total / 2 || STREAM_LABEL.test(this.root.label);
  }

  /** The part of the unit's time that the path alone accounts for. */
  criticalOf(node: CallNode): number {
    return this.isDetached ? (node.wall?.self.sum ?? 0) : latencyOf(node).critical;
  }

  /** The critical time of the path and all below it. */
  waitedFor(node: CallNode): number {
    return this.waits.get(node) ?? 0;
  }

  /**
   * Whether the path's spans may have waited for a call that several of them share, such as a DataLoader's batch. That
   * call lies under the first of them, so the others seem to wait for nothing.
   */
  waitsForSharedCall(node: CallNode, ns: number): boolean {
    const keyOf = ({ path }: CallNode): string => withoutIndexes(JSON.stringify(path));
    const key = keyOf(node);
    const namesakes = this.nodes.filter((other) => other.level === node.level && keyOf(other) === key);
    const spans = sumOf(namesakes, ({ laps }) => laps);
    const below = this.calls.filter((call) => namesakes.some((namesake) => isAtOrBelow(call.node.parent, namesake)));
    return groupBy(below, (call) => call.key ?? call.node.label).some(
      (calls) =>
        sumOf(calls, (call) => call.calls) <= spans / 2 && sumOf(calls, (call) => call.total - call.waited) >= ns / 2,
    );
  }

  /**
   * The call that went on while the path's spans did nothing else for about this long, and outlasted them. A timeout or a
   * client that has left looks like that, and the wait then counts as the span's own critical time.
   */
  callGivenUpBy(node: CallNode, ns: number): Call | undefined {
    const coveredNs = latencyOf(node).critical - (node.wall?.self.sum ?? 0);
    if (coveredNs < ns / 2) return undefined;
    const late = this.calls.filter(
      (call) => isAtOrBelow(call.node.parent, node) && latencyOf(call.node).backgroundCalls > 0,
    );
    const call = maxBy(late, ({ total, waited }) => total - waited);
    return call && call.total - call.waited >= ns / 2 ? call : undefined;
  }

  private findCalls(node: CallNode, caller: CallNode): void {
    if (startsOwnUnit(node)) return;
    const details = callDetailsOf(node);
    const isBare = details.length === 0 && isClient(node) && !hasDetailsBelow(node);
    if (details.length > 0 || isBare) this.outgoing.add(node);
    if (node.site.folded) return;
    const occasionsOf = (requests: number): number =>
      Math.min(caller === this.root ? requests : Infinity, caller.laps || 1);
    for (const { key, calls, total, waited, requests, bands, isOther } of details) {
      const figures = { calls, occasions: occasionsOf(requests), total, waited: this.isDetached ? total : waited };
      if (!isOther) this.calls.push({ node, key, caller, ...figures, bands });
    }
    if (isBare) {
      const figures = { calls: node.laps, occasions: occasionsOf(node.laps), total: totalOf(node) };
      this.calls.push({ node, caller, ...figures, waited: this.waitedFor(node), bands: bandsWithDescendants(node) });
    }
    const below = this.outgoing.has(node) || isEntry(node) ? node : caller;
    for (const child of childrenOf(node)) this.findCalls(child, below);
  }
}

/** What a request spends before and after this GraphQL operation. 0 for any other path. */
export function meanAroundOf(node: CallNode): number {
  if (!isOperation(node)) return 0;
  const route = requestOf(node);
  return Math.max(0, totalOf(route) - sumOf(route.subtree().filter(isOperation), totalOf)) / route.laps || 0;
}

function bandsWithDescendants(node: CallNode): Bands {
  const bands = new Bands();
  for (const below of node.subtree()) {
    const { first, values } = latencyOf(below).bands;
    for (let at = 0; at < values.length; at += 2) {
      bands.add(first + at / 2, below === node ? values[at] : 0, values[at + 1]);
    }
  }
  return bands;
}
