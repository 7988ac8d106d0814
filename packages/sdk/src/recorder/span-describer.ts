import { boundLabel, nameOf, PLAIN_SITE, type Rules, type Site, serviceOf, siteOf } from '#core';
import { withFacts } from '#core/details';
import { DESCRIBED, Describer, FLAT, TIMELINE } from '#core/engine';
import type { Settings } from '#settings';
import type { SpanLike } from '../otel.ts';
import { exceptionTypeOf } from './failure.ts';
import type { LiveSpan, Origin } from './live-span.ts';

/** The site of a thread's spans. A timeline's calls are numbered by thread, so those always keep theirs. */
export function siteFor(thread: number, byThread: boolean, flags: number, call: number): Site {
  return siteOf(PLAIN_SITE, { thread: byThread || call > 0 ? thread : 0, flat: (flags & FLAT) !== 0, call });
}

/** A root keeps the value that an earlier piece of its trace gave it. */
function withEarlierSegment(span: LiveSpan, facts: LiveSpan['facts']): LiveSpan['facts'] {
  const segment = span.facts?.segment;
  return segment === undefined ? facts : withFacts(facts, { segment });
}

/** Reads from the SDK's span what a live span is called, and where its node goes. */
export class SpanDescriber {
  readonly rules: Rules;
  private readonly describer: Describer;
  private readonly onError: (error: unknown) => void;
  private readonly thread: number;
  private readonly byThread: boolean;
  private readonly site: Site;
  private readonly isTimeline: boolean;
  private calls = 0;
  private resource: object | undefined;
  private origin: Origin;

  constructor(settings: Settings, thread: number, byThread: boolean, onError: (error: unknown) => void) {
    this.describer = new Describer(settings);
    this.rules = this.describer.rules('same-thread');
    this.onError = onError;
    this.thread = thread;
    this.byThread = byThread;
    this.site = siteFor(thread, byThread, 0, 0);
    this.origin = { site: this.site, service: '', thread };
    this.isTimeline = settings.timelineProfile;
  }

  originOf(source: SpanLike): Origin {
    if (source.resource !== this.resource) this.readResource(source);
    return this.origin;
  }

  start(span: LiveSpan, source: SpanLike): void {
    // timemory numbers calls in order of start.
    if (this.isTimeline) this.applyScope(span, this.describer.flagsOf(source.attributes, source.kind));
  }

  /** Only a `final` naming reports a label function that throws, since an open span may lack what it needs. */
  name(span: LiveSpan, source: SpanLike, final: boolean): void {
    const flags = this.describer.flagsOf(source.attributes, source.kind);
    span.flags = (span.flags & ~DESCRIBED) | flags;
    this.describer.applyRules(this.labelOf(source, final), span);
    if (flags & (FLAT | TIMELINE) || span.site !== this.site) this.applyScope(span, flags);
  }

  /** Gives the span its name and its facts. */
  describe(span: LiveSpan, source: SpanLike, final: boolean): void {
    this.name(span, source, final);
    const facts = this.describer.facts.read(source.attributes, source.kind, exceptionTypeOf(source));
    span.facts = span.carry === undefined ? facts : withEarlierSegment(span, facts);
    if (span.addedFacts !== undefined) span.facts = withFacts(span.facts, span.addedFacts);
  }

  private readResource(source: SpanLike): void {
    this.origin = { site: this.site, service: boundLabel(serviceOf(source)), thread: this.thread };
    // Until its detectors have finished, a resource may still learn its service name.
    const { asyncAttributesPending } = source.resource as { asyncAttributesPending?: boolean };
    this.resource = asyncAttributesPending ? undefined : source.resource;
  }

  private labelOf(source: SpanLike, final: boolean): string {
    try {
      return this.describer.labeller.label(source);
    } catch (error) {
      return this.nameAfter(error, source, final);
    }
  }

  private nameAfter(error: unknown, source: SpanLike, final: boolean): string {
    if (final) this.onError(error);
    return typeof source.name === 'object' ? '' : nameOf(source);
  }

  private applyScope(span: LiveSpan, flags: number): void {
    const call = flags & TIMELINE ? span.site.call || ++this.calls : 0;
    span.site = siteFor(this.thread, this.byThread, flags, call);
  }
}
