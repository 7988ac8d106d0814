/**
 * The innermost frames of the stack, as text, this function's included. The application's `Error.prepareStackTrace`
 * is passed over, since it may throw or be slow. Unlike assignments, none of this throws under --frozen-intrinsics.
 */
export function callers(count: number): string {
  const { stackTraceLimit, prepareStackTrace } = Error;
  Reflect.set(Error, 'stackTraceLimit', count);
  Reflect.set(Error, 'prepareStackTrace', (_: Error, frames: unknown[]) =>
    frames.map((frame) => `at ${frame}`).join('\n'),
  );
  try {
    return String(new Error().stack);
  } catch {
    return '';
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
    Reflect.set(Error, 'prepareStackTrace', prepareStackTrace);
  }
}
