import { closeSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError } from '#core';
import { atOnce } from '../runtime/index.ts';
import { causeOf } from './reading.ts';
import { discard, scratchPathIn } from './scratch.ts';

/** A file's bytes. Text in pieces is never whole in memory. */
export type Content = string | Uint8Array | Iterable<string>;

const CHUNK_LENGTH = 1 << 15;

/** Does a step towards writing the file at `path`. A failure is thrown as an InputError that names the file and the cause. */
export function writing<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new InputError(
      `cannot write ${basename(path)} in ${dirname(path)}: ${causeOf(error)}. Earlier files there are still whole; ` +
        `${/^(ENOSPC|EDQUOT|EFBIG)$/.test(Object(error).code) ? 'make room, or choose' : 'choose'} another output path`,
      { cause: error },
    );
  }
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
 * Its maker calls `discard` in the end, whatever happens. A failure of the file system is thrown as by `writing`.
 */
export class Draft {
  private readonly path: string;
  private readonly hiddenPath: string;
  private isCommitted = false;

  constructor(path: string) {
    this.path = path;
    this.hiddenPath = scratchPathIn(dirname(path), 'tmp');
  }

  /** Makes the folder, and yields after each chunk. */
  *writeInSteps(content: Content, onChunk?: (chunk: Uint8Array) => void): Generator<void> {
    const file = writing(this.path, () => {
      mkdirSync(dirname(this.path), { recursive: true });
      return openSync(this.hiddenPath, 'wx');
    });
    try {
      for (const chunk of chunksOf(content)) {
        writing(this.path, () => writeFileSync(file, chunk));
        onChunk?.(chunk);
        yield;
      }
    } finally {
      writing(this.path, () => closeSync(file));
    }
  }

  commit(): void {
    writing(this.path, () => renameSync(this.hiddenPath, this.path));
    this.isCommitted = true;
  }

  discard(): void {
    if (!this.isCommitted) discard(this.hiddenPath);
  }
}

/** Writes a draft and renames it, yielding after each chunk. If it does not come to its end, it leaves no draft. */
export function* replaceInSteps(path: string, content: Content): Generator<void> {
  const draft = new Draft(path);
  try {
    yield* draft.writeInSteps(content);
    draft.commit();
  } finally {
    draft.discard();
  }
}

export const replaceFile = (path: string, content: Content): void => atOnce(replaceInSteps(path, content));
