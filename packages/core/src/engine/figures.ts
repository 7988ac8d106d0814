import type { CriticalPath } from './critical-path.ts';
import type { Failures } from './failures.ts';
import type { Coverage } from './self-time.ts';
import type { Trace } from './trace.ts';
import type { Waiters } from './waiters.ts';

/** A trace, and what the steps of the engine have found for its rows. */
export interface Figures {
  readonly trace: Trace;
  readonly coverage: Coverage;
  readonly waiters: Waiters;
  readonly criticalPath: CriticalPath;
  readonly failures: Failures;
}
