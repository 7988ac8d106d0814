import { CallProfile, type Counts, plural } from '#core';
import { Assembler, type Intake, type SpanRecord, type SpanSink } from '#core/assembler';
import type { Settings } from '#settings';
import { intakeFor } from '../arrivals/index.ts';
import { TraceSorter } from '../spill/index.ts';
import { Origins } from './origins.ts';
import type { Progress } from './progress.ts';

/** The spans of all the trace files of one command, since one trace may be spread over several. */
export class TraceSpans implements SpanSink {
  readonly wanted: SpanSink['wanted'];
  count = 0;
  private readonly intake: Intake;
  private readonly assembler: Assembler;
  private readonly sorter = new TraceSorter();
  private readonly origins = new Origins();

  constructor(settings: Settings) {
    this.intake = intakeFor(settings);
    this.wanted = this.intake.wanted;
    this.assembler = new Assembler(this.intake, settings.maxNodes);
  }

  add(span: SpanRecord): void {
    this.intake.append(this.sorter.table, span);
    this.sorter.added();
    this.origins.see(span.resource);
    this.count++;
  }

  passOver(records: number): void {
    this.counts.otherSignals += records;
  }

  /** Those of the profile to come. */
  get counts(): Counts {
    return this.assembler.counts;
  }

  /** Call it once, after the last `add`. */
  assemble(progress: Progress): CallProfile {
    let done = 0;
    for (const table of this.sorter.tables()) {
      progress.show(() => `Assembling ${plural(this.count, 'span')}: ${Math.floor((100 * done) / this.count)}%`);
      this.assembler.addTable(table, table.length === this.count);
      done += table.length;
    }
    const profile = this.assembler.take();
    const { origin } = this.origins;
    return new CallProfile({ ...profile, sources: profile.sources.map((source) => ({ ...source, ...origin })) });
  }

  close(): void {
    this.sorter.close();
  }
}
