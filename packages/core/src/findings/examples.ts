import type { CallNode } from '../call-node.ts';
import { type KeptSpan, type KeptTrace, requestsLike } from '../kept-traces.ts';
import { withoutIndexes } from '../label.ts';
import { bandOf } from '../latency.ts';
import { groupBy } from '../lists.ts';
import type { Subject } from './calls.ts';
import { childrenOf, isOperation, rootOf } from './nodes.ts';

/** A span of a kept trace, with its path and its place in time. */
export interface Step {
  readonly span: KeptSpan;
  /** Undefined if a cap has folded its path. */
  readonly node: CallNode | undefined;
  readonly start: number;
  readonly end: number;
  /** The spans that it waited for, in order of start. Those need not be its children, which may outlast it. */
  readonly awaited: Step[];
}

/** One real request or job, which stands for those of about its duration. */
export interface Example {
  readonly trace: KeptTrace;
  readonly top: Step;
  /** The top, and all that it waited for at any depth. */
  readonly steps: readonly Step[];
  /** How many requests it stands for. */
  readonly weight: number;
}

/** Starts may be rounded down to a whole millisecond, so a span may seem to end that much after one that waited for it. */
export const slackOf = ({ span }: Step): number => Math.max(span.duration / 10, Math.min(1e6, span.duration / 2));

/** The path and the call of a step. Undefined if a cap has folded its path. */
export const subjectOf = (step: Step | undefined): Subject | undefined =>
  step?.node && { node: step.node, key: step.span.detail };

export const isStepOf = (step: Step, { node, key }: Subject): boolean => step.node === node && step.span.detail === key;

/** The runs of a path in its root's kept traces. An operation's run is its whole request. */
export function examplesOf(path: CallNode): Example[] {
  const root = rootOf(path);
  const traces = root.kept?.list() ?? [];
  const byLabel = new Map<CallNode | undefined, Map<string, CallNode>>();
  const childOf = (node: CallNode | undefined, label: string): CallNode | undefined => {
    if (node && !byLabel.has(node)) byLabel.set(node, new Map(childrenOf(node).map((child) => [child.label, child])));
    return byLabel.get(node)?.get(label);
  };
  return traces.flatMap((trace, i) => {
    // A failed trace may share its band with a slower one, which stands for that band.
    const isSecond = i > 0 && bandOf(traces[i - 1].spans[0].duration) === bandOf(trace.spans[0].duration);
    const steps: Step[] = [];
    for (const span of trace.spans) {
      const { parent, label, start = Number.NaN, duration } = span;
      const node = parent < 0 ? root : childOf(steps[parent].node, label);
      const step: Step = { span, node, start, end: start + duration, awaited: [] };
      let waiter = steps[parent];
      while (waiter && !(step.end - waiter.end <= slackOf(step) && step.end >= waiter.start - 1e6)) {
        waiter = steps[waiter.span.parent];
      }
      // Nothing waits for a job, though it may end in time.
      if (node !== path || isOperation(path)) waiter?.awaited.push(step);
      steps.push(step);
    }
    for (const { awaited } of steps) awaited.sort((a, b) => a.start - b.start || a.end - b.end);
    shareBatches(steps);
    const runs = steps.filter(({ node }) => node === path);
    const tops = isOperation(path) && runs.length > 0 ? [steps[0]] : runs;
    const weight = isSecond ? 1 : Math.max(1, requestsLike(root, trace));
    return tops.map((top) => ({ trace, top, steps: [...allBelow(top, new Set())], weight }));
  });
}

/** A batch, as DataLoader's, lies under the first span that asked. Its namesakes that idle until it ends wait for it too. */
function shareBatches(steps: readonly Step[]): void {
  for (const namesakes of groupBy(steps, ({ span }) => withoutIndexes(span.label))) {
    const batches = namesakes.flatMap(({ awaited }) => awaited.at(-1) ?? []);
    for (const step of batches.length > 0 ? namesakes : []) {
      const fills = (batch: Step): boolean =>
        batch.start >= step.start &&
        Math.abs(step.end - batch.end) <= slackOf(batch) &&
        !allBelow(batch, new Set()).has(step);
      const batch = step.awaited.length === 0 && step.span.detail === undefined && batches.find(fills);
      if (batch) step.awaited.push(batch);
    }
  }
}

function allBelow(step: Step, steps: Set<Step>): Set<Step> {
  steps.add(step);
  for (const each of step.awaited) if (!steps.has(each)) allBelow(each, steps);
  return steps;
}
