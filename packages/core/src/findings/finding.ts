import type { CallNode } from '../call-node.ts';
import type { KeptSpan } from '../kept-traces.ts';

export type FindingKind =
  'repeated' | 'series' | 'bottleneck' | 'tail' | 'segment' | 'gap' | 'background' | 'errors' | 'blocking';

/** The report that shows what a finding rests on. */
export interface Evidence {
  readonly view: 'tree' | 'critical' | 'tail' | 'trace' | 'functions';
  /** Labels, as `--focus` takes them. Empty where it needs none. */
  readonly focus: readonly string[];
  /** For the trace view: the id of a kept trace. */
  readonly trace?: string;
  /** For the tail view: the first and last band of the requests that the finding calls slow. */
  readonly slowBands?: readonly [from: number, to: number];
}

/** Something that is worth fixing. Its sentences hold the user's labels as they are, so a writer must escape them. */
export interface Finding {
  readonly kind: FindingKind;
  /** The root's label. With `by`, only a `segment` finding has the value in it. */
  readonly root: string;
  /** The labels from the root down to where the time goes. */
  readonly path: readonly string[];
  readonly detail: string | undefined;
  /** In nanoseconds over all calls: the latency at stake, the time after the root, or the failed requests' time. */
  readonly cost: number;
  /** What was measured. */
  readonly claim: string;
  /** What to try. */
  readonly advice: string;
  readonly evidence: Evidence;
}

/** A finding as its rule gives it. */
export interface Draft extends Pick<Finding, 'kind' | 'cost' | 'claim' | 'advice'> {
  readonly node: CallNode;
  readonly detail?: string;
  /** What a fix could gain, on the scale of `cost`. Findings are ranked by it. */
  readonly gain: number;
  readonly view: Evidence['view'];
  /** For the trace view. Unset: the kept trace that stands for the most of the finding. */
  readonly trace?: string;
  /** How much of `cost` a kept span of its path shows. Unset: each shows as much. */
  readonly amountIn?: (span: KeptSpan, root: KeptSpan) => number;
  readonly slowBands?: Evidence['slowBands'];
  /** The evidence lies in other routes too. */
  readonly isUnfocused?: boolean;
}
