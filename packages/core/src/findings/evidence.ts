import type { CallNode } from '../call-node.ts';
import { type KeptSpan, type KeptTrace, requestsLike } from '../kept-traces.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';
import type { Evidence } from './finding.ts';
import { rootOf, totalOf } from './nodes.ts';
import type { Found } from './ranking.ts';
import type { Draft } from './rule.ts';

/** The ids under which several roots have kept a trace, as a caller and the service that it calls may. */
export function sharedTraceIds(roots: readonly CallNode[]): Set<string | undefined> {
  const ids = roots.flatMap(({ kept }) => kept?.list().map(({ id }) => id) ?? []);
  return new Set(groupBy(ids, (id) => id).flatMap((same) => (same.length > 1 ? [same[0]] : [])));
}

/** The slowest trace is often slow for some other reason, and the most usual one may be healthy. So each is weighed by both. */
function exampleOf(root: CallNode, { node, key, cost, amountIn }: Draft): string | undefined {
  const shows = (span: KeptSpan): boolean =>
    node === root ? span.parent < 0 : span.label === node.label && (key === undefined || span.detail === key);
  const amountOf = ({ spans }: KeptTrace): number =>
    sumOf(spans.filter(shows), (span) => amountIn?.(span, spans[0]) ?? 1);
  // For its length, a trace must have half as much of the problem as the route has.
  const leastShare = amountIn ? cost / totalOf(root) / 2 : 0;
  const showing = root.kept?.list().filter((trace) => amountOf(trace) > leastShare * trace.spans[0].duration);
  return maxBy(showing ?? [], (trace) => requestsLike(root, trace) * amountOf(trace))?.id;
}

/** Where no kept trace shows the finding, the route's table does. */
export function evidenceOf(
  { draft, samples: { filling } }: Found,
  sharedIds: ReadonlySet<string | undefined>,
): Evidence {
  const { node, slowBands } = draft;
  const view = filling && filling.by !== 'waiting' ? 'functions' : draft.view;
  const root = rootOf(node);
  // What crowds the event loop lies in other routes too.
  const focus = filling?.by === 'loop' ? [] : [root.label];
  if (view !== 'trace') return { view, focus, slowBands };
  const trace = draft.trace ?? exampleOf(root, draft);
  return trace === undefined ? { view: 'tree', focus } : { view, trace, focus: sharedIds.has(trace) ? focus : [] };
}
