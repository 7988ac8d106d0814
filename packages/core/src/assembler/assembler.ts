import { type CallNode, PLAIN_SITE, type Site, siteOf } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import { WALL } from '../component.ts';
import { type CountName, type Counts, offerTraceId, zeroCounts } from '../counts.ts';
import type { Measure } from '../measure.ts';
import { CallProfile } from '../profile.ts';
import { Coverage } from './coverage.ts';
import { Fingerprint } from './fingerprint.ts';
import type { Intake } from './intake.ts';
import { LinkedTrace, LOST_PARENT } from './linked-trace.ts';
import { Flag } from './span-record.ts';
import { DURATION_NS, FLAGS, type SpanTable, START_MS, START_NS, VALUES } from './span-table.ts';
import { groupByTrace } from './trace-groups.ts';

const FLAT_SITE = siteOf(PLAIN_SITE, { flat: true });
const BAD_TIMES = ['noEnd', 'endBeforeStart', 'wrappedDuration', 'startNear1970'] as const;
const ANY_BAD_TIME = BAD_TIMES.reduce((bits, name) => bits | Flag[name], 0);
const USUAL_TRACE_SIZE = 1024;
/** Under this, a start that is up to 1 ms early changes a parent's self time by more than a few percent. */
const SHORT_NS = 2e6;

/** The working memory for one trace at a time. */
class Scratch {
  readonly trace: LinkedTrace;
  readonly coverage: Coverage;
  /** By span. */
  readonly selves: Float64Array;
  readonly dropped: Uint8Array;
  /** By span: the index of the node that its children go under. */
  readonly homes: Int32Array;

  constructor(capacity: number) {
    this.trace = new LinkedTrace(capacity);
    this.coverage = new Coverage(capacity);
    this.selves = new Float64Array(capacity);
    this.dropped = new Uint8Array(capacity);
    this.homes = new Int32Array(capacity);
  }
}

/** Builds a call graph from whole traces of finished spans. docs/trace-files.md gives its rules. */
export class Assembler {
  counts: Counts = zeroCounts();
  private readonly intake: Intake;
  private tree: CallTree;
  private fingerprint = new Fingerprint();
  private readonly scratch = new Scratch(USUAL_TRACE_SIZE);
  private calls = 0;
  /** What `firstSeen` counts from. */
  private originMs = Number.NaN;
  private traceId: string | undefined;

  constructor(intake: Intake, maxNodes: number) {
    this.intake = intake;
    this.tree = new CallTree(maxNodes);
  }

  /** Every span of each trace in the table must be in it. */
  addTable(table: SpanTable): void {
    const { rows, bounds } = groupByTrace(table);
    for (let i = 1; i < bounds.length; i++) this.addTrace(table, rows, bounds[i - 1], bounds[i]);
  }

  addTrace(table: SpanTable, rows: ArrayLike<number>, from = 0, to = rows.length): void {
    const scratch = to - from > USUAL_TRACE_SIZE ? new Scratch(to - from) : this.scratch;
    const { trace } = scratch;
    trace.link(table, rows, from, to);
    if (Number.isNaN(this.originMs)) this.originMs = trace.originMs;
    this.traceId = undefined;
    this.counts.duplicates += trace.duplicates;
    this.counts.coarseStarts += countCoarseStarts(table, trace);
    this.fingerprint.add(table, trace);
    for (let span = 0; span < trace.count; span++) this.countBadTimes(table, trace.rows[span]);
    findSelfTimes(table, scratch);
    for (let i = 0; i < trace.count; i++) this.place(table, scratch, trace.downwards[i]);
  }

  /** An independent copy, to which more can be added. */
  clone(): Assembler {
    const copy = new Assembler(this.intake, this.tree.maxNodes);
    copy.tree = this.tree.clone();
    copy.counts = { ...this.counts };
    copy.fingerprint = Object.assign(new Fingerprint(), this.fingerprint);
    copy.calls = this.calls;
    copy.originMs = this.originMs;
    return copy;
  }

  /** Hands over what was added, and starts afresh. Its source is the fingerprint of the spans. */
  take(): CallProfile {
    const { tree, counts } = this;
    const source = this.fingerprint.source();
    this.tree = new CallTree(tree.maxNodes);
    this.counts = zeroCounts();
    this.fingerprint = new Fingerprint();
    for (const node of tree.nodes) {
      if (node.children && node.children.size > 1) node.children = new Map([...node.children].sort(byLabel));
    }
    tree.sortByFirstSeen();
    const { components, rules } = this.intake;
    return new CallProfile({ tree, components, sources: [source], rules, counts, byThread: false, byRank: false });
  }

  private place(table: SpanTable, { trace, selves, dropped, homes }: Scratch, span: number): void {
    const { tree, counts } = this;
    if (dropped[span]) {
      counts.dropped++;
      return;
    }
    const row = trace.rows[span];
    const parent = trace.parents[span];
    const operation = table.operations[row];
    homes[span] = parent < 0 ? tree.root.index : homes[parent];
    if (operation.action === 'hide') {
      counts.hidden++;
      return;
    }
    const flags = table.word(row, FLAGS);
    const node = tree.child(flags & Flag.flat ? tree.root : tree.nodes[homes[span]], operation.label, this.site(flags));
    if (!(flags & Flag.flat)) homes[span] = node.index;

    this.addLap(node.measureToAdd(WALL), table.double(row, DURATION_NS), selves[span], table, row);
    for (let i = 0; i < table.valueCount; i++) {
      const value = table.double(row, VALUES + i);
      if (!Number.isNaN(value)) this.addLap(node.measureToAdd(this.intake.values[i].id), value, value, table, row);
    }
    if (operation.laps) {
      for (const { component, value, child } of operation.laps) {
        const owner = child === undefined ? node : tree.child(node, child);
        this.addLap(owner.measureToAdd(component), value, value, table, row);
      }
    }
    const start = (trace.originMs - this.originMs) * 1e6 + trace.starts[span];
    if (start < node.firstSeen) node.firstSeen = start;
    node.addService(operation.service);
    node.addThread(0);
    if (flags & Flag.error) node.errors++;
    if (parent === LOST_PARENT) node.orphans++;
    if (flags & Flag.noEnd) node.noEnd++;
    if (operation.cutLabel) counts.cutLabels++;
    if (flags & Flag.httpServer) counts.servers++;
    if (flags & Flag.routed) counts.routedServers++;
  }

  private countBadTimes(table: SpanTable, row: number): void {
    const flags = table.word(row, FLAGS);
    const hasStart = !Number.isNaN(table.double(row, START_MS));
    if (hasStart && !(flags & ANY_BAD_TIME)) return;
    const names: CountName[] = BAD_TIMES.filter((name) => flags & Flag[name]);
    for (const name of hasStart ? names : names.concat('noStart')) {
      this.counts[name]++;
      offerTraceId(this.counts, name, shownTraceId(table, row));
    }
  }

  private site(flags: number): Site {
    const site = flags & Flag.flat ? FLAT_SITE : PLAIN_SITE;
    return flags & Flag.timeline ? siteOf(site, { call: ++this.calls }) : site;
  }

  private addLap(measure: Measure, value: number, self: number, table: SpanTable, row: number): void {
    // Only the slowest lap keeps its trace id, so few ids have to become text.
    if (value >= measure.total.max) this.traceId ??= shownTraceId(table, row);
    measure.add(value, self, this.traceId);
  }
}

/** Whole-millisecond starts often tie, and then the order of the input must not decide. */
function byLabel([, a]: [string, CallNode], [, b]: [string, CallNode]): number {
  return a.site.call - b.site.call || (a.label < b.label ? -1 : a.label > b.label ? 1 : 0);
}

function shownTraceId(table: SpanTable, row: number): string | undefined {
  const id = table.traceId(row);
  return table.word(row, FLAGS) & Flag.hashedTraceId || /^0+$/.test(id) ? undefined : id;
}

/** Fills in `dropped` and `selves`. A span that is dropped, hidden or flat covers nothing. */
function findSelfTimes(table: SpanTable, { trace, coverage, selves, dropped }: Scratch): void {
  const { rows, parents, starts, downwards, count } = trace;
  for (let i = 0; i < count; i++) {
    const span = downwards[i];
    const underDropped = parents[span] >= 0 && dropped[parents[span]] === 1;
    dropped[span] = underDropped || table.operations[rows[span]].action === 'drop' ? 1 : 0;
    coverage.clear(span);
  }
  for (let i = count - 1; i >= 0; i--) {
    const span = downwards[i];
    if (dropped[span]) continue;
    const row = rows[span];
    const start = starts[span];
    const duration = table.double(row, DURATION_NS);
    const inTree = table.operations[row].action === 'keep' && !(table.word(row, FLAGS) & Flag.flat);
    const covered = inTree && duration > 0 && !Number.isNaN(start) ? coverage.cover(span, start, start + duration) : 0;
    selves[span] = Math.max(0, duration - covered);
    if (parents[span] >= 0) coverage.lift(span, parents[span]);
  }
}

/**
 * The short spans whose start was cut to a whole millisecond, as the JavaScript SDK does, while their duration was not.
 * A finer clock also lands on one now and then, so the parent and a quarter of the trace must do the same.
 */
function countCoarseStarts(table: SpanTable, { rows, parents, starts, count }: LinkedTrace): number {
  let whole = 0;
  let short = 0;
  for (let span = 0; span < count; span++) {
    if (table.word(rows[span], START_NS) !== 0 || Number.isNaN(starts[span])) continue;
    whole++;
    const duration = table.double(rows[span], DURATION_NS);
    const isShort = duration > 0 && duration < SHORT_NS && duration !== 1e6;
    if (isShort && parents[span] >= 0 && table.word(rows[parents[span]], START_NS) === 0) short++;
  }
  return 4 * whole >= count ? short : 0;
}
