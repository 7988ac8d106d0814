import { writeSync } from 'node:fs';
import { messageOf } from '#core';
import { printable } from '#formats/terminal';
import { sharedState, sleepNow } from '../runtime/index.ts';

export const STDOUT = 1;
export const STDERR = 2;
const MAX_WAIT_MS = 2000;
const RETRY_MS = 5;

/**
 * Writes straight to a descriptor, and never throws. The streams will not do: at exit they drop what a pipe has not
 * taken yet, and on a closed pipe they raise an error in the application. Gives up on a reader that has stalled.
 */
export function writeNow(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  let waitedMs = 0;
  while (written < bytes.length && waitedMs < MAX_WAIT_MS) {
    try {
      written += writeSync(descriptor, bytes, written);
      waitedMs = 0;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      sleepNow(RETRY_MS);
      waitedMs += RETRY_MS;
    }
  }
}

/** One line on stderr. The message may hold users' text. */
export function warn(message: string): void {
  writeNow(STDERR, `otel-timemory: ${printable(message)}\n`);
}

/** As `warn`, for a message that each of a run's many writes would repeat. */
export function warnOnce(message: string): void {
  sharedState(`warned: ${message}`, () => warn(message));
}

/** What the step gives or, after a warning, undefined. */
export function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    warn(messageOf(error));
    return undefined;
  }
}
