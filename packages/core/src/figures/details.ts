// The statements, targets and kinds of error under a path. `Failures` adds the errors.
import type { CallNode } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import { closeDetails } from '../details/close.ts';
import { isKnownKey } from '../details/kinds.ts';
import { DetailTable } from '../details/table.ts';
import { Bands } from '../latency.ts';
import type { ProfileDetail } from '../profile-node.ts';
import type { Figure } from './figure.ts';
import { addSpan, tableFigure } from './tables.ts';

/** In the units of `Detail.size`: about 24 MB. */
export const MAX_DETAILS_SIZE = 60_000;

/** Numbers the rows of all traces, so that a detail can tell one root call from the next. */
let rowsSettled = 0;

/** Undefined where some of the calls came from an input that lacks details. */
export function detailsOf(node: CallNode): ProfileDetail[] | undefined {
  if (!node.knownLatency) return undefined;
  const rows = node.details?.list() ?? [];
  return rows.map(({ kind, value, calls, total, critical, errors }) => ({
    kind,
    value,
    calls,
    total,
    critical,
    errors,
  }));
}

/**
 * Spans that are settled apart from their root, as a worker's and late ones are, may count their request again. But no
 * detail was in more requests than there were.
 */
function limitRequests({ nodes }: CallTree): void {
  const requests = new Float64Array(nodes.length);
  for (const { parent, index, laps, site, details: table } of nodes) {
    requests[index] = parent?.parent ? requests[parent.index] : (!site.flat && laps) || Number.POSITIVE_INFINITY;
    for (const detail of table?.list() ?? []) detail.requests = Math.min(detail.requests, requests[index]);
  }
}

export const details: Figure<DetailTable, undefined, { details: ProfileDetail[] | undefined }> = {
  ...tableFigure(({ nodes }) => nodes.map((node) => node.details), MAX_DETAILS_SIZE, isKnownKey),
  adder(analysis) {
    const { trace, waiters, bands } = analysis;
    const { roots } = waiters;
    return ({ nodes, isPiece, rowsWithFacts }) => {
      const { count, spans } = trace;
      for (const row of rowsWithFacts) {
        const node = nodes[row];
        const key = spans[row].facts?.detail;
        if (!node || key === undefined) continue;
        node.details ??= new DetailTable();
        const detail = node.details.row(key);
        const waited = addSpan(detail, analysis, row);
        detail.countRequest(isPiece ? -1 - spans[roots[row]].order : 1 + rowsSettled + roots[row]);
        if (bands[row] >= 0) detail.bands.add(bands[row], 1, waited);
      }
      rowsSettled += count;
    };
  },
  underRoot(table, { band, isInOtherThread }) {
    for (const detail of table.list()) {
      if (isInOtherThread) Object.assign(detail, { critical: 0, waited: 0, bands: new Bands() });
      if (isInOtherThread && detail.kind === 'error') detail.requests = 0;
      if (band >= 0 && detail.kind !== 'error') detail.bands.complete(band, detail.calls, detail.waited);
    }
    return table;
  },
  close(tree) {
    closeDetails(tree);
    limitRequests(tree);
  },
  show: (node) => ({ details: detailsOf(node) }),
};
