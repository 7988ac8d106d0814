/** A detail as one string: the letter of its kind, then its value. Part of the profile format. */
export type DetailKey = string;

export const STATEMENT = 's';
/** A target whose path was made from a URL, and one that the instrumentation gave as a template. */
export const URL_TARGET = 'u';
export const TEMPLATE_TARGET = 't';
/** A target whose first word may yet be a value. No profile has one: see `closeDetails`. */
export const UNPROVEN_TARGET = 'p';
export const FAILURE = 'e';

/** The text that a reader is shown. Format 1 has `**` for some of a URL's hidden segments. */
export function valueOfKey(key: DetailKey): string {
  return key[0] === URL_TARGET ? key.slice(1).replaceAll('**', '*') : key.slice(1);
}

/** The key of a row that says something about a call: a letter, a value with no line break, and the call's own key. */
export const keyAbout = (letter: string, value: string, call: DetailKey = ''): DetailKey =>
  `${letter}${value}\n${call}`;

export function partsOfKey(key: DetailKey): { value: string; call: DetailKey } {
  const end = `${key}\n`.indexOf('\n');
  return { value: key.slice(1, end), call: key.slice(end + 1) };
}
