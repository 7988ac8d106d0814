import { closeSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError } from '#core';
import { atOnce } from '../runtime/index.ts';
import { causeOf } from './reading.ts';
import { discard, scratchPathIn } from './scratch.ts';

/** A file's bytes. Text in pieces is never whole in memory. */
export type Content = string | Uint8Array | Iterable<string>;

const CHUNK_LENGTH = 1 << 15;

export function cannotWrite(path: string, error: unknown): InputError {
  return new InputError(
    `cannot write ${basename(path)} in ${dirname(path)}: ${causeOf(error)}. Earlier files there are still whole; ` +
      `${/^(ENOSPC|EDQUOT|EFBIG)$/.test(Object(error).code) ? 'make room, or choose' : 'choose'} another output path`,
    { cause: error },
  );
}

/** Joins small pieces, since each write costs a system call. */
export function* chunksOf(content: Content): Generator<Uint8Array> {
  if (content instanceof Uint8Array) return yield content;
  let text = '';
  for (const piece of typeof content === 'string' ? [content] : content) {
    text += piece;
    if (text.length < CHUNK_LENGTH) continue;
    yield Buffer.from(text);
    text = '';
  }
  yield Buffer.from(text);
}

/**
 * A file that is written under a hidden name and then renamed, so that a reader sees the old one or the new one.
 * A failure of the file system is thrown as an InputError that names the file and the cause.
 */
export class Draft {
  readonly path: string;
  private readonly hiddenPath: string;

  constructor(path: string) {
    this.path = path;
    this.hiddenPath = scratchPathIn(dirname(path), 'tmp');
  }

  /** Makes the folder, and yields after each chunk. If it does not come to its end, it leaves no file. */
  *writeInSteps(content: Content, onChunk?: (chunk: Uint8Array) => void): Generator<void> {
    const file = this.attempt(() => {
      mkdirSync(dirname(this.path), { recursive: true });
      return openSync(this.hiddenPath, 'wx');
    });
    let isWhole = false;
    try {
      try {
        for (const chunk of chunksOf(content)) {
          this.attempt(() => writeFileSync(file, chunk));
          onChunk?.(chunk);
          yield;
        }
      } finally {
        this.attempt(() => closeSync(file));
      }
      isWhole = true;
    } finally {
      if (!isWhole) this.discard();
    }
  }

  commit(): void {
    try {
      this.attempt(() => renameSync(this.hiddenPath, this.path));
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  /** Does nothing after `commit`. */
  discard(): void {
    discard(this.hiddenPath);
  }

  private attempt<T>(step: () => T): T {
    try {
      return step();
    } catch (error) {
      throw cannotWrite(this.path, error);
    }
  }
}

/** Writes a draft and renames it, yielding after each chunk. */
export function* replaceInSteps(path: string, content: Content): Generator<void> {
  const draft = new Draft(path);
  yield* draft.writeInSteps(content);
  draft.commit();
}

export const replaceFile = (path: string, content: Content): void => atOnce(replaceInSteps(path, content));
