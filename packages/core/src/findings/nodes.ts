// What the rules ask of a single path.
import type { CallNode } from '../call-node.ts';
import type { Detail } from '../details/table.ts';
import { CLIENT, CONSUMER, PRODUCER, SERVER } from '../engine/flags.ts';
import type { Latency } from '../figures/latency.ts';

/** A finding that rests on fewer requests says so. */
export const FEW_REQUESTS = 5;
/** The labels of what a call cannot start without. */
export const CONNECTING = /connect|lookup|handshake/i;

export const hasKind = (node: CallNode, kind: number): boolean => ((node.latency?.kinds ?? 0) & (1 << kind)) !== 0;
export const isEntry = (node: CallNode): boolean => hasKind(node, SERVER) || hasKind(node, CONSUMER);
export const isClient = (node: CallNode): boolean => hasKind(node, CLIENT) || hasKind(node, PRODUCER);
export const childrenOf = (node: CallNode): CallNode[] => [...(node.children?.values() ?? [])];
export const totalOf = (node: CallNode): number => node.wall?.total.sum ?? 0;
export const latencyOf = (node: CallNode): Latency => node.knownLatency as Latency;
export const callDetailsOf = (node: CallNode): Detail[] =>
  node.details?.list().filter(({ kind }) => kind !== 'error') ?? [];

export const errorDetailsOf = (node: CallNode): Detail[] =>
  node.details?.list().filter(({ kind }) => kind === 'error') ?? [];

/** The span of one GraphQL operation, as OpenTelemetry names it. */
export const isOperation = (node: CallNode): boolean =>
  node.level > 1 && /^(?:query|mutation|subscription) \w+$/.test(node.label) && !isClient(node) && !isEntry(node);

/** The root that `record` of otel-timemory/testing puts around a test's function. */
export const TEST_LABEL = 'record()';

const drives = (node: CallNode): boolean =>
  node.level === 1
    ? isClient(node) || node.label === TEST_LABEL
    : isClient(node) && callDetailsOf(node).length === 0 && drives(node.parent as CallNode);

/** A request that a test or a load generator made. Its trace starts there, but it is the same route as anywhere. */
export const isDriven = (node: CallNode): boolean =>
  node.level > 1 && hasKind(node, SERVER) && drives(node.parent as CallNode);

export const isJob = (node: CallNode): boolean => node.level > 1 && hasKind(node, CONSUMER);

/** The request that a path is part of. */
export const requestOf = (node: CallNode): CallNode =>
  node.level <= 1 || isDriven(node) ? node : requestOf(node.parent as CallNode);

/** The children that ran in other threads. They have no critical time, since their parent's own time holds the wait for them. */
export function tasksOf(node: CallNode): CallNode[] {
  return childrenOf(node).filter(
    ({ laps, threads }) => laps > 0 && threads.every((thread) => !node.threads.includes(thread)),
  );
}

export function isAtOrBelow(node: CallNode | undefined, ancestor: CallNode): boolean {
  while (node && node.level > ancestor.level) node = node.parent;
  return node === ancestor;
}

export function rootOf(node: CallNode): CallNode {
  return node.level > 1 ? rootOf(node.parent as CallNode) : node;
}

/**
 * The roots whose calls are requests or jobs. The others are calls of their own, or the work of starting up: connecting,
 * and in a server whatever else ran only a few times.
 */
export function requestRootsOf(roots: readonly CallNode[]): CallNode[] {
  const hasEntries = roots.some(isEntry);
  const isOwnWork = (root: CallNode): boolean =>
    !hasEntries || (root.laps >= FEW_REQUESTS && root.children !== undefined);
  const isRequest = (root: CallNode): boolean =>
    isEntry(root) || (!isClient(root) && !/^\w+\.(?:connect|lookup\w*)$/.test(root.label) && isOwnWork(root));
  return roots.filter((root) => isRequest(root) || root.subtree().some(hasEntries ? isDriven : isEntry));
}
