import { InputError, messageOf } from '#core';
import { encodingFault } from '../containers/index.ts';

/** The entries of a file that people edit by hand, and that is a list like `example`. Throws an InputError that names it. */
export function entriesOf(text: string, file: string, example: string, least = 0): unknown[] {
  let entries: unknown;
  try {
    entries = JSON.parse(text);
  } catch (error) {
    const cause = /^<{7} /m.test(text)
      ? 'it has the marks of a merge conflict; keep the entries of both sides'
      : (encodingFault(text) ?? `it is not valid JSON (${messageOf(error)}); expected a list like ${example}`);
    throw new InputError(`${file}: ${cause}`);
  }
  if (Array.isArray(entries) && entries.length >= least) return entries;
  throw new InputError(`${file}: expected a list like ${example}`);
}
