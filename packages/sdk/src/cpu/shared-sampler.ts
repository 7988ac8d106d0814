import { isMainThread } from 'node:worker_threads';
import { messageOf } from '#core';
import { warnOnce } from '#host/messages';
import { sharedState } from '#host/runtime';
import { StackReader } from './stack-reader.ts';
import { type Sample, V8Sampler } from './v8-sampler.ts';

const SHORTEST_PERIOD_MS = 40;
const LONGEST_PERIOD_MS = 250;
const STACKS_PER_READING = 140;

export interface SampleClient {
  receive(samples: readonly Sample[]): void;
}

/**
 * A pool's worker rests in `Atomics.wait`, which V8 samples as work of the function that called it. Under a function of
 * ours, those samples are left out.
 */
function markWaits(): void {
  const { wait } = Atomics;
  Reflect.set(Atomics, 'wait', (...args: unknown[]) => Reflect.apply(wait, Atomics, args));
}

/** One V8 sampler for all the processors of a thread. It runs while it has a client, and never throws. */
class SharedSampler {
  readonly reader = new StackReader();
  private readonly clients = new Set<SampleClient>();
  private sampler: V8Sampler | undefined;
  private failure: string | undefined;
  private isNeeded = false;
  /** How long to wait between readings. It is shortened while stacks are deep and varied, to keep each one brief. */
  periodMs = LONGEST_PERIOD_MS;

  constructor() {
    if (!isMainThread) markWaits();
  }

  add(client: SampleClient): void {
    if (this.clients.add(client).size > 1) return;
    this.orGiveUp(() => {
      this.sampler = new V8Sampler();
      this.reader.readMainScript();
    });
  }

  /** From now on. A process that makes no span, such as a test runner's own, has nothing to sample. */
  tellOfFailure(): void {
    this.isNeeded = true;
    if (this.failure) warnOnce(`functions are not sampled: ${this.failure}`);
  }

  remove(client: SampleClient): void {
    if (this.clients.delete(client) && this.clients.size === 0) this.stop();
  }

  /** Gives every client the samples since the last call. */
  deliver(): void {
    let samples: Sample[] = [];
    this.orGiveUp(() => {
      samples = this.sampler?.take() ?? [];
      const factor = Math.min(2, STACKS_PER_READING / (this.sampler?.lastSize ?? 0));
      this.periodMs = Math.max(SHORTEST_PERIOD_MS, Math.min(LONGEST_PERIOD_MS, factor * this.periodMs));
    });
    for (const client of this.clients) client.receive(samples);
  }

  private stop(): void {
    this.sampler?.stop();
    this.sampler = undefined;
  }

  private orGiveUp(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.failure = messageOf(error);
      if (this.isNeeded) this.tellOfFailure();
      this.stop();
    }
  }
}

export function sharedSampler(): SharedSampler {
  return sharedState('cpu sampler', () => new SharedSampler());
}
