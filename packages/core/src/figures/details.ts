// The statements, targets and kinds of error under a path. `Failures` adds the errors.
import type { CallNode } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import { closeDetails } from '../details/close.ts';
import type { DetailKey } from '../details/key.ts';
import { DETAIL_SUMS, type Detail, DetailTable } from '../details/table.ts';
import { ERROR } from '../engine/flags.ts';
import { Bands } from '../latency.ts';
import { sumOf } from '../lists.ts';
import type { ProfileDetail } from '../profile-node.ts';
import { type Stored, storeSums } from '../stored.ts';
import type { Figure } from './figure.ts';

/** In the units of `Detail.size`: about 24 MB. */
export const MAX_DETAILS_SIZE = 60_000;
/** What is left of them in a full tree, so that new ones have the time to prove themselves. */
const KEPT_SIZE = 0.75 * MAX_DETAILS_SIZE;

/** Numbers the rows of all traces, so that a detail can tell one root call from the next. */
let rowsSettled = 0;

export const restoreDetailKey = (stored: Stored): DetailKey =>
  /^[a-z]/.test(stored.text()) ? stored.text() : stored.fail('a letter for its kind, and then a value');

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

/** Those with the least share of the time and the calls go into their paths' `(other)`. */
function shrink({ nodes }: CallTree): void {
  const all = nodes.flatMap(({ details: table }) => table?.list().map((detail) => ({ table, detail })) ?? []);
  const [total, calls] = [sumOf(all, ({ detail }) => detail.total) || 1, sumOf(all, ({ detail }) => detail.calls)];
  const use = (detail: Detail): number => detail.total / total + detail.calls / calls;
  let size = sumOf(all, ({ detail }) => detail.size);
  for (const { table, detail } of all.sort((a, b) => use(a.detail) - use(b.detail))) {
    if (size <= KEPT_SIZE) break;
    size -= table.size;
    if (!detail.isOther) table.fold(detail);
    size += table.size;
  }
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
  none: undefined,
  adder({ trace, waiters: { roots }, criticalPath: { times, from, until }, bands }) {
    const { flags, durations } = trace;
    return ({ nodes, isPiece }) => {
      const { count, spans } = trace;
      for (let row = 0; row < count; row++) {
        const node = nodes[row];
        const key = spans[row].facts?.detail;
        if (!node || key === undefined) continue;
        const critical = Math.max(0, times[row]);
        const waited = Math.max(critical, until[row] - from[row] || 0);
        node.details ??= new DetailTable();
        const detail = node.details.row(key);
        detail.calls++;
        detail.total += durations[row];
        detail.critical += critical;
        detail.waited += waited;
        if (flags[row] & ERROR) detail.errors++;
        detail.countRequest(isPiece ? -1 - spans[roots[row]].order : 1 + rowsSettled + roots[row]);
        if (bands[row] >= 0) detail.bands.add(bands[row], 1, waited);
      }
      rowsSettled += count;
    };
  },
  merge(own = new DetailTable(), other) {
    own.merge(other);
    return own;
  },
  underRoot(table, { band, isInOtherThread }) {
    for (const detail of table.list()) {
      if (isInOtherThread) Object.assign(detail, { critical: 0, waited: 0, bands: new Bands() });
      if (isInOtherThread && detail.kind === 'error') detail.requests = 0;
      if (band >= 0 && detail.kind !== 'error') detail.bands.complete(band, detail.calls, detail.waited);
    }
    return table;
  },
  cap: { limit: MAX_DETAILS_SIZE, size: ({ size }) => size, shrink },
  close(tree) {
    closeDetails(tree);
    limitRequests(tree);
  },
  store: (table) =>
    table.list().map((row) => ({ key: row.key, ...storeSums(row, DETAIL_SUMS), bands: row.bands.store() })),
  restore(stored) {
    const table = new DetailTable();
    stored.list((item) => {
      const detail = table.row(restoreDetailKey(item.at('key')));
      item.addSumsTo(detail, DETAIL_SUMS);
      detail.bands.merge(Bands.restore(item.optional('bands')));
    });
    return table;
  },
  show: (node) => ({ details: detailsOf(node) }),
};
