import { writeFile } from 'node:fs/promises';
import { InputError } from '#core';
import type { TerminalOptions } from '#formats/table';
import { type Content, causeOf, chunksOf, replaceFile, statOf } from '#host/files';
import { filesOfInput } from '#io/inputs';

const DEFAULT_COLUMNS = 120;

export type { Content };

/** Where a command's result goes: the file of `-o`, or standard output. */
export interface Destination {
  readonly terminal: TerminalOptions;
  write(content: Content): Promise<void>;
}

/** The same for every name of one file. Undefined if it cannot be looked at, which reading or writing will report. */
function identityOf(path: string): string | undefined {
  const stats = statOf(path);
  return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

async function print(content: Content): Promise<void> {
  for (const piece of chunksOf(content)) {
    // A failure, such as a closed pipe, is dealt with by the stream's own handler.
    if (await new Promise((done) => process.stdout.write(piece, done))) return;
  }
}

async function save(file: string, content: Content): Promise<void> {
  try {
    // A device, a pipe or a link is written through, where renaming a draft would put a plain file in its place.
    if (statOf(file, false)?.isFile() ?? true) replaceFile(file, content);
    else await writeFile(file, chunksOf(content));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`cannot write ${file}: ${causeOf(error)}`);
  }
}

/** Throws an InputError if the file is one of the inputs: a report cannot be read back, so it must not replace one. */
export function destinationOf(output: string | undefined, inputs: readonly string[]): Destination {
  const file = output === '-' ? undefined : output;
  const identity = file && identityOf(file);
  if (identity && inputs.flatMap(filesOfInput).map(identityOf).includes(identity)) {
    throw new InputError(`${file} is an input, and the report would replace it; choose another name`);
  }
  const screen = file === undefined && process.stdout.isTTY ? process.stdout : undefined;
  const columns = screen?.columns || Math.max(0, Number.parseInt(process.env.COLUMNS ?? '', 10)) || DEFAULT_COLUMNS;
  return {
    terminal: { columns, color: screen?.hasColors() ?? false },
    write: (content) => (file === undefined ? print(content) : save(file, content)),
  };
}
