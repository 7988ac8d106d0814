import type { CallNode } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import { keyAbout } from '../details/key.ts';
import { MAX_GROUP_SIZE, REPEATED } from '../details/repeat-kinds.ts';
import { TRANSACTION_CONTROL } from '../details/sql-shape.ts';
import { CUT } from '../details/sql-values.ts';
import { type Detail, DetailTable } from '../details/table.ts';
import { CONSUMER, SERVER } from '../engine/flags.ts';
import { groupBy, sumOf } from '../lists.ts';

/** A cut statement, or a host with no path, may stand for calls that have nothing in common. */
const isOneCall = ({ kind, value, calls, errors, isOther }: Detail): boolean =>
  !isOther &&
  errors <= calls / 2 &&
  (kind === 'target'
    ? value.includes('/')
    : kind === 'statement' && !value.endsWith(CUT) && !TRANSACTION_CONTROL.test(value));

const isCaller = ({ level, details, latency }: CallNode): boolean =>
  level <= 1 ||
  ((latency?.kinds ?? 0) & ((1 << SERVER) | (1 << CONSUMER))) !== 0 ||
  (details?.list().some(({ kind }) => kind !== 'error') ?? false);

/** Version 0.2 did not compare calls, so in its profiles each call that is made several times per caller counts as repeated. */
export function inferRepeats({ nodes }: CallTree): void {
  const calls = nodes.flatMap((node) => {
    if (!node.details || node.level < 2) return [];
    let caller = node.parent as CallNode;
    while (!isCaller(caller)) caller = caller.parent as CallNode;
    return node.details.list().flatMap((detail) => (isOneCall(detail) ? { node, detail, caller } : []));
  });
  for (const same of groupBy(calls, ({ caller, detail }) => `${caller.index}${detail.key}`)) {
    const [{ node, detail, caller }] = same;
    const sum = (name: 'calls' | 'total' | 'waited'): number => sumOf(same, (call) => call.detail[name]);
    const groups = caller.level > 1 ? caller.laps : Math.max(...same.map((call) => call.detail.requests));
    const size = Math.round(sum('calls') / groups);
    // Commands of one word that overlap are those of a Redis pipeline.
    const isPipeline = !/[ /]/.test(detail.value) && sum('waited') <= sum('total') / 2;
    if (!(size >= 2 && groups > 0) || isPipeline) continue;
    const later = 1 - groups / sum('calls');
    node.repeats ??= new DetailTable();
    const row = node.repeats.row(keyAbout(REPEATED, '', detail.key));
    Object.assign(row, { requests: groups, calls: sum('calls') - groups });
    Object.assign(row, { total: later * sum('total'), waited: later * sum('waited') });
    row.bands.add(Math.min(size, MAX_GROUP_SIZE), row.calls, row.total);
  }
}
