import { statements } from './database-calls.ts';
import { type DetailKey, FAILURE } from './key.ts';
import { targets } from './remote-calls.ts';

/** A new kind of call is a module in this folder, and a line here. A span makes the first that `isMadeBy` it. */
export const CALL_KINDS = [statements, targets];

export type DetailKind = (typeof CALL_KINDS)[number]['name'] | 'error';

const KINDS_BY_LETTER = new Map<string, DetailKind>([
  [FAILURE, 'error'],
  ...CALL_KINDS.flatMap(({ name, letters }) => Array.from(letters, (letter) => [letter, name] as const)),
]);

/** False for a kind that a later version has added. Like all that we do not know in a profile, it is passed over. */
export const isKnownKey = (key: DetailKey): boolean => KINDS_BY_LETTER.has(key[0]);

export const kindOfKey = (key: DetailKey): DetailKind => KINDS_BY_LETTER.get(key[0]) as DetailKind;
