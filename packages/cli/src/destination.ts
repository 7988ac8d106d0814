import { closeSync, lstatSync, openSync, statSync, writeFileSync } from 'node:fs';
import { InputError } from '#core';
import type { TerminalOptions } from '#formats/table';
import { causeOf, replaceFiles } from '#host/files';
import { filesOfInput } from '#io/inputs';

const DEFAULT_COLUMNS = 120;
const WRITE_LENGTH = 65_536;

/** Whole, or in pieces that are written as they are made. */
export type Content = string | Uint8Array | Iterable<string>;

/** Where a command's result goes: the file of `-o`, or standard output. */
export interface Destination {
  readonly terminal: TerminalOptions;
  write(content: Content): Promise<void>;
}

/** The same for every name of one file. Undefined if it cannot be looked at, which reading or writing will report. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Joins small pieces, since each write costs a system call. */
function* piecesOf(content: Content): Generator<string | Uint8Array> {
  if (typeof content === 'string' || content instanceof Uint8Array) return yield content;
  let joined = '';
  for (const piece of content) {
    joined += piece;
    if (joined.length < WRITE_LENGTH) continue;
    yield joined;
    joined = '';
  }
  yield joined;
}

async function print(content: Content): Promise<void> {
  for (const piece of piecesOf(content)) {
    // A failure, such as a closed pipe, is dealt with by the stream's own handler.
    if (await new Promise((done) => process.stdout.write(piece, done))) return;
  }
}

function writeThrough(file: string, content: Content): void {
  const descriptor = openSync(file, 'w');
  try {
    for (const piece of piecesOf(content)) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}

function save(file: string, content: Content): void {
  try {
    // A device, a pipe or a link is written through, where renaming a draft would put a plain file in its place.
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? true) replaceFiles([[file, content]]);
    else writeThrough(file, content);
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
    write: (content) => (file === undefined ? print(content) : Promise.resolve(save(file, content))),
  };
}
