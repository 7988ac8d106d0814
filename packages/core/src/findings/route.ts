import type { CallNode } from '../call-node.ts';
import type { Detail } from '../details/table.ts';
import { CLIENT, CONSUMER, PRODUCER, SERVER } from '../engine/flags.ts';
import type { Latency } from '../figures/latency.ts';
import { Bands } from '../latency.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';

/** One statement or target under one path, or the client spans of a path that has neither. */
export interface Call {
  readonly node: CallNode;
  readonly detail: Detail | undefined;
  /** The span that made it: the nearest call or entry to a service above it, or else the root. */
  readonly caller: CallNode;
  readonly calls: number;
  readonly total: number;
  /** The time for which the root waited for it, with all below it. */
  readonly waited: number;
  /** Calls and `waited`, by the band of the root. */
  readonly bands: Bands;
}

/** A finding that rests on fewer requests says so. */
export const FEW_REQUESTS = 5;
/** The labels of what a call cannot start without. */
export const CONNECTING = /connect|lookup|handshake/i;

export const hasKind = (node: CallNode, kind: number): boolean => ((node.latency?.kinds ?? 0) & (1 << kind)) !== 0;
export const isEntry = (node: CallNode): boolean => hasKind(node, SERVER) || hasKind(node, CONSUMER);
export const childrenOf = (node: CallNode): CallNode[] => [...(node.children?.values() ?? [])];
export const totalOf = (node: CallNode): number => node.wall?.total.sum ?? 0;
export const latencyOf = (node: CallNode): Latency => node.knownLatency as Latency;

/** The children that ran in other threads. They have no critical time, since their parent's own time holds the wait for them. */
export function tasksOf(node: CallNode): CallNode[] {
  return childrenOf(node).filter(
    ({ laps, threads }) => laps > 0 && threads.every((thread) => !node.threads.includes(thread)),
  );
}

/** Equal for the paths whose labels differ only by an index, as GraphQL's `orders.0.items` and `orders.1.items` do. */
export const withoutIndexes = ({ path }: CallNode): string => JSON.stringify(path).replace(/\d+/g, '0');

export function isAtOrBelow(node: CallNode | undefined, ancestor: CallNode): boolean {
  while (node && node.level > ancestor.level) node = node.parent;
  return node === ancestor;
}

const callDetailsOf = (node: CallNode): Detail[] => node.details?.list().filter(({ kind }) => kind !== 'error') ?? [];

/** Whether a span of the same service below the node says what it called. */
function hasDetailsBelow(node: CallNode): boolean {
  return childrenOf(node).some(
    (child) => !isEntry(child) && (callDetailsOf(child).length > 0 || hasDetailsBelow(child)),
  );
}

/** The root and all below it in pre-order, or undefined if an input lacked the critical time of any. */
export function knownSubtreeOf(root: CallNode, nodes: CallNode[] = []): CallNode[] | undefined {
  nodes.push(root);
  return root.knownLatency && childrenOf(root).every((child) => knownSubtreeOf(child, nodes)) ? nodes : undefined;
}

/** One root path and all below it, as the rules look at it. */
export class Route {
  readonly root: CallNode;
  /** In pre-order. */
  readonly nodes: readonly CallNode[];
  readonly requests: number;
  readonly total: number;
  /** In pre-order. */
  readonly calls: Call[] = [];
  /** The paths that call out of their service, whether or not `calls` can say to what. */
  readonly outgoing = new Set<CallNode>();
  private readonly waits = new Map<CallNode, number>();

  /** `nodes` is from `knownSubtreeOf`. */
  constructor(nodes: readonly CallNode[]) {
    [this.root] = nodes;
    this.nodes = nodes;
    this.requests = this.root.laps;
    this.total = totalOf(this.root);
    for (const node of nodes.toReversed()) {
      this.waits.set(node, latencyOf(node).critical + sumOf(childrenOf(node), (child) => this.waitedFor(child)));
    }
    if (hasKind(this.root, CLIENT)) this.outgoing.add(this.root);
    for (const child of childrenOf(this.root)) this.findCalls(child, this.root);
  }

  /** The critical time of the path and all below it. */
  waitedFor(node: CallNode): number {
    return this.waits.get(node) ?? 0;
  }

  /** How many runs of its caller made the call. Below the root that is not stored, so every run is taken to have. */
  occasionsOf({ caller, detail, calls }: Call): number {
    return caller === this.root ? (detail?.requests ?? Math.min(calls, this.requests)) : Math.max(1, caller.laps);
  }

  /**
   * Whether the path's spans may have waited for a call that several of them share, such as a DataLoader's batch. That
   * call lies under the first of them, so the others seem to wait for nothing.
   */
  waitsForSharedCall(node: CallNode, ns: number): boolean {
    const key = withoutIndexes(node);
    const namesakes = this.nodes.filter((other) => other.level === node.level && withoutIndexes(other) === key);
    const spans = sumOf(namesakes, ({ laps }) => laps);
    const below = this.calls.filter((call) => namesakes.some((namesake) => isAtOrBelow(call.node.parent, namesake)));
    return groupBy(below, (call) => call.detail?.key ?? call.node.label).some(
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
    const details = callDetailsOf(node);
    const isClient =
      details.length === 0 && (hasKind(node, CLIENT) || hasKind(node, PRODUCER)) && !hasDetailsBelow(node);
    if (details.length > 0 || isClient) this.outgoing.add(node);
    if (node.site.folded) return;
    for (const detail of details) {
      const { calls, total, waited, bands, isOther } = detail;
      if (!isOther) this.calls.push({ node, detail, caller, calls, total, waited, bands });
    }
    if (isClient) {
      const figures = { calls: node.laps, total: totalOf(node), waited: this.waitedFor(node) };
      this.calls.push({ node, detail: undefined, caller, ...figures, bands: bandsWithDescendants(node) });
    }
    const below = this.outgoing.has(node) || isEntry(node) ? node : caller;
    for (const child of childrenOf(node)) this.findCalls(child, below);
  }
}

function bandsWithDescendants(node: CallNode): Bands {
  const bands = new Bands();
  for (const below of knownSubtreeOf(node) ?? []) {
    const { first, values } = latencyOf(below).bands;
    for (let at = 0; at < values.length; at += 2) {
      bands.add(first + at / 2, below === node ? values[at] : 0, values[at + 1]);
    }
  }
  return bands;
}
