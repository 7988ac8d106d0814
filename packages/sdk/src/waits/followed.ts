import type { SourceFrame } from '#core/details';
import { sourceKey } from '#core/details';
import { DROPPED, HIDDEN, OPEN, PATH_ONLY, PLACEHOLDER } from '#core/engine';
import { type Stretch, TimedRequest, type TimedSpan } from '#core/waits';
import type { SpanInternals } from '../otel.ts';
import { isTop, kindOf, type LiveSpan } from '../recorder/live-span.ts';
import { SpanMap } from '../recorder/span-map.ts';
import { keyOf } from '../sources/selection.ts';

/** A request is judged by this many of its trace's last spans, and remembers this many wakes. */
const MAX_SPANS = 1000;
const MAX_WAKES = 100;

/** One callback from the event loop, with the promise jobs and ticks that follow it. */
export interface Turn {
  readonly number: number;
  /** The socket that it has read from, if that is what began it. */
  readonly connection: Connection | undefined;
  /** The span in which that socket was opened. Its callbacks have that context, whichever request they serve. */
  readonly opener?: LiveSpan;
  /** The last call to end in it, and the last request whose code ran. */
  ended?: Ended;
  ran?: Followed;
  /** How many requests have gone on in it because of another. */
  woken: number;
}

export interface Connection {
  readonly number: number;
  last?: Ended;
}

export interface Ended {
  readonly call: LiveSpan;
  readonly request: Followed;
  readonly turn: Turn;
  readonly atMs: number;
}

/** A job of libuv's thread pool that was ahead of a request's. */
export interface JobAhead extends Stretch {
  readonly request: Followed | undefined;
  readonly frames: readonly SourceFrame[] | undefined;
}

/** A stretch in which none of a request's code ran, and what ended it. */
export interface Wake extends Stretch {
  /**
   * - `handover`: another request's code let it go on.
   * - `connection`: its call was answered on a socket that had served another's after the call began.
   * - `limiter`: its task was started by another request, in that one's context.
   */
  readonly cause: 'timer' | 'threadpool' | 'handover' | 'connection' | 'limiter' | 'unknown';
  readonly turn: Turn;
  /** Where it awaited. Only a watched request has these. */
  frames?: readonly SourceFrame[];
  /** The request that let it go on, and the call of that one's that had just ended. */
  readonly by?: Followed;
  readonly call?: LiveSpan;
  /** The package that resolved its promise, or set its timer. Empty for the application, and undefined if no code did. */
  readonly resolver?: string;
  /** The span that waited, where that is known. */
  readonly span?: LiveSpan;
  readonly jobs?: readonly JobAhead[];
  /** The request has since let another go on, which had been waiting with it. */
  isPassedOn?: boolean;
}

export interface SeenSpan extends TimedSpan {
  readonly live: LiveSpan;
}

/** What has been seen of a call beyond its span. */
export interface CallNotes {
  connection?: number;
  /** The instrumentation that made it. */
  driver?: string;
  /** The number of a turn. The turn itself would keep alive the request before, and that the one before it. */
  startedIn?: number;
  /** The call that had just ended when it started, if it has that one's context, or that of its socket. */
  after?: LiveSpan;
  /** The request that it was really made for. */
  borrower?: Followed;
}

/** On the monotonic clock. NaN while the span is open. */
export const endMsOf = (span: LiveSpan): number => span.clockMs + span.duration / 1e6;

export const callNotes = new SpanMap<CallNotes>();

/** A request while the hooks are on, whether or not it is of the sample: any may turn out to hold up one that is. */
export class Followed {
  readonly top: LiveSpan;
  /** The hooks stay on for it, so that all its waits are seen. */
  isSampled = false;
  /** How many requests it stands for. */
  weight = 1;
  /** It has lines too. */
  isWatched = false;
  isUnlinked = false;
  /** On the monotonic clock: when its code last ran, and when it last started a span. */
  ranMs: number;
  startedMs = 0;
  /** Oldest first. */
  wakes: Wake[] = [];
  /** The last turn in which its code ran, and the last in which one of its calls ended. */
  ranIn: Turn | undefined;
  endedIn: Turn | undefined;
  /** Set when other code resolves one of its promises while it stands still. */
  resolved:
    | { readonly turn: Turn; readonly by: Followed | undefined; readonly resolver: string | undefined }
    | undefined;
  /** The lines at which it has awaited a promise of another request's. */
  readonly gates = new Set<SourceFrame>();
  /** The async ids of the promises that it has made. */
  readonly promises: number[] = [];
  /** Its calls that lie under another request. */
  borrowed: LiveSpan[] = [];
  /** Its trace's list as it was at its end, since the trace lets go of that when it is settled. */
  spans: readonly LiveSpan[] | undefined;
  /** The SDK's span, which `top` lets go of. */
  private readonly source: SpanInternals | undefined;
  private key: string | undefined;
  private finished: TimedRequest | undefined;

  constructor(top: LiveSpan, ranMs: number) {
    this.top = top;
    this.source = top.source;
    this.ranMs = ranMs;
  }

  get isOpen(): boolean {
    return this.spans === undefined && (this.top.flags & OPEN) !== 0;
  }

  /** What stands in for its route, which is not known until its end. */
  get route(): string {
    this.key ??= this.source ? keyOf(this.source) : this.top.label;
    return this.key;
  }

  /** Lets go of other requests, which point to earlier ones, without end. */
  unlink(): void {
    this.isUnlinked = true;
    this.wakes = [];
    this.borrowed = [];
    this.ranIn = this.endedIn = this.resolved = this.finished = undefined;
  }

  addWake(wake: Wake): void {
    if (this.wakes.push(wake) > MAX_WAKES) this.wakes.shift();
  }

  /** `describe` brings an open span's label and facts up to date. */
  timed(nowMs: number, describe: (span: LiveSpan) => void): TimedRequest {
    if (this.finished) return this.finished;
    const seen = new Map<LiveSpan, SeenSpan>();
    const see = (live: LiveSpan, parent: TimedSpan | undefined): SeenSpan => {
      const isOpen = Number.isNaN(live.duration + 0);
      if (isOpen) describe(live);
      // A call has its connection only from the end of its wait for that.
      const waited = this.wakes.find(({ span, cause }) => span === live && cause === 'connection');
      return {
        ...{ live, parent, label: live.label, kind: kindOf(live), facts: live.facts },
        from: waited?.until ?? live.clockMs,
        until: isOpen ? nowMs : endMsOf(live),
        isShown: !(live.flags & (HIDDEN | DROPPED)),
        connection: callNotes.get(live)?.connection,
      };
    };
    const withAncestors = (live: LiveSpan | undefined): SeenSpan | undefined =>
      live && !(live.flags & PLACEHOLDER) ? see(live, withAncestors(live.parent)) : undefined;
    seen.set(this.top, withAncestors(this.top) as SeenSpan);
    for (const live of (this.spans ?? this.top.trace.spans).slice(-MAX_SPANS)) {
      const parent = live.parent && seen.get(live.parent);
      const isOwn = parent && !isTop(live) && !(live.flags & PATH_ONLY) && !callNotes.get(live)?.borrower;
      if (isOwn) seen.set(live, see(live, parent));
    }
    const spans = [...seen.values()];
    for (const call of this.borrowed)
      spans.push(
        see(
          call,
          spans.findLast(({ from, until }) => from <= call.clockMs && until > call.clockMs),
        ),
      );
    const pauses = this.wakes.map(({ from, until, cause, frames }) => ({
      from,
      until,
      isTimer: cause === 'timer',
      source: frames && sourceKey(frames),
    }));
    const request = new TimedRequest(spans, !this.isOpen, pauses);
    if (!this.isOpen) this.finished = request;
    return request;
  }
}
