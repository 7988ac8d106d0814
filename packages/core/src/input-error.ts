/** A fault in what the user gave us. Its message names the place, the cause and the next step, and is shown bare. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  // Anything can be thrown, including objects that refuse to become text.
  return typeof error === 'object' && error !== null ? Object.prototype.toString.call(error) : String(error);
}

/** What the step gives, or undefined if it throws. For steps whose failure is no news. */
export function quietly<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
