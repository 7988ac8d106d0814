import type { CallNode } from '../call-node.ts';
import { frameText } from '../functions/frame.ts';
import { hotStackOf } from '../functions/main-function.ts';
import { groupBy } from '../lists.ts';
import type { Evidence } from './finding.ts';
import { rootOf } from './nodes.ts';
import type { Found } from './ranking.ts';
import { typicalRequestOf } from './typical-request.ts';

/** The ids under which several roots have kept a trace, as a caller and the service that it calls may. */
export function sharedTraceIds(roots: readonly CallNode[]): Set<string | undefined> {
  const ids = roots.flatMap(({ kept }) => kept?.list().map(({ id }) => id) ?? []);
  return new Set(groupBy(ids, (id) => id).flatMap((same) => (same.length > 1 ? [same[0]] : [])));
}

/** Where no kept trace shows the finding, the route's table does. */
export function evidenceOf(
  { unit, draft, samples: { filling } }: Found,
  sharedIds: ReadonlySet<string | undefined>,
): Evidence {
  const { node, slowBands } = draft;
  const view = filling && filling.by !== 'waiting' ? 'functions' : draft.view;
  const root = rootOf(node);
  // What crowds the event loop lies in other routes too.
  const focus = filling?.by === 'loop' ? [] : [root.label];
  const typical = typicalRequestOf(unit, draft);
  if (view === 'functions') return { view, focus, typical, stack: hotStackOf(node.cpu).map(frameText) };
  if (view !== 'trace') return { view, focus, typical, slowBands };
  const trace = typical?.trace.id;
  if (trace === undefined) return { view: 'tree', focus, typical };
  return { view, trace, typical, focus: sharedIds.has(trace) ? focus : [] };
}
