import { FactReader } from '../details/fact-reader.ts';
import type { FactSettings } from '../details/facts.ts';
import { boundLabel, type LabelledSpan, MAX_LABEL_LENGTH } from '../label.ts';
import { createLabeller, type Labeller, type LabelSetting } from '../labeller.ts';
import type { Rules } from '../profile.ts';
import { type RewriteRules, Rewriter } from '../rewrite.ts';
import { CUT_LABEL, DROPPED, FLAT, HIDDEN, HTTP_SERVER, ROUTED, SERVER, TIMELINE } from './flags.ts';

export interface DescriberSettings extends RewriteRules, FactSettings {
  readonly label: LabelSetting | undefined;
  readonly flatProfile: boolean;
  readonly timelineProfile: boolean;
}

/** The attribute that gives one span another scope than the run's. */
export const SCOPE_ATTRIBUTE = 'timemory.scope';
const SCOPES = new Map<unknown, number>([
  ['tree', 0],
  ['flat', FLAT],
  ['timeline', TIMELINE],
  ['flat_timeline', FLAT | TIMELINE],
]);
/** The attributes that `flagsOf` reads on a server span. */
export const SERVER_ATTRIBUTES = ['http.route', 'http.request.method', 'http.method'];
const ACTIONS = { keep: 0, hide: HIDDEN, drop: DROPPED };

/** The flags that a describer decides. */
export const DESCRIBED = HIDDEN | DROPPED | CUT_LABEL | FLAT | TIMELINE | HTTP_SERVER | ROUTED;

/** Applies the user's settings to a span, live or finished: its label, the rules, its scope and its facts. */
export class Describer {
  readonly labeller: Labeller;
  readonly facts: FactReader;
  private readonly by: string | undefined;
  private readonly rewriter: Rewriter | undefined;
  private readonly scope: number;

  constructor(settings: DescriberSettings) {
    this.labeller = createLabeller(settings.label);
    this.facts = new FactReader(settings);
    this.by = settings.by;
    this.rewriter = Rewriter.of(settings);
    this.scope = (settings.flatProfile ? FLAT : 0) | (settings.timelineProfile ? TIMELINE : 0);
  }

  rules(selfTime: Rules['selfTime']): Rules {
    const rules = { label: this.labeller.description, selfTime, rewrite: this.rewriter?.description ?? '' };
    return this.by === undefined ? rules : { ...rules, by: this.by };
  }

  /** Gives the target the labeller's text as the limit and the rules leave it, and adds the flags for what they did. */
  applyRules(original: string, target: { label: string; flags: number }): void {
    if (this.rewriter === undefined && original.length <= MAX_LABEL_LENGTH) target.label = original;
    else this.rewrite(original, target);
  }

  /** The flags that come from a span's attributes. */
  flagsOf(attributes: LabelledSpan['attributes'], kind: number): number {
    const named = attributes[SCOPE_ATTRIBUTE];
    const scope = named === undefined ? this.scope : (SCOPES.get(named) ?? this.scope);
    return kind === SERVER ? scope | serverFlagsOf(attributes) : scope;
  }

  private rewrite(original: string, target: { label: string; flags: number }): void {
    let label = boundLabel(original);
    if (label !== original) target.flags |= CUT_LABEL;
    if (this.rewriter) {
      const rewritten = this.rewriter.apply(label);
      label = boundLabel(rewritten.label);
      target.flags |= ACTIONS[rewritten.action] | (label === rewritten.label ? 0 : CUT_LABEL);
    }
    target.label = label;
  }
}

function serverFlagsOf(attributes: LabelledSpan['attributes']): number {
  if ((attributes['http.request.method'] ?? attributes['http.method']) === undefined) return 0;
  return HTTP_SERVER | (attributes['http.route'] === undefined ? 0 : ROUTED);
}
