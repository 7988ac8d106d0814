import type { Rule } from '../rule.ts';
import { background } from './background.ts';
import { blocking } from './blocking.ts';
import { bottleneck } from './bottleneck.ts';
import { duplicate } from './duplicate.ts';
import { errors } from './errors.ts';
import { gap } from './gap.ts';
import { repeated } from './repeated.ts';
import { retry } from './retry.ts';
import { segment } from './segment.ts';
import { series } from './series.ts';
import { tail } from './tail.ts';
import { wait } from './wait.ts';

const byKind = <Kind extends string>(rules: Record<Kind, Rule>): Readonly<Record<Kind, Rule>> => rules;

/** The kinds of finding. A new one is a file in this folder, and a line here. */
export const RULES = byKind({
  repeated,
  duplicate,
  retry,
  series,
  bottleneck,
  tail,
  segment,
  gap,
  background,
  errors,
  blocking,
  wait,
});

export type FindingKind = keyof typeof RULES;
export const FINDING_KINDS = Object.keys(RULES) as FindingKind[];
