import type { CallNode } from '../call-node.ts';
import { type CountName, type Counts, offerTraceId } from '../counts.ts';
import { type Engine, engineFor } from '../engine/engine.ts';
import { FLAT, ORPHAN, PATH_ONLY, TIMELINE } from '../engine/flags.ts';
import { Graph } from '../engine/graph.ts';
import { NONE, type SpanData, type TraceIds } from '../engine/trace.ts';
import { CallProfile } from '../profile.ts';
import { DURATION_NS, FLAGS, SPAN_ID, START_MS, TRACE_ID } from '../rows/index.ts';
import { PLAIN_SITE, type Site, siteOf } from '../site.ts';
import { Fingerprint } from './fingerprint.ts';
import type { Intake } from './intake.ts';
import { LinkedTrace, LOST_PARENT } from './linked-trace.ts';
import { cpuOf } from './saved-facts.ts';
import { Flag } from './span-record.ts';
import type { SpanTable } from './span-table.ts';
import { groupByTrace } from './trace-groups.ts';
import { addWaits } from './waits.ts';

const FLAT_SITE = siteOf(PLAIN_SITE, { flat: true });
const BAD_TIMES = ['noEnd', 'endBeforeStart', 'wrappedDuration', 'startNear1970'] as const;
const ANY_BAD_TIME = BAD_TIMES.reduce((bits, name) => bits | Flag[name], 0);
const USUAL_TRACE_SIZE = 1024;

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const blankSpan = (): Writable<SpanData> => ({
  label: '',
  site: PLAIN_SITE,
  service: '',
  thread: 0,
  order: 0,
  values: undefined,
  links: undefined,
  facts: undefined,
  cpu: undefined,
  carry: undefined,
  subtree: undefined,
});

/** The working memory for one trace at a time. */
class Scratch implements TraceIds {
  readonly linked: LinkedTrace;
  readonly engine: Engine;
  /** By span of `linked`: its row in the engine. */
  readonly engineRows: Int32Array;
  /** By row of the engine. */
  readonly spans: Writable<SpanData>[] = [];
  table: SpanTable | undefined;
  shownId: string | undefined;

  constructor(capacity: number) {
    this.linked = new LinkedTrace(capacity);
    this.engine = engineFor(capacity);
    this.engineRows = new Int32Array(capacity);
  }

  traceId(): string | undefined {
    this.shownId ??= this.table && shownTraceId(this.table, this.linked.rows[0]);
    return this.shownId;
  }

  spanId(row: number): string {
    const { rows, downwards } = this.linked;
    return this.table?.hexId(rows[downwards[row]], SPAN_ID) ?? '';
  }
}

/** Links finished spans, which come in any order, into traces for the engine. docs/trace-files.md gives its rules. */
export class Assembler {
  private readonly intake: Intake;
  private graph: Graph;
  private fingerprint = new Fingerprint();
  private readonly scratch = new Scratch(USUAL_TRACE_SIZE);
  private calls = 0;
  /** What `firstSeen` counts from. */
  private originMs = Number.NaN;

  constructor(intake: Intake, maxNodes: number) {
    this.intake = intake;
    this.graph = new Graph(maxNodes, intake.factSettings);
  }

  get counts(): Counts {
    return this.graph.counts;
  }

  /** Every span of each trace in the table must be in it. If it has all the input, it can also show who waited for whom. */
  addTable(table: SpanTable, isAllInput = false): void {
    const { rows, bounds } = groupByTrace(table);
    if (isAllInput && this.intake.factSettings.details) addWaits(table, { rows, bounds });
    for (let i = 1; i < bounds.length; i++) this.addTrace(table, rows, bounds[i - 1], bounds[i]);
  }

  addTrace(table: SpanTable, rows: ArrayLike<number>, from = 0, to = rows.length): void {
    const scratch = to - from > USUAL_TRACE_SIZE ? new Scratch(to - from) : this.scratch;
    const { linked, engine } = scratch;
    linked.link(table, rows, from, to);
    if (Number.isNaN(this.originMs)) this.originMs = linked.originMs;
    this.counts.duplicates += linked.duplicates;
    this.fingerprint.add(table, linked);
    scratch.table = table;
    scratch.shownId = undefined;
    engine.trace.clear(linked.count);
    for (let i = 0; i < linked.count; i++) this.addSpan(table, scratch, i);
    engine.settle(this.graph, scratch);
  }

  /** An independent copy, to which more can be added. */
  clone(): Assembler {
    const copy = new Assembler(this.intake, 0);
    copy.graph = this.graph.clone();
    copy.fingerprint = Object.assign(new Fingerprint(), this.fingerprint);
    copy.calls = this.calls;
    copy.originMs = this.originMs;
    return copy;
  }

  /** Hands over what was added, and starts afresh. Its source is the fingerprint of the spans. */
  take(): CallProfile {
    const { tree, counts } = this.graph.take();
    const source = this.fingerprint.source();
    this.fingerprint = new Fingerprint();
    for (const node of tree.nodes) {
      if (node.children && node.children.size > 1) node.children = new Map([...node.children].sort(byLabel));
    }
    tree.sortByFirstSeen();
    const { components, rules } = this.intake;
    return new CallProfile({ tree, components, sources: [source], rules, counts, byThread: false, byRank: false });
  }

  private addSpan(table: SpanTable, { linked, engine, engineRows, spans }: Scratch, position: number): void {
    const span = linked.downwards[position];
    const row = linked.rows[span];
    const parent = linked.parents[span];
    const start = linked.starts[span];
    const operation = table.operations[row];
    const flags = table.word(row, FLAGS) | operation.flags | (parent === LOST_PARENT ? ORPHAN : 0);
    if (flags & Flag.sampled) this.counts.sampled++;
    this.countBadTimes(table, row);

    spans[position] ??= blankSpan();
    const data = spans[position];
    data.label = operation.label;
    data.service = operation.service;
    data.facts = table.facts[row];
    data.cpu = flags & PATH_ONLY && data.facts ? cpuOf(data.facts) : undefined;
    data.site = this.site(flags);
    data.order = (linked.originMs - this.originMs) * 1e6 + start;
    data.values = table.extras[row]?.values;
    data.links = table.extras[row]?.links;
    const above = parent < 0 ? NONE : engineRows[parent];
    engineRows[span] = engine.trace.add(data, above, flags, start, table.double(row, DURATION_NS));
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
    const site = flags & FLAT ? FLAT_SITE : PLAIN_SITE;
    return flags & TIMELINE ? siteOf(site, { call: ++this.calls }) : site;
  }
}

/**
 * Whole-millisecond starts often tie, and then the order of the input must not decide. A secondary value is no span:
 * it starts with its parent, and keeps the place that its component gave it.
 */
function byLabel([, a]: [string, CallNode], [, b]: [string, CallNode]): number {
  if (!a.wall || !b.wall) return Number(!b.wall) - Number(!a.wall);
  return a.site.call - b.site.call || (a.label < b.label ? -1 : a.label > b.label ? 1 : 0);
}

function shownTraceId(table: SpanTable, row: number): string | undefined {
  const id = table.hexId(row, TRACE_ID);
  return table.word(row, FLAGS) & Flag.hashedTraceId || /^0+$/.test(id) ? undefined : id;
}
