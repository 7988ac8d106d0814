import type { Metric } from '../compare/runs.ts';
import { addsUp, alignRuns, median, ownValueOf, type Run, rootCallsOf, type Series } from '../compare/runs.ts';
import type { Kind, Track } from './history.ts';
import type { MachineScale } from './machines.ts';

/** Only names that carry ids reach this, and then each run brings new ones. */
export const MAX_PATHS = 50_000;
const KINDS: readonly Kind[] = ['self', 'total', 'calls'];

/** One path's figures, in the runs that have it. */
interface Samples {
  readonly path: readonly string[];
  readonly children: Map<string, Samples>;
  readonly runs: number[];
  /** For each of those runs, a value of each of `KINDS`. */
  readonly values: number[];
}

/** Keeps a few numbers per path of each run, so that the profiles themselves need not stay in memory. */
export class Tracks {
  /** Whether paths were left out, past `MAX_PATHS`. */
  isFull = false;
  private readonly roots = new Map<string, Samples>();
  private paths = 0;

  /** Each run has a number of its own. */
  add(run: Run, number: number, metric: Metric): void {
    const held = new Map<Series, Samples>();
    for (const series of alignRuns([run], metric)) {
      const siblings = series.parent ? held.get(series.parent)?.children : this.roots;
      const samples = siblings && this.samplesOf(siblings, series.path);
      const [tally] = series.tallies;
      if (!samples || !tally) continue;
      held.set(series, samples);
      const rootCalls = rootCallsOf(series, 0);
      // The total of a ratio or a percentile is no sum of its parts, and that of a root that never ended is unknown.
      const isOpenRoot = !series.parent && tally.calls === 0 && tally.unfinished > 0;
      samples.runs.push(number);
      samples.values.push(
        isOpenRoot ? Number.NaN : (ownValueOf(metric, tally, rootCalls) ?? Number.NaN),
        addsUp(metric) && !isOpenRoot ? tally.amount / rootCalls : Number.NaN,
        tally.calls / rootCalls,
      );
    }
  }

  /** In pre-order. `points` has the numbers of each point's runs; paths that none of them has are left out. */
  over(points: readonly (readonly number[])[], metric: Metric, scale: MachineScale): Track[] {
    const used = new Set(points.flat());
    const runCount = points.flat().reduce((most, run) => Math.max(most, run + 1), 0);
    const tracks: Track[] = [];
    const visit = (samples: Samples, root: Samples, parent: Track | undefined): void => {
      if (!samples.runs.some((run) => used.has(run))) return;
      const valuesOf = (kind: Kind): Float64Array => {
        const byRun = new Float64Array(runCount).fill(Number.NaN);
        // A run that has the root and lacks the path says zero.
        const absent = kind === 'calls' ? 0 : (ownValueOf(metric, undefined, 1) ?? Number.NaN);
        for (const run of root.runs) byRun[run] = absent;
        const offset = KINDS.indexOf(kind);
        for (let i = 0; i < samples.runs.length; i++)
          byRun[samples.runs[i]] = samples.values[KINDS.length * i + offset];
        if (kind !== 'calls') scale.apply(byRun);
        const values = new Float64Array(points.length);
        for (let i = 0; i < points.length; i++) {
          const runs = points[i];
          values[i] =
            runs.length === 1 ? byRun[runs[0]] : median(runs.map((run) => byRun[run]).filter(Number.isFinite));
        }
        return values;
      };
      const hasTotal = samples.children.size > 0 && addsUp(metric);
      const kinds: Kind[] = parent ? ['self', 'calls'] : hasTotal ? ['total', 'self'] : ['self'];
      const track = { path: samples.path, parent, kinds, valuesOf };
      tracks.push(track);
      for (const child of samples.children.values()) visit(child, root, track);
    };
    for (const root of this.roots.values()) visit(root, root, undefined);
    return tracks;
  }

  private samplesOf(siblings: Map<string, Samples>, path: readonly string[]): Samples | undefined {
    const label = path[path.length - 1];
    if (!siblings.has(label)) {
      this.isFull ||= this.paths === MAX_PATHS;
      if (this.isFull) return undefined;
      this.paths++;
      siblings.set(label, { path, children: new Map(), runs: [], values: [] });
    }
    return siblings.get(label);
  }
}
