import type { CallNode } from './call-node.ts';
import type { CallTree } from './call-tree.ts';
import type { DetailKey } from './details/key.ts';
import type { RepeatKind } from './details/repeat-kinds.ts';
import type { SourceKey } from './details/source.ts';
import type { HolderTrace, Reason } from './details/wait.ts';
import { bandOf } from './latency.ts';
import { sumOf } from './lists.ts';
import type { Rewriter } from './rewrite.ts';

/** The spans that the kept traces of one profile have together, and that one of them has. */
export const MAX_KEPT_SPANS = 10_000;
export const MAX_SPANS_PER_TRACE = 250;

/** A stretch of a span in which its request stood still. */
interface KeptWait {
  readonly reason: Reason;
  readonly from: number;
  readonly until: number;
  readonly source?: SourceKey;
}

/** Times are in nanoseconds from the root's start, with the clocks of other services corrected. */
export interface KeptSpan {
  /** A position in the trace's spans. -1 for the root. */
  readonly parent: number;
  readonly label: string;
  readonly service: string;
  /** Undefined for a span that came with no start. */
  readonly start?: number;
  readonly duration: number;
  /** The stretch in which the root waited for it, or for a span below it. Undefined if it never did. */
  readonly waited?: readonly [from: number, until: number];
  /** The part of that which it alone accounts for. */
  readonly critical: number;
  readonly detail?: DetailKey;
  /** For a call that came after another of its shape. */
  readonly repeat?: RepeatKind;
  readonly source?: SourceKey;
  readonly waits?: readonly KeptWait[];
  /** For a span that failed: the kind of error if it began here, and otherwise empty. */
  readonly error?: string;
}

/** One request as it ran. It never changes, so profiles may share it. */
export interface KeptTrace {
  /** Undefined where the input's id was no number. */
  readonly id?: string;
  /** The root first, and parents before their children. */
  readonly spans: readonly KeptSpan[];
  /** How many of its spans are not kept. */
  readonly omitted: number;
  /** The request that held it up for longest, if one is known. */
  readonly holder?: HolderTrace;
}

/** The place of the slowest failed trace. The others are bands. */
const FAILED = -1;

interface Place {
  readonly duration: number;
  readonly id: string | undefined;
  /** Undefined once it has been given up for the cap. The rest stays, so that no faster trace takes the place. */
  trace: KeptTrace | undefined;
}

/** For one root path: the slowest trace of each band, and the slowest that failed. Of equals, the lower id stays. */
export class KeptTraces {
  private readonly places = new Map<number, Place>();

  /** Whether `add` would keep such a trace. The id is asked for only in a tie. */
  wants(band: number, duration: number, hasFailed: boolean, ids: { traceId(): string | undefined }): boolean {
    return this.beats(band, duration, ids) || (hasFailed && this.beats(FAILED, duration, ids));
  }

  add(trace: KeptTrace): void {
    const { duration, error } = trace.spans[0];
    for (const place of error === undefined ? [bandOf(duration)] : [bandOf(duration), FAILED]) {
      if (this.beats(place, duration, { traceId: () => trace.id })) {
        this.places.set(place, { duration, id: trace.id, trace });
      }
    }
  }

  merge(other: KeptTraces): void {
    for (const [key, place] of other.places) {
      if (this.beats(key, place.duration, { traceId: () => place.id })) this.places.set(key, { ...place });
    }
  }

  /** The slowest first, each once. */
  list(): KeptTrace[] {
    const traces = new Map<string, KeptTrace>();
    for (const { id, duration, trace } of this.places.values()) if (trace) traces.set(`${id} ${duration}`, trace);
    return [...traces.values()].sort((a, b) => b.spans[0].duration - a.spans[0].duration || compareIds(a.id, b.id));
  }

  /** Their spans. Those of a trace that holds two places count twice. */
  get size(): number {
    let spans = 0;
    for (const { trace } of this.places.values()) spans += trace?.spans.length ?? 0;
    return spans;
  }

  get failed(): KeptTrace | undefined {
    return this.places.get(FAILED)?.trace;
  }

  /** Puts what `change` gives in the place of each trace. Its root must keep its duration and its status. */
  replace(change: (trace: KeptTrace) => KeptTrace | undefined): void {
    for (const place of this.places.values()) place.trace &&= change(place.trace);
  }

  private beats(key: number, duration: number, ids: { traceId(): string | undefined }): boolean {
    const place = this.places.get(key);
    if (!place || duration !== place.duration) return !place || duration > place.duration;
    return compareIds(ids.traceId(), place.id) < 0;
  }
}

const compareIds = (a = '', b = ''): number => (a < b ? -1 : a > b ? 1 : 0);

export const timeAfterRoot = ({ start = 0, duration }: KeptSpan, root: KeptSpan): number =>
  Math.max(0, start + duration - root.duration);

/** How many of the root's calls lie in the band of this trace. */
export function requestsLike(root: CallNode, { spans }: KeptTrace): number {
  const band = bandOf(spans[0].duration);
  return root.latency?.bands.sum(band, band).calls ?? 0;
}

/**
 * Gives up traces until the cap holds. Every root gets its slowest trace before any gets its failed one, then one from
 * its busiest band, and then the others from the slowest down.
 */
export function capKeptTraces({ nodes }: CallTree): void {
  const roots = nodes.filter(({ kept }) => kept);
  if (sumOf(roots, ({ kept }) => kept?.size ?? 0) <= MAX_KEPT_SPANS) return;
  const all: { root: CallNode; trace: KeptTrace; turn: number }[] = [];
  for (const root of roots) {
    const traces = root.kept?.list() ?? [];
    const usual =
      traces.length > 1 ? traces.reduce((a, b) => (requestsLike(root, b) > requestsLike(root, a) ? b : a)) : undefined;
    const failed = traces.find(({ spans }) => spans[0].error !== undefined);
    for (const [i, trace] of traces.entries()) {
      all.push({ root, trace, turn: i === 0 ? 0 : trace === failed ? 1 : trace === usual ? 2 : 2 + i });
    }
  }
  let spans = all.reduce((sum, { trace }) => sum + trace.spans.length, 0);
  const timeOf = ({ wall }: CallNode): number => wall?.total.sum ?? 0;
  all.sort((a, b) => b.turn - a.turn || timeOf(a.root) - timeOf(b.root));
  for (const { root, trace } of all) {
    if (spans <= MAX_KEPT_SPANS) break;
    const isSame = ({ id, spans }: KeptTrace): boolean =>
      id === trace.id && spans[0].duration === trace.spans[0].duration;
    root.kept?.replace((held) => (isSame(held) ? undefined : held));
    spans -= trace.spans.length;
  }
}

/** The trace under the rules of a report. A removed span's critical time becomes its parent's. The root always stays. */
export function rewrittenTrace(trace: KeptTrace, rewriter: Rewriter, rootLabel?: string): KeptTrace {
  const spans: KeptSpan[] = [];
  const homes: { position: number; isDropped: boolean }[] = [];
  for (const span of trace.spans) {
    const { label, action } = rewriter.apply(span.label);
    const home = homes[span.parent];
    if (!home || (action === 'keep' && !home.isDropped)) {
      const moved = home ? { label, parent: home.position } : { label: rootLabel ?? label };
      const position = spans.push({ ...span, ...moved }) - 1;
      homes.push({ position, isDropped: false });
    } else {
      spans[home.position] = { ...spans[home.position], critical: spans[home.position].critical + span.critical };
      homes.push({ position: home.position, isDropped: home.isDropped || action === 'drop' });
    }
  }
  const renamed = (trace.holder?.spans ?? []).flatMap((span) => {
    const { label, action } = rewriter.apply(span.label);
    return action === 'keep' ? { ...span, label } : [];
  });
  return {
    ...trace,
    spans,
    holder: trace.holder && renamed[0]?.depth === 0 ? { ...trace.holder, spans: renamed } : undefined,
  };
}
