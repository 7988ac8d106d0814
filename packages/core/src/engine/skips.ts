import { MAX_ANCESTORS, NONE } from './trace.ts';

/**
 * For each span, the nearest ancestor that reaches further in one direction of time. What lies beyond the span on that
 * side can meet none of the ancestors between. Without these skips, a chain of timers would be quadratic.
 */
export class Skips {
  private readonly rows: Int32Array;
  private readonly parents: Int32Array;
  private readonly times: Float64Array;
  private readonly direction: 1 | -1;
  /** Few traces need any, so they are found only as far as they are asked for. */
  private known = 0;

  constructor(parents: Int32Array, times: Float64Array, direction: 1 | -1) {
    this.rows = new Int32Array(parents.length);
    this.parents = parents;
    this.times = times;
    this.direction = direction;
  }

  clear(): void {
    this.known = 0;
  }

  from(span: number): number {
    const { rows, times, direction } = this;
    for (; this.known <= span; this.known++) {
      const row = this.known;
      let above = this.parents[row];
      for (let steps = 0; above !== NONE && steps < MAX_ANCESTORS; steps++, above = rows[above]) {
        // A span with no start ends the search too.
        if (!(direction * (times[above] - times[row]) <= 0)) break;
      }
      rows[row] = above;
    }
    return rows[span];
  }
}
