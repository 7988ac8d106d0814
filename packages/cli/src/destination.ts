import { lstatSync, statSync, writeFileSync } from 'node:fs';
import { InputError } from '#core';
import type { TerminalOptions } from '#formats/table';
import { causeOf, replaceFiles } from '#host/files';
import { filesOfInput } from '#io/inputs';

const DEFAULT_COLUMNS = 120;

/** Where a command's result goes: the file of `-o`, or standard output. */
export interface Destination {
  readonly terminal: TerminalOptions;
  write(content: string | Uint8Array): void;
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

function save(file: string, content: string | Uint8Array): void {
  try {
    // A device, a pipe or a link is written through, where renaming a draft would put a plain file in its place.
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? true) replaceFiles([[file, content]]);
    else writeFileSync(file, content);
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
    write: (content) => (file === undefined ? process.stdout.write(content) : save(file, content)),
  };
}
