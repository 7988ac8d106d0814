const asTheyAre = (_: unknown, sites: NodeJS.CallSite[]): NodeJS.CallSite[] => sites;

/**
 * The innermost frames of the stack that lie outside the latest call of `above`. The application's
 * `Error.prepareStackTrace` is passed over, since it may throw or be slow. There are none under --frozen-intrinsics.
 */
export function callSites(count: number, above: (...call: never[]) => unknown): readonly NodeJS.CallSite[] {
  const { stackTraceLimit, prepareStackTrace } = Error;
  // Unlike assignments, these do not throw if Error is frozen.
  if (!Reflect.set(Error, 'prepareStackTrace', asTheyAre)) return [];
  Reflect.set(Error, 'stackTraceLimit', count);
  try {
    const holder: { stack?: unknown } = {};
    Error.captureStackTrace(holder, above);
    return Array.isArray(holder.stack) ? holder.stack : [];
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
    Reflect.set(Error, 'prepareStackTrace', prepareStackTrace);
  }
}
