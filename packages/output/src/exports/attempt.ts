import { messageOf } from '#core';
import { warn } from '#host/messages';

/** What the step gives or, after a warning, undefined. */
export function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    warn(messageOf(error));
    return undefined;
  }
}
