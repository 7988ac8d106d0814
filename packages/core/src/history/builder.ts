import { metricOf } from '../compare/compare.ts';
import { faultOfRules, refuseIncomparable, rulesKeyOf } from '../compare/doubts.ts';
import { startOf } from '../compare/order.ts';
import { distinct, listed, MACHINE_FACTS, type Origin, originOf, shortRevision } from '../compare/origin.ts';
import type { Metric, Run } from '../compare/runs.ts';
import { InputError } from '../input-error.ts';
import { groupBy } from '../lists.ts';
import { totalsOf } from '../notes.ts';
import type { Rules } from '../profile.ts';
import { formatCount, plural } from '../quantity.ts';
import { type Criteria, findChanges } from './changes.ts';
import type { History, Point } from './history.ts';
import { MachineScale } from './machines.ts';
import { MAX_PATHS, Tracks } from './tracks.ts';

/** With fewer points, only a very large step can be told from noise. */
const FEW_POINTS = 15;

export interface HistoryOptions extends Criteria {
  /** As for `compareRuns`. */
  readonly metric?: string;
  readonly order: 'time' | 'given';
}

/** What is kept of a run, besides its figures. */
interface Entry extends Origin {
  readonly number: number;
  readonly name: string;
  readonly startMs: number;
  readonly rules: Rules;
  readonly metric: Metric;
  readonly hasFolded: boolean;
}

/** Takes runs one at a time, and makes their history. */
export class HistoryBuilder {
  private readonly options: HistoryOptions;
  private readonly tracks = new Tracks();
  private readonly entries: Entry[] = [];
  private readonly namesBySources = new Map<string, string>();
  private readonly leftOut: History['leftOut'][number][] = [];

  constructor(options: HistoryOptions) {
    this.options = options;
  }

  /** Throws an InputError that names a run which cannot be used. Nothing of it is then kept. */
  add(run: Run): void {
    const { name, profile } = run;
    refuseIncomparable([run]);
    const metric = metricOf([run], this.options.metric);
    const sources = JSON.stringify(profile.sources);
    const earlier = this.namesBySources.get(sources);
    if (earlier !== undefined) throw new InputError(`${name} is the same run as ${earlier}`);
    this.namesBySources.set(sources, name);
    const number = this.entries.length;
    const hasFolded = totalsOf(profile).folded > 0;
    this.entries.push({
      ...originOf(run),
      number,
      name,
      startMs: startOf(run),
      rules: profile.rules,
      metric,
      hasFolded,
    });
    this.tracks.add(run, number, metric);
  }

  leaveOut(run: string, reason: string): void {
    this.leftOut.push({ run, reason });
  }

  /** Call it once. Throws an InputError if no run could be used. */
  finish(): History {
    if (this.entries.length === 0)
      throw new InputError(`no input is a run that can be used. ${this.leftOut[0]?.reason ?? ''}`.trim());
    const warnings: string[] = [];
    const entries = this.comparable(this.ordered(warnings));
    const byRevision = distinct(entries.map(({ revision }) => revision)).length > 1;
    const groups = groupBy(entries, (entry) => (byRevision && entry.revision) || entry);
    const points = groups.map((group): Point => {
      const [{ revision, name, startMs }] = group;
      const [node, cpu] = MACHINE_FACTS.map(
        (fact) => distinct(group.map((entry) => entry[fact])).join('+') || undefined,
      );
      const label = byRevision && revision ? shortRevision(revision) : name;
      return { revision, node, cpu, runs: group.map((entry) => entry.name), startMs, label };
    });
    const [{ metric }] = entries;
    const scale = new MachineScale(entries);
    const tracks = this.tracks.over(
      groups.map((group) => group.map(({ number }) => number)),
      metric,
      scale,
    );
    warnings.push(...this.doubts(entries, points, scale));
    const { threshold } = this.options;
    return {
      metric,
      threshold,
      points,
      tracks,
      ...findChanges(tracks, points, this.options),
      leftOut: this.leftOut,
      warnings,
    };
  }

  private ordered(warnings: string[]): Entry[] {
    if (this.options.order === 'given') return this.entries;
    const untimed = this.entries.find(({ startMs }) => startMs === 0);
    if (!untimed) return this.entries.toSorted((a, b) => a.startMs - b.startMs);
    warnings.push(`The runs are in the order given, since ${untimed.name} does not say when it ran.`);
    return this.entries;
  }

  /** The largest set of runs that were recorded alike. Of equal sets, the one that began later. */
  private comparable(entries: readonly Entry[]): Entry[] {
    const groups = groupBy(entries, ({ rules, metric }) => `${metric.component.id} ${rulesKeyOf(rules)}`);
    const kept = groups.reduce((largest, group) => (group.length >= largest.length ? group : largest));
    for (const entry of groups.filter((group) => group !== kept).flat()) {
      const otherComponent = `${entry.name} has ${entry.metric.component.id}, but ${kept[0].name} has ${kept[0].metric.component.id}`;
      this.leaveOut(entry.name, faultOfRules(entry, kept[0]) ?? otherComponent);
    }
    return kept;
  }

  private doubts(entries: readonly Entry[], points: readonly Point[], scale: MachineScale): string[] {
    const effect = scale.isUsed
      ? `Where they took turns, the times are scaled to those on ${scale.reference}.`
      : 'That alone can change the figures.';
    const doubts = MACHINE_FACTS.map((fact) => distinct(entries.map((entry) => entry[fact])))
      .filter((values) => values.length > 1)
      .map((values) => `The runs were made on ${listed(values)}. ${effect}`);
    if (points.length < FEW_POINTS) {
      doubts.push(
        `With ${plural(points.length, 'point')}, only a large step can show, and only with 3 points on each side. For two revisions, use compare.`,
      );
    }
    const folded = entries.filter(({ hasFolded }) => hasFolded).length;
    if (folded > 0)
      doubts.push(
        `${plural(folded, 'run')} folded spans into (other), so paths may seem to come and go. Raise --max-nodes.`,
      );
    if (this.tracks.isFull)
      doubts.push(`Only the first ${formatCount(MAX_PATHS)} paths are followed. If names carry ids, use --rename.`);
    return doubts;
  }
}
