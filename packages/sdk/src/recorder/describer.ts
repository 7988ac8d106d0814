import {
  boundLabel,
  type CountName,
  createLabeller,
  type Labeller,
  PLAIN_SITE,
  Rewriter,
  type Rules,
  type Site,
  serviceOf,
  siteOf,
  textOf,
} from '#core';
import type { Settings } from '#settings';
import type { SpanLike } from '../otel.ts';
import { DROPPED, FLAT, HIDDEN } from './flags.ts';
import type { Frame } from './frame.ts';

/** The attribute that gives one span another scope than the run's: `tree`, `flat`, `timeline` or `flat_timeline`. */
export const SCOPE_ATTRIBUTE = 'timemory.scope';

const SCOPES = new Map<unknown, Scope>([
  ['tree', { flat: false, timeline: false }],
  ['flat', { flat: true, timeline: false }],
  ['timeline', { flat: false, timeline: true }],
  ['flat_timeline', { flat: true, timeline: true }],
]);

interface Scope {
  readonly flat: boolean;
  readonly timeline: boolean;
}

export interface DescriberHost {
  count(name: CountName): void;
  fail(error: unknown): void;
}

/** Decides from a span what its frame is called, and where it goes: label, rules and scope. */
export class Describer {
  readonly rules: Rules;
  private readonly host: DescriberHost;
  private readonly labeller: Labeller;
  private readonly rewriter: Rewriter | undefined;
  private readonly scope: Scope;
  private readonly thread: number;
  private readonly site: Site;
  private calls = 0;
  private resource: object | undefined;
  private service = '';

  constructor(settings: Settings, thread: number, byThread: boolean, host: DescriberHost) {
    this.host = host;
    this.labeller = createLabeller(settings.label);
    this.rewriter = Rewriter.of(settings);
    this.rules = {
      label: this.labeller.description,
      selfTime: 'same-thread',
      rewrite: this.rewriter?.description ?? '',
    };
    this.scope = { flat: settings.flatProfile, timeline: settings.timelineProfile };
    this.thread = thread;
    this.site = siteOf(PLAIN_SITE, { thread: byThread ? thread : 0 });
  }

  start(frame: Frame, span: SpanLike): void {
    if (span.resource !== this.resource) {
      this.service = boundLabel(serviceOf(span));
      // Until its detectors have finished, a resource may still learn its service name.
      this.resource = (span.resource as { asyncAttributesPending?: boolean }).asyncAttributesPending
        ? undefined
        : span.resource;
    }
    frame.service = this.service;
    frame.thread = this.thread;
    frame.site = this.site;
    // timemory numbers calls in order of start.
    if (this.scope.timeline) this.applyScope(frame, span);
  }

  /** Never throws. Only a `final` description counts what went wrong, since an open span may lack what it needs. */
  describe(frame: Frame, span: SpanLike, final: boolean): void {
    const whole = this.labelOf(span, final);
    let label = boundLabel(whole);
    if (final && label !== whole) this.host.count('cutLabels');
    frame.flags &= ~(HIDDEN | DROPPED);
    if (this.rewriter) {
      const rewritten = this.rewriter.apply(label);
      label = boundLabel(rewritten.label);
      if (rewritten.action !== 'keep') frame.flags |= rewritten.action === 'hide' ? HIDDEN : DROPPED;
    }
    frame.label = label;
    this.applyScope(frame, span);
  }

  private labelOf(span: SpanLike, final: boolean): string {
    try {
      return this.labeller.label(span);
    } catch (error) {
      if (final) this.host.fail(error);
      return typeof span.name === 'object' ? '' : textOf(span.name);
    }
  }

  private applyScope(frame: Frame, span: SpanLike): void {
    const named = span.attributes[SCOPE_ATTRIBUTE];
    const { flat, timeline } = (named !== undefined && SCOPES.get(named)) || this.scope;
    if (flat === frame.site.flat && timeline === frame.site.call > 0) return;
    frame.flags = flat ? frame.flags | FLAT : frame.flags & ~FLAT;
    const call = timeline ? frame.site.call || ++this.calls : 0;
    frame.site = siteOf(this.site, { flat, call, thread: timeline ? this.thread : undefined });
  }
}
