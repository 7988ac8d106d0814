import { InputError } from '../input-error.ts';
import { totalsOf } from '../notes.ts';
import type { Rules } from '../profile.ts';
import { formatPercent, plural } from '../quantity.ts';
import type { PathComparison } from './comparison.ts';
import { isInterleaved, type Side } from './order.ts';
import { distinct, listed, MACHINE_FACTS, originOf, shortRevision } from './origin.ts';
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
  [
    'by',
    (rule) => (rule === '' ? 'whole roots' : `roots split by ${rule}`),
    'their paths do not correspond. Record both with the same --by',
  ],
];

/** Equal for runs whose rules let them be compared. */
export const rulesKeyOf = (rules: Rules): string => JSON.stringify(RULES.map(([name]) => rules[name]));

/** Throws an InputError for runs whose differences would not be the program's. */
export function refuseIncomparable(runs: readonly Run[]): void {
  const empty = runs.find(({ profile }) => profile.tree.nodes.every(({ wall, others }) => !wall && !others));
  if (empty) {
    throw new InputError(
      `${empty.name} has no finished span, so there is nothing to judge. A program that sets up no instrumentation needs --instrument, on run or on compare --run`,
    );
  }
  const damaged = runs.find(({ profile }) => profile.counts.damagedLines > 0);
  if (damaged) {
    const lines = plural(damaged.profile.counts.damagedLines, 'damaged line');
    throw new InputError(
      `${damaged.name} lost spans in ${lines}, and they could change the verdict. Mend or remove those lines, or record it again`,
    );
  }
  for (const { profile, name } of runs) {
    const fault = faultOfRules({ name: runs[0].name, rules: runs[0].profile.rules }, { name, rules: profile.rules });
    if (fault) throw new InputError(fault);
  }
}

/** Why two runs cannot be compared, if they cannot. */
export function faultOfRules(...pair: readonly { name: string; rules: Rules }[]): string | undefined {
  const differing = RULES.find(([name]) => pair[0].rules[name] !== pair[1].rules[name]);
  if (!differing) return undefined;
  const [rule, describe, consequence] = differing;
  const [a, b] = pair.map(({ name, rules }) => `${name} has ${describe(rules[rule] ?? '')}`);
  return `${a}, but ${b}, so ${consequence}`;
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

/** Whether a change is of about the same size as another, and so nearer to it than to none. Both are logarithms. */
export const isAlike = (log: number, common: number): boolean => log / common > 0.5 && log / common < 2;

/** The change that nearly all of these have in common, as a fraction, if it is over the threshold. */
export function commonChange(changes: readonly number[], threshold: number): number | undefined {
  const logs = changes.map(Math.log1p).filter(Number.isFinite);
  const centre = median(logs);
  const alike = logs.filter((log) => isAlike(log, centre));
  const change = Math.expm1(centre);
  return logs.length >= 3 && alike.length >= 0.8 * logs.length && Math.abs(change) > threshold ? change : undefined;
}

/** What the runs record of their code and their machines, where that could be behind a difference. */
export function doubtsOfOrigins(base: readonly Run[], head: readonly Run[]): string[] {
  const sides = [base, head].map((runs) => runs.map(originOf));
  const doubts = MACHINE_FACTS.flatMap((fact) => {
    const [ofBase, ofHead] = sides.map((origins) => distinct(origins.map((origin) => origin[fact])));
    if (distinct([...ofBase, ...ofHead]).length < 2) return [];
    const told =
      ofBase.length > 0 && ofHead.length > 0
        ? `The base ran on ${listed(ofBase)}, and the head on ${listed(ofHead)}.`
        : `The runs were made on ${listed([...ofBase, ...ofHead])}.`;
    return `${told} That alone can change the figures.`;
  });
  for (const [i, side] of ['base', 'head'].entries()) {
    const revisions = distinct(sides[i].map(({ revision }) => revision));
    if (revisions.length > 1)
      doubts.push(`The ${side} has runs of several revisions: ${listed(revisions.map(shortRevision))}.`);
  }
  return doubts;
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
  const whole = paths.reduce((sum, { weight }) => sum + weight, 0);
  const changes = paths
    .filter(({ status, own, weight }) => status === 'common' && (own.verdict !== 'not judged' || weight > whole / 100))
    // Per call, since another mix of GraphQL operations also changes all the paths of a root.
    .map(({ own, calls }) => (1 + (own.change ?? Number.NaN)) / (1 + (calls.change ?? 0)) - 1);
  const common = commonChange(changes, threshold);
  // A larger pool makes each query slower, and each request faster.
  const totals = paths.flatMap(({ path, total }) => (path.length === 1 && total?.change) || []);
  if (common !== undefined && !(median(totals) * common < 0)) {
    const [amount, machine] = [formatPercent(Math.abs(common)), common > 0 ? 'slower' : 'faster'];
    doubts.push(`Nearly every path moved alike, by about ${amount}, as on a ${machine} machine.`);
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
