export type { Reason, Wait } from '../details/wait.ts';
export { type Hold, unlessDwarfed, waitIn } from './holders.ts';
export { lockWaitOf, mayWaitForLock } from './locks.ts';
export {
  isPoolSpan,
  type Lease,
  longestFirst,
  overlapOf,
  type Stretch,
  TimedRequest,
  type TimedSpan,
} from './request.ts';
