import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync, type Stats, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf, quietly } from '#core';

/** The cause of a file system error in words, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
  const { errno }: NodeJS.ErrnoException = Object(error);
  const known = errno === undefined ? undefined : getSystemErrorMap().get(errno);
  return known ? `${known[1]} (${known[0]})` : messageOf(error);
}

export const codeOf = (error: unknown): string | undefined => (Object(error) as NodeJS.ErrnoException).code;

/** Reads UTF-8, with or without a byte-order mark. */
export function readText(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}`, { cause: error });
  }
}

/** Runs a step on one input, and puts the input's name before the message of an InputError. */
export function naming<T>(name: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (error instanceof InputError) error.message = `${name}: ${error.message}`;
    throw error;
  }
}

/** The names in a folder, sorted; none if there is no such folder. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test(codeOf(error) ?? '')) return [];
    throw new InputError(`cannot read ${folder}: ${causeOf(error)}`, { cause: error });
  }
}

/** The first bytes of a plain file, as text. Undefined for a link, a folder, a pipe, and whatever cannot be read. */
export function headOf(path: string, bytes = 2048): string | undefined {
  if (!statOf(path, false)?.isFile()) return undefined;
  return quietly(() => {
    const head = Buffer.alloc(bytes);
    const file = openSync(path, 'r');
    try {
      return head.toString('utf8', 0, readSync(file, head));
    } finally {
      closeSync(file);
    }
  });
}

/** Undefined for a file that has gone, or that may not be looked at. Reading or writing it will say so. */
export function statOf(path: string, followsLinks = true): Stats | undefined {
  return quietly(() => (followsLinks ? statSync : lstatSync)(path, { throwIfNoEntry: false }));
}

/** Whether anything at all has this name, even a link that leads nowhere. */
export const isOccupied = (path: string): boolean => statOf(path, false) !== undefined;

/** When a file was last written, in milliseconds since 1970. Undefined if it has gone. */
export const writtenMsOf = (path: string): number | undefined => statOf(path, false)?.mtimeMs;
