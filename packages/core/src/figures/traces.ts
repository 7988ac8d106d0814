import { isKnownKey } from '../details/kinds.ts';
import { REPEAT_KINDS } from '../details/repeat-kinds.ts';
import { restoreHolderTrace, restoreStretch, restoreWait } from '../details/wait.ts';
import { ERROR, NO_END, OTHER_THREAD } from '../engine/flags.ts';
import { keepTrace } from '../engine/keep.ts';
import { capKeptTraces, type KeptSpan, type KeptTrace, KeptTraces, MAX_KEPT_SPANS } from '../kept-traces.ts';
import { detached } from '../label.ts';
import type { Stored } from '../stored.ts';
import type { Figure } from './figure.ts';
import { restoreDetailKey } from './tables.ts';

function restoreSpan(stored: Stored, position: number): KeptSpan {
  const parent = stored.at('parent');
  const repeat = stored.at('repeat').value;
  const [detail, waited] = [stored.optional('detail'), stored.optional('waited')];
  if (position === 0 ? parent.value !== -1 : parent.whole() >= position)
    parent.fail('an earlier span, or -1 for the root');
  return {
    parent: parent.number(),
    label: stored.at('label').text(),
    service: stored.at('service').text(),
    start: stored.optional('start')?.number(),
    duration: stored.at('duration').amount(),
    waited: waited && restoreStretch(waited),
    critical: stored.at('critical').amount(),
    detail: detail && isKnownKey(restoreDetailKey(detail)) ? detail.text() : undefined,
    repeat: REPEAT_KINDS.find((kind) => kind === repeat),
    source: stored.optional('source')?.text(),
    waits: stored.optional('waits')?.list(restoreWait),
    error: stored.optional('error')?.text(),
  };
}

function restoreTrace(stored: Stored): KeptTrace {
  const spans = stored.at('spans').list(restoreSpan);
  if (spans.length === 0) stored.fail('a trace with a root');
  const holder = stored.optional('holder');
  return {
    id: stored.optional('id')?.text(),
    spans,
    omitted: stored.at('omitted').whole(),
    holder: holder && restoreHolderTrace(holder),
  };
}

/** Some of a root's requests, as they ran. No other path has any. */
export const kept: Figure<KeptTraces> = {
  none: undefined,
  key: 'traces',
  adder(analysis) {
    const { trace, waiters, bands } = analysis;
    const { flags, durations } = trace;
    const { roots } = waiters;
    return (placed) => {
      const { nodes, ids } = placed;
      for (let row = 0; row < trace.count; row++) {
        const node = roots[row] === row && nodes[row];
        if (!node || flags[row] & (OTHER_THREAD | NO_END) || bands[row] < 0) continue;
        node.kept ??= new KeptTraces();
        if (!node.kept.wants(bands[row], durations[row], (flags[row] & ERROR) !== 0, ids)) continue;
        const label = node.site.folded ? detached(trace.spans[row].label) : node.label;
        node.kept.add(keepTrace(analysis, placed, row, label));
      }
    };
  },
  merge(own = new KeptTraces(), other) {
    own.merge(other);
    return own;
  },
  underRoot: (own, { isInOtherThread }) => (isInOtherThread ? undefined : own),
  cap: { limit: MAX_KEPT_SPANS, size: ({ size }) => size, shrink: capKeptTraces },
  close: capKeptTraces,
  store(own) {
    const traces = own.list();
    // Where no request had a span below it, the traces add nothing to the bands, and would be most of the profile.
    const areBare = traces.every(({ spans, omitted }) => spans.length + omitted === 1 && !spans[0].waits);
    return areBare ? traces.filter((trace, i) => i === 0 || trace.id === own.failed?.id) : traces;
  },
  restore(stored) {
    const own = new KeptTraces();
    for (const trace of stored.list(restoreTrace)) own.add(trace);
    return own;
  },
};
