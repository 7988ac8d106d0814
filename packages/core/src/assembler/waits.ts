// Gives a table's spans the waits that can be seen only by looking at many traces together.
import { type Facts, withFacts } from '../details/facts.ts';
import { CONSUMER, DROPPED, HIDDEN, KIND, PATH_ONLY, SERVER } from '../engine/flags.ts';
import { groupBy, maxBy } from '../lists.ts';
import { DURATION_NS, FLAGS, type Link, SPAN_ID, START_MS, START_NS, TRACE_ID } from '../rows/index.ts';
import { waitIn } from '../waits/holders.ts';
import { overlapOf, TimedRequest, type TimedSpan } from '../waits/request.ts';
import { inferWaits } from '../waits/timing.ts';
import { LinkedTrace } from './linked-trace.ts';
import type { SpanTable } from './span-table.ts';
import type { RowGroups } from './trace-groups.ts';

/** Of a larger input, the traces in the middle are the sample. A larger trace is a batch job, and no request. */
const MAX_SPANS = 40_000;
const MAX_TRACE_SPANS = 1000;

interface RowSpan extends TimedSpan {
  readonly row: number;
}

const rowOf = (span: TimedSpan): number => (span as RowSpan).row;

function requestsIn(table: SpanTable, linked: LinkedTrace, originMs: number): TimedRequest[] {
  const spans: RowSpan[] = [];
  const lists: RowSpan[][] = [];
  const requests: RowSpan[][] = [];
  for (const at of linked.downwards.subarray(0, linked.count)) {
    const [row, above] = [linked.rows[at], linked.parents[at]];
    const { label, flags: byRules } = table.operations[row];
    const flags = table.word(row, FLAGS) | byRules;
    const from = table.double(row, START_MS) - originMs + table.double(row, START_NS) / 1e6;
    const [kind, parent, facts] = [flags & KIND, spans[above], table.facts[row]];
    const until = from + table.double(row, DURATION_NS) / 1e6;
    spans[at] = { row, label, parent, kind, facts, from, until, isShown: !(flags & (HIDDEN | DROPPED)) };
    lists[at] = !parent || kind === SERVER || kind === CONSUMER ? requests[requests.push([]) - 1] : lists[above];
    if (!(flags & PATH_ONLY)) lists[at].push(spans[at]);
  }
  const isTimed = (list: RowSpan[]): boolean => list.length > 0 && list.every(({ until }) => Number.isFinite(until));
  return requests.filter(isTimed).map((list) => new TimedRequest(list));
}

function addFacts(table: SpanTable, span: TimedSpan, { waits = [], ...facts }: Facts): void {
  const known = table.facts[rowOf(span)];
  table.facts[rowOf(span)] = withFacts(known, { ...facts, waits: [...(known?.waits ?? []), ...waits] });
}

/** Work that several requests share, such as a batch, lies under one, and links to the spans that wait for it. */
function followLinks(table: SpanTable, requests: readonly TimedRequest[]): Set<TimedRequest> {
  const linksOf = (span: TimedSpan): readonly Link[] => table.extras[rowOf(span)]?.links ?? [];
  const all = requests.flatMap((request) => request.spans.map((span) => ({ request, span })));
  const shared = groupBy(
    all.flatMap((work) => linksOf(work.span).map((link) => ({ ...work, id: link.traceId + link.spanId }))),
    ({ id }) => id,
  );
  const byId = new Map(shared.map((same) => [same[0].id, same]));
  const waiters = new Set<TimedRequest>();
  for (const { request, span } of byId.size > 0 ? all : []) {
    const works = byId.get(table.hexId(rowOf(span), TRACE_ID) + table.hexId(rowOf(span), SPAN_ID)) ?? [];
    const work = maxBy(works, (each) => overlapOf(each.span, span));
    if (!work || work.request === request || Math.abs(work.span.until - span.until) > 5) continue;
    const stretch = { from: span.from, until: Math.min(span.until, work.span.until) };
    if (overlapOf(work.span, span) === 0 || !request.isIdle(stretch)) continue;
    const holds = [{ from: work.span.from, until: work.span.until, request: work.request }];
    addFacts(table, span, { waits: [{ reason: 'shared', ...waitIn(span.from, stretch, holds) }] });
    waiters.add(request);
  }
  return waiters;
}

/** The table must have all the traces of its time, and `traces` must be in order of start. */
export function addWaits(table: SpanTable, { rows, bounds }: RowGroups): void {
  const firstRow = Math.max(0, (rows.length - MAX_SPANS) / 2);
  const linked = new LinkedTrace(MAX_TRACE_SPANS);
  const requests: TimedRequest[] = [];
  let originMs = Number.NaN;
  for (let i = 1; i < bounds.length && bounds[i - 1] < firstRow + MAX_SPANS; i++) {
    if (bounds[i] <= firstRow || bounds[i] - bounds[i - 1] > MAX_TRACE_SPANS) continue;
    linked.link(table, rows, bounds[i - 1], bounds[i]);
    originMs ||= linked.originMs;
    requests.push(...requestsIn(table, linked, originMs));
  }
  for (const own of groupBy(requests, ({ top }) => table.operations[rowOf(top)].service)) {
    // A live run has looked for them, and has saved what it found.
    if (own.length < 2 || own.some(({ top }) => top.facts?.weight)) continue;
    const sharers = followLinks(table, own);
    const { waits, lent } = inferWaits(own, sharers);
    for (const [span, wait] of waits) addFacts(table, span, { waits: [wait] });
    for (const call of lent) addFacts(table, call, { isLent: true });
    if (firstRow > 0 && waits.length + sharers.size > 0) for (const { top } of own) addFacts(table, top, { weight: 1 });
  }
}
