// What the samples of `--cpu` add to a finding.
import type { SourceFrame } from '../details/source.ts';
import { behindOf } from '../functions/costs.ts';
import { frameText, GARBAGE_COLLECTOR, isApplications, OTHER_FUNCTIONS } from '../functions/frame.ts';
import { fillerOf, type MainFunction, sampledTimeOf } from '../functions/main-function.ts';
import { sumOf } from '../lists.ts';
import type { CallProfile } from '../profile.ts';
import type { Draft } from './rule.ts';
import type { Unit } from './unit.ts';
import { shortened } from './wording.ts';

/** Of a finding's cost: the time behind other requests from which that is mentioned, and from which it is the cause. */
const NOTABLY_BEHIND = 0.2;
export const MOSTLY_BEHIND = 0.5;
/** From this share of busy time, requests queue for the loop even where none holds it for long. */
const CROWDED_LOOP = 0.6;

/** What filled a span's own time: one function, many, a wait for the event loop, or some other wait. */
export type Filling =
  | { readonly by: 'function'; readonly main: MainFunction }
  | { readonly by: 'functions' }
  | { readonly by: 'loop'; readonly sampled: number; readonly busyShare: number }
  | { readonly by: 'waiting'; readonly sampled: number };

export interface Samples {
  /** Of its cost: the time behind other requests that held the event loop, if that is much. Else 0. */
  readonly behind: number;
  readonly filling: Filling | undefined;
}

export const isCode = ({ frame }: MainFunction): boolean =>
  frame.key !== GARBAGE_COLLECTOR.key && frame.key !== OTHER_FUNCTIONS.key;

export function nameOfFunction({ frame, caller }: MainFunction): string {
  return caller ? `${shortened(frame.name)}, called from ${shortened(frameText(caller))}` : shortened(frameText(frame));
}

/** Empty unless the function, or the one that called into Node, is the application's. */
export function framesOfFunction({ frame, caller = frame }: MainFunction): SourceFrame[] {
  const { file, line, name } = caller;
  return isApplications(caller) ? [{ file, line: line || null, function: name || null }] : [];
}

function fillingOf({ node, cost }: Draft, busyShare: number): Filling {
  const main = fillerOf(node.cpu, cost);
  if (main && isCode(main)) return { by: 'function', main };
  const sampled = sampledTimeOf(node.cpu);
  if (sampled > cost / 2) return { by: 'functions' };
  return busyShare < CROWDED_LOOP ? { by: 'waiting', sampled } : { by: 'loop', sampled, busyShare };
}

export function samplesOf({ nodes }: Unit, draft: Draft, busyShare: number): Samples {
  const { node, cost, isOwnTime } = draft;
  // What ended a wait has been seen, but for a lock, which a busy event loop can feign.
  const isSeen = draft.reason !== undefined && draft.reason !== 'lock';
  const behind = isSeen ? 0 : isOwnTime ? (node.cpu?.behind ?? 0) : behindOf(node);
  const filling =
    isOwnTime && !draft.reason && nodes.some(({ cpu }) => cpu?.size) ? fillingOf(draft, busyShare) : undefined;
  return { behind: behind >= NOTABLY_BEHIND * cost ? behind : 0, filling };
}

/** The share of the recording in which the sampled threads ran code. It errs low where some were there for only a part. */
export function busyShareOf({ tree, sources }: CallProfile): number {
  const availableNs = sumOf(
    sources,
    ({ threads, folded = 0, start, end }) => threads * (1 + folded) * (end - start) * 1e6,
  );
  return availableNs > 0 ? Math.min(1, sumOf(tree.nodes, ({ cpu }) => sampledTimeOf(cpu)) / availableNs) : 0;
}
