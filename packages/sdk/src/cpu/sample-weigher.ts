import type { LiveSpan } from '../recorder/live-span.ts';
import type { SliceLog } from './slice-log.ts';
import { SAMPLE_INTERVAL_MS, type Sample } from './v8-sampler.ts';

const MAX_DEBTS = 5000;

/** The time of a kind of span that no sample has stood for yet. */
interface Debt {
  ms: number;
}

const nameOf = (span: LiveSpan): string => span.source?.name ?? span.label;

/** Of what V8 says of a thread that runs no JavaScript, only garbage collection is surely work. */
const isRest = ({ stack: { caller, callFrame } }: Sample): boolean =>
  !caller && (callFrame.functionName === '(idle)' || callFrame.functionName === '(program)');

/**
 * Gives each sample its span, and the time that it stands for.
 *
 * Counting samples will not do: the sampler misses up to half of the bursts that are shorter than its interval. But the
 * slices are timed exactly. So a slice's time is shared among its own samples, and the time of one that has none goes to
 * the next short slice of the same name and root that has.
 */
export class SampleWeigher {
  /** By the names of the root and of the span. */
  private readonly debts = new Map<string, Map<string, Debt>>();
  private readonly debtOfNoSpan: Debt = { ms: 0 };
  private debtCount = 0;

  /** The samples are in order of time, and so are the calls of `visit`. */
  weigh(
    samples: readonly Sample[],
    log: SliceLog,
    visit: (sample: Sample, span: LiveSpan | undefined, ms: number) => void,
  ): void {
    if (this.debtCount > MAX_DEBTS) {
      this.debts.clear();
      this.debtCount = 0;
    }
    let next = 0;
    const passUntil = (untilMs: number): void => {
      for (; next < samples.length && samples[next].atMs < untilMs; next++) {
        if (!isRest(samples[next])) visit(samples[next], undefined, SAMPLE_INTERVAL_MS);
      }
    };
    for (let slice = 0; slice < log.count; slice++) {
      passUntil(log.fromMs[slice]);
      const first = next;
      while (next < samples.length && samples[next].atMs < log.untilMs[slice]) next++;
      const span = log.spans[slice];
      let ms = log.lengthMs[slice];
      if (next === first || ms < 2 * SAMPLE_INTERVAL_MS) {
        const debt = this.debtOf(span);
        ms += debt.ms;
        debt.ms = next === first ? ms : 0;
      }
      for (let at = first; at < next; at++) {
        if (samples[at].stack.callFrame.functionName !== '(idle)') visit(samples[at], span, ms / (next - first));
      }
    }
    passUntil(Number.POSITIVE_INFINITY);
  }

  private debtOf(span: LiveSpan | undefined): Debt {
    if (!span) return this.debtOfNoSpan;
    let root = span;
    while (root.parent?.id && root.parent.order > 0) root = root.parent;
    let byName = this.debts.get(nameOf(root));
    if (!byName) {
      byName = new Map();
      this.debts.set(nameOf(root), byName);
    }
    let debt = byName.get(nameOf(span));
    if (!debt) {
      debt = { ms: 0 };
      byName.set(nameOf(span), debt);
      this.debtCount++;
    }
    return debt;
  }
}
