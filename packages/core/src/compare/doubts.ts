import { InputError } from '../input-error.ts';
import { totalsOf } from '../notes.ts';
import type { Rules } from '../profile.ts';
import { plural } from '../quantity.ts';
import type { PathComparison } from './comparison.ts';
import { isInterleaved, type Side } from './order.ts';
import { median, type Run } from './runs.ts';

const SELF_TIME_RULES: Readonly<Record<string, string>> = {
  'same-thread': 'recorded live',
  all: 'assembled from traces',
  children: "read from timemory's files",
};

const RULES: readonly [keyof Rules, (rule: string) => string, consequence: string][] = [
  ['label', (rule) => `the label rule "${rule}"`, 'their paths do not correspond. Record both with the same label'],
  [
    'selfTime',
    (rule) =>
      `the self-time rule "${rule}" (${Object.hasOwn(SELF_TIME_RULES, rule) ? SELF_TIME_RULES[rule] : 'of several inputs'})`,
    'their self times mean different things. Compare inputs of one kind',
  ],
  [
    'rewrite',
    (rule) => (rule === '' ? 'no rename, hide or drop rule' : `the rules (${rule})`),
    'their labels and self times do not correspond. Record both under the same rules',
  ],
];

/** Throws an InputError for runs whose differences would not be the program's. */
export function refuseIncomparable(runs: readonly Run[]): void {
  const empty = runs.find(({ profile }) => profile.tree.nodes.every(({ wall, others }) => !wall && !others));
  if (empty) {
    throw new InputError(
      `${empty.name} has no finished span, so there is nothing to judge. Check that it is instrumented`,
    );
  }
  const damaged = runs.find(({ profile }) => profile.counts.damagedLines > 0);
  if (damaged) {
    const lines = plural(damaged.profile.counts.damagedLines, 'damaged line');
    throw new InputError(
      `${damaged.name} lost spans in ${lines}, and they could change the verdict. Mend or remove those lines, or record it again`,
    );
  }
  const [first] = runs;
  for (const [name, describe, consequence] of RULES) {
    const other = runs.find(({ profile }) => profile.rules[name] !== first.profile.rules[name]);
    if (!other) continue;
    const [a, b] = [first, other].map((run) => `${run.name} has ${describe(run.profile.rules[name] ?? '')}`);
    throw new InputError(`${a}, but ${b}, so ${consequence}`);
  }
}

/** A run that is given twice would make its side look steadier than it is. */
export function withoutRepeats(runs: readonly Run[], warnings: string[]): Run[] {
  const seen = new Map<string, Run>();
  for (const run of runs) {
    const identity = JSON.stringify(run.profile.sources);
    const earlier = seen.get(identity);
    if (earlier) warnings.push(`${run.name} is the same run as ${earlier.name}, and counts once.`);
    else seen.set(identity, run);
  }
  return [...seen.values()];
}

/** The common change, if nearly all the paths that matter lie nearer to it than to no change. */
function commonChange(paths: readonly PathComparison[], threshold: number): number | undefined {
  const whole = paths.reduce((sum, { weight }) => sum + weight, 0);
  const logs = paths
    .filter(({ status, own, weight }) => status === 'common' && (own.verdict !== 'not judged' || weight > whole / 100))
    .map(({ own }) => Math.log1p(own.change ?? Number.NaN))
    .filter(Number.isFinite);
  const centre = median(logs);
  const alike = logs.filter((log) => log / centre > 0.5 && log / centre < 2);
  const change = Math.expm1(centre);
  return logs.length >= 3 && alike.length >= 0.8 * logs.length && Math.abs(change) > threshold ? change : undefined;
}

/** Signs that the machine changed between the sides. */
export function doubtsOfMachine(
  order: readonly Side[] | undefined,
  paths: readonly PathComparison[],
  threshold: number,
): string[] {
  const doubts: string[] = [];
  if (order && !isInterleaved(order)) {
    doubts.push(
      'The runs were not interleaved, so a change in the machine looks like one in the program. Prefer --run.',
    );
  }
  const common = commonChange(paths, threshold);
  if (common !== undefined) {
    const [amount, machine] = [Math.round(100 * Math.abs(common)), common > 0 ? 'slower' : 'faster'];
    doubts.push(`Nearly every path moved alike, by about ${amount}%, as on a ${machine} machine.`);
  }
  return doubts;
}

/** Signs that the two sides' paths do not correspond. */
export function doubtsOfPaths(runs: readonly Run[], paths: readonly PathComparison[]): string[] {
  const doubts: string[] = [];
  if (paths.every(({ status }) => status !== 'common')) doubts.push('The two sides have no path in common.');
  const folded = runs.filter(({ profile }) => totalsOf(profile).folded > 0).length;
  if (folded > 0) {
    doubts.push(
      `${plural(folded, 'run')} folded spans into (other), so paths may seem new or removed. Raise --max-nodes.`,
    );
  }
  return doubts;
}
