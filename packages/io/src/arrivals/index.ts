import type { CallProfile, ComponentInfo, CountName, Rules } from '#core';
import { Assembler, comesFromSpans, Intake, type SpanTable, TraceWindow } from '#core/assembler';
import { clockMs } from '#host/runtime';
import type { Aggregate, Aggregator } from '#output';
import { type ComponentChoice, nameOfChoice, type Settings } from '#settings';

export function intakeFor(settings: Settings): Intake {
  const builtIn = settings.components.filter((choice): choice is ComponentInfo => !('read' in choice));
  return new Intake(settings, builtIn);
}

/** A warning, if some of the components can only be measured while a span runs. */
export function componentWarning(choices: readonly ComponentChoice[]): string | undefined {
  const live = choices.filter((choice) => ('read' in choice ? choice.kind === 'change' : !comesFromSpans(choice)));
  if (live.length === 0) return undefined;
  return `finished spans cannot give ${live.map(nameOfChoice).join(', ')}; record with TimemorySpanProcessor for that`;
}

function aggregateOf({ tree, counts, components }: CallProfile): Aggregate {
  return { tree, counts: { ...counts }, components, threads: 1 };
}

/** Finished spans that arrive in batches, as a publisher's aggregator. The exporter and the receiver each have one. */
export class Arrivals implements Aggregator {
  readonly intake: Intake;
  readonly rules: Rules;
  readonly byThread = false;
  /** Whether no span has come yet. */
  isEmpty = true;
  /** Told when a time window has closed without the spans that still wait for their traces. */
  onHeldBack: (() => void) | undefined = undefined;
  private readonly assembler: Assembler;
  private readonly window: TraceWindow;
  private readonly hasTimeWindows: boolean;

  /** At most `maxSpans` wait for the rest of their traces, with at most `maxBytes` of long text among them. */
  constructor(settings: Settings, maxSpans: number, maxBytes?: number) {
    this.intake = intakeFor(settings);
    this.rules = this.intake.rules;
    this.assembler = new Assembler(this.intake, settings.maxNodes);
    this.window = new TraceWindow(this.assembler, maxSpans, maxBytes);
    this.hasTimeWindows = settings.window !== undefined;
  }

  /** The batch is copied. */
  add(batch: SpanTable): void {
    const nowMs = clockMs();
    this.isEmpty &&= batch.length === 0;
    this.window.add(batch, nowMs);
    // Settling as we go leaves little for `take`, which must be quick.
    if (this.hasTimeWindows) this.window.settleQuiet(nowMs);
  }

  count(name: CountName, by = 1): void {
    this.assembler.counts[name] += by;
  }

  peek(): Aggregate {
    return aggregateOf(this.window.preview().take());
  }

  take(everything: boolean): Aggregate {
    if (everything) this.window.settleAll();
    else this.window.settleQuiet(clockMs());
    if (this.window.spans > 0) this.onHeldBack?.();
    return aggregateOf(this.assembler.take());
  }
}
