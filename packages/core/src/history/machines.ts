// A pool of CI runners has machines of several speeds, and each run gets one by chance. That noise can hide any step,
// so it is taken out by what the runs record about their machines.
import { MACHINE_FACTS, type Origin } from '../compare/origin.ts';
import { median } from '../compare/runs.ts';
import { groupBy, maxBy } from '../lists.ts';

/** A machine must come back this often. One that the runs moved to for good cannot be told from a commit of that day. */
const LEAST_VISITS = 3;
/** Runs that are further apart may have a step between them. */
const NEAR = 3;

/** Empty if the run says nothing of its machine. */
export const machineOf = (origin: Origin): string => MACHINE_FACTS.flatMap((fact) => origin[fact] ?? []).join(' on ');

/** Scales the times of some machines' runs to those of the most frequent machine. */
export class MachineScale {
  readonly reference: string;
  /** Of each machine that is scaled: its runs, and pairs of one of them and a near run on the reference. */
  private readonly others: { readonly runs: number[]; readonly pairs: [own: number, near: number][] }[];

  /** The runs are in their order, each with its number. */
  constructor(runs: readonly (Origin & { readonly number: number })[]) {
    const machines = runs.map(machineOf);
    const groups = groupBy(machines.keys(), (i) => machines[i]).filter(([first]) => machines[first] !== '');
    this.reference = machines[maxBy(groups, ({ length }) => length)?.[0] ?? -1] ?? '';
    const offsets = Array.from({ length: NEAR }, (_, i) => [-1 - i, 1 + i]).flat();
    this.others = groups.flatMap((places) => {
      const visits = places.filter((i) => machines[i - 1] !== machines[i]).length;
      if (machines[places[0]] === this.reference || visits < LEAST_VISITS) return [];
      const pairs = places.flatMap((i) =>
        offsets
          .filter((by) => machines[i + by] === this.reference)
          .map((by): [number, number] => [runs[i].number, runs[i + by].number]),
      );
      return pairs.length < LEAST_VISITS ? [] : { runs: places.map((i) => runs[i].number), pairs };
    });
  }

  get isUsed(): boolean {
    return this.others.length > 0;
  }

  /** Changes one path's values, which are by the numbers of the runs. Each path has its own factor, as waiting does not scale. */
  apply(values: Float64Array): void {
    for (const { runs, pairs } of this.others) {
      const ratios = pairs.map(([own, near]) => values[near] / values[own]);
      const factor = median(ratios.filter((ratio) => ratio > 0 && Number.isFinite(ratio))) || 1;
      for (const run of runs) values[run] *= factor;
    }
  }
}
