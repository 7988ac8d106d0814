// A stack that is taken when a span starts often holds no frame of the application, since a driver starts its span from
// a callback. So each async resource that a watched request makes takes the application's frames from its own stack, or
// else inherits those of the resource that made it, and a span does the same.
import { executionAsyncResource } from 'node:async_hooks';
import type { SourceFrame } from '#core/details';
import { callSites } from '#host/runtime';
import type { Bounds, Frames, Reading, StackReader } from './stacks.ts';

/** Taking a stack costs about a microsecond per frame, so a deep one is taken only if a shallow one cannot tell. */
const USUAL_FRAMES = 18;
const MOST_FRAMES = 120;
/** Resources that serve one request after another. What their callbacks do does not go on from where they were made. */
const CONNECTIONS = /^(TCP|TLS|PIPE|UDP|HTTP|JSSTREAM|MESSAGEPORT)/;

type Hook = (...call: never[]) => unknown;

/**
 * A call has ended in the running callback, and what its request does next in there goes on from it. That is how a pool
 * hands a connection over, on top of the frames of whoever gave it back.
 */
interface Handover {
  readonly resource: object;
  readonly frames: Frames | undefined;
  readonly beneath: readonly SourceFrame[];
}

/** Follows the application's place through one request. */
export class Watch {
  /** How many stacks it has taken. */
  stacks = 0;
  handover: Handover | undefined;
  private readonly reader: StackReader;
  /** The request's own resources. The stack of any other may hold the frames of another request. */
  private readonly resources = new WeakMap<object, Frames | undefined>();

  constructor(reader: StackReader) {
    this.reader = reader;
  }

  /** Where the application was when the request made this resource, such as a promise that it awaits. */
  framesOf(resource: object): Frames | undefined {
    return this.resources.get(resource);
  }

  /** Says that the running callback is the request's own, as the one in which it starts is. */
  claimCallback(): void {
    this.resources.set(executionAsyncResource(), undefined);
  }

  /** `above` is the function that Node has called. */
  addResource(resource: object, type: string, above: Hook): void {
    const isOfPromise = type === 'PROMISE';
    this.resources.set(
      resource,
      !isOfPromise && CONNECTIONS.test(type) ? undefined : this.here(above, isOfPromise).frames,
    );
  }

  /** Where the application is now. */
  here(above: Hook, isOfPromise = false): Pick<Reading, 'frames' | 'isDirect'> {
    const resource = executionAsyncResource();
    const handover = this.handover?.resource === resource ? this.handover : undefined;
    const isShared = !handover && !this.resources.has(resource);
    const reading = this.read(above, { limit: USUAL_FRAMES, isOfPromise, isShared, beneath: handover?.beneath });
    const { frames, isHandler, isCut } = reading;
    if (frames?.isApplication || isHandler || isCut) return reading;
    const inherited = handover ? handover.frames : this.resources.get(resource);
    return { frames: inherited?.isApplication ? inherited : (frames ?? inherited), isDirect: false };
  }

  /** For the end of an outgoing call that was made from `frames`. */
  handOver(frames: Frames | undefined, above: Hook): void {
    const beneath = this.reader.runningIn(callSites(MOST_FRAMES, above));
    this.handover = { resource: executionAsyncResource(), frames, beneath };
  }

  private read(above: Hook, bounds: Bounds): Reading {
    this.stacks++;
    const reading = this.reader.read(callSites(bounds.limit, above), bounds);
    // A caller of the innermost frame is worth a second look too: it may be the loop.
    const wantsMore = reading.isCut && !(reading.frames?.isApplication && reading.frames.list.length > 1);
    return wantsMore && bounds.limit < MOST_FRAMES ? this.read(above, { ...bounds, limit: MOST_FRAMES }) : reading;
  }
}
