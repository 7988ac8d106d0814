import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '#core';

/** The cause of a file system error in words, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
  const { errno }: NodeJS.ErrnoException = Object(error);
  const known = errno === undefined ? undefined : getSystemErrorMap().get(errno);
  return known ? `${known[1]} (${known[0]})` : messageOf(error);
}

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
    if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw new InputError(`cannot read ${folder}: ${causeOf(error)}`, { cause: error });
  }
}

const DRAFT_NAME = /^\.timemory-(\d+)-[a-z\d]+\.tmp$/;

/** A hidden name beside `path` to write under, before renaming. */
export function draftPathFor(path: string): string {
  return join(dirname(path), `.timemory-${process.pid}-${Math.random().toString(36).slice(2)}0.tmp`);
}

export function cannotWrite(path: string, error: unknown): InputError {
  return new InputError(
    `cannot write ${basename(path)} in ${dirname(path)}: ${causeOf(error)}. Earlier files there are unchanged; ` +
      'make room, or choose another output path',
    { cause: error },
  );
}

/** Removes a file if it can. For clean-up, whose failure must not hide the outcome of the work. */
export function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {}
}

/** Removes the drafts that killed processes left in a folder. */
export function discardAbandonedDrafts(folder: string): void {
  for (const name of namesIn(folder)) {
    const pid = DRAFT_NAME.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) discard(join(folder, name));
  }
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process that nobody has waited for, as is common in containers, still takes signals.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Writes every file under a draft name, and renames them only once all are whole, so that a full disk leaves the
 * earlier set as it was. Makes the folders. Throws an InputError that names the file and the cause.
 */
export function replaceFiles(files: Iterable<readonly [path: string, content: string | Uint8Array]>): string[] {
  const drafts = new Map<string, string>();
  const attempt = (path: string, step: () => void): void => {
    try {
      step();
    } catch (error) {
      throw cannotWrite(path, error);
    }
  };
  try {
    for (const [path, content] of files) {
      const draft = drafts.get(path) ?? draftPathFor(path);
      drafts.set(path, draft);
      attempt(path, () => {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(draft, content);
      });
    }
    for (const [path, draft] of drafts) attempt(path, () => renameSync(draft, path));
  } catch (error) {
    for (const draft of drafts.values()) discard(draft);
    throw error;
  }
  return [...drafts.keys()];
}
