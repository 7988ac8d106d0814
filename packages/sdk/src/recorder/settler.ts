import {
  engineFor,
  type Graph,
  NONE,
  OPEN,
  ORPHAN,
  OTHER_THREAD,
  PATH_ONLY,
  PATH_PENDING,
  PLACEHOLDER,
  type TraceIds,
  UNFINISHED,
} from '#core/engine';
import { isAwaited, LET_GO, type LiveSpan } from './live-span.ts';
import { timeSoFar } from './timing.ts';

/** What to do with the parts of a trace that are not final. */
export interface Mode {
  /** Report the open spans as unfinished, at this time of the monotonic clock, and change nothing. */
  readonly previewAtMs?: number;
  /** In a preview, leave out what is below the open spans that started after this time, since their labels may change. */
  readonly finalBeforeMs?: number;
  /** The present labels of the trace's own open spans will do. Otherwise what is below them waits in their subtrees. */
  readonly usePresentLabels?: boolean;
  /** A parent that is not in this thread may be in another, so what is below it waits in its placeholder's subtree. */
  readonly awaitOtherThreads?: boolean;
}

export type Preview = Mode & { readonly previewAtMs: number };

/** Whether it stands for a parent that is not in this thread. */
export const isForeign = ({ flags }: LiveSpan): boolean =>
  (flags & PLACEHOLDER) !== 0 && (flags & (ORPHAN | OTHER_THREAD)) !== 0;

/** Copies live spans, and the ancestors that give them their paths, into the engine, and has it settle them. */
export class Settler implements TraceIds {
  private readonly thread: number;
  private readonly usual = engineFor(0);
  private engine = this.usual;
  private id = '';
  private isPiece = false;

  /** Only the open spans of this thread can be given subtrees. Another thread's are copies, which get replaced. */
  constructor(thread: number) {
    this.thread = thread;
  }

  /** The spans are of one trace, in order of start. Gives them with their ancestors, in a list to be read at once. */
  settle(spans: readonly LiveSpan[], graph: Graph, mode: Mode): readonly LiveSpan[] | undefined {
    this.id = spans[0].trace.id;
    this.engine = this.usual;
    while (!this.load(spans, mode)) this.engine = engineFor(2 * Math.max(spans.length, this.engine.trace.capacity));
    const { engine, isPiece } = this;
    const { trace } = engine;
    if (trace.allFlags & (OPEN | UNFINISHED)) trace.extendOpenSpans(endOfPiece(spans, mode));
    const loaded = isPiece ? (trace.spans.slice(0, trace.count) as LiveSpan[]) : undefined;
    engine.settle(graph, this, isPiece);
    this.engine = this.usual;
    return loaded;
  }

  traceId(): string {
    return this.id;
  }

  spanId(row: number): string {
    return (this.engine.trace.spans[row] as LiveSpan).id;
  }

  /** False if the engine is too small. */
  private load(spans: readonly LiveSpan[], mode: Mode): boolean {
    const { trace } = this.engine;
    trace.clear(spans.length + 1);
    this.isPiece = false;
    for (let i = 0; i < spans.length; i++) {
      const span = spans[i];
      const { parent } = span;
      if (parent !== undefined && !this.isLoaded(parent) && !this.loadAncestors(span, mode)) return false;
      if (trace.count === trace.capacity) return false;
      if (span.flags & OPEN || span.carry !== undefined || span.subtree !== undefined) this.isPiece = true;
      const flags = span.flags & OPEN ? flagsOfOpen(span, mode) : span.flags;
      // A child that was reported before its parent has brought that parent along already.
      if (this.isLoaded(span)) trace.flags[span.row] = flags;
      else span.row = trace.add(span, parent?.row ?? NONE, flags, span.start, span.duration);
      trace.allFlags |= flags;
    }
    return true;
  }

  private isLoaded(span: LiveSpan): boolean {
    const { trace } = this.engine;
    return span.row < trace.count && trace.spans[span.row] === span;
  }

  private loadAncestors(span: LiveSpan, mode: Mode): boolean {
    const { trace } = this.engine;
    const waits = (above: LiveSpan): boolean =>
      isForeign(above) && mode.previewAtMs === undefined && (mode.awaitOtherThreads || (above.flags & OPEN) !== 0);
    const chain: LiveSpan[] = [];
    let top = span.parent;
    for (; top && !this.isLoaded(top); top = waits(top) ? undefined : top.parent) chain.push(top);
    if (trace.count + chain.length > trace.capacity) return false;
    for (let parent = top?.row ?? NONE, above = chain.pop(); above; above = chain.pop()) {
      let flags = (above.flags & ~OPEN) | PATH_ONLY;
      if (above.flags & PLACEHOLDER) {
        if (waits(above)) flags = (flags & ~(ORPHAN | OTHER_THREAD)) | PATH_PENDING;
        else if (above.flags & OPEN) flags |= flagsOfOpen(above, mode) & (UNFINISHED | PATH_PENDING);
      } else if (above.flags & LET_GO && above.flags & OPEN && above.trace === span.trace) {
        flags = mode.previewAtMs === undefined ? above.flags : above.flags | PATH_ONLY;
      } else if (isAwaited(above) && mode.previewAtMs !== undefined) {
        flags = flagsOfOpen(above, mode) | PATH_ONLY;
      } else if (isAwaited(above) && above.thread === this.thread && !mode.usePresentLabels) {
        flags |= PATH_PENDING;
      }
      // A request from another process has a placeholder and nothing else that is unusual.
      this.isPiece ||= flags !== (above.flags | PATH_ONLY) || !(flags & PLACEHOLDER);
      parent = above.row = trace.add(
        above,
        parent,
        flags,
        above.start,
        above.flags & OPEN ? Number.NaN : above.duration,
      );
    }
    return true;
  }
}

function flagsOfOpen(span: LiveSpan, { previewAtMs, finalBeforeMs = Number.NaN, usePresentLabels }: Mode): number {
  const isYoung = isAwaited(span) && span.clockMs > finalBeforeMs;
  if (previewAtMs !== undefined) return (span.flags & ~OPEN) | UNFINISHED | (isYoung ? PATH_PENDING : 0);
  return usePresentLabels || span.flags & LET_GO ? span.flags : span.flags | PATH_PENDING;
}

/** The latest time that the spans tell of. It is not the present, since their times may be given. */
function endOfPiece(spans: readonly LiveSpan[], { previewAtMs }: Mode): number {
  let end = Number.NEGATIVE_INFINITY;
  for (const span of spans) {
    const soFar = previewAtMs === undefined ? 0 : timeSoFar(span, previewAtMs);
    end = Math.max(end, span.start + (span.flags & OPEN ? soFar : span.duration), span.carry?.until ?? end);
  }
  return end;
}
