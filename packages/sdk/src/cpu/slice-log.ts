import type { LiveSpan } from '../recorder/live-span.ts';

const CAPACITY = 16_384;
/** Between two callbacks lies a little of Node's own work. Slices of one span that are this close are joined. */
const JOINED_MS = 0.02;

/** Which span the thread ran when, since the last samples were read. Undefined stands for code in no span. */
export class SliceLog {
  count = 0;
  readonly spans: (LiveSpan | undefined)[] = [];
  readonly fromMs = new Float64Array(CAPACITY);
  readonly untilMs = new Float64Array(CAPACITY);
  /** The time itself, without the joints. */
  readonly lengthMs = new Float64Array(CAPACITY);

  get isFull(): boolean {
    return this.count === CAPACITY;
  }

  add(span: LiveSpan | undefined, fromMs: number, untilMs: number): void {
    let at = this.count - 1;
    if (at < 0 || this.spans[at] !== span || fromMs - this.untilMs[at] > JOINED_MS) {
      at = this.count++;
      this.spans[at] = span;
      this.fromMs[at] = fromMs;
      this.lengthMs[at] = 0;
    }
    this.untilMs[at] = untilMs;
    this.lengthMs[at] += untilMs - fromMs;
  }

  clear(): void {
    this.spans.fill(undefined, 0, this.count);
    this.count = 0;
  }
}
