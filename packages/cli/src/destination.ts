import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { InputError } from '#core';
import type { TerminalOptions } from '#formats/table';
import { type Content, causeOf, chunksOf, replaceFile, statOf } from '#host/files';
import { filesOfInput } from '#io/inputs';

const DEFAULT_COLUMNS = 120;

/** The endings of a file's name that choose each format. */
const ENDINGS: Readonly<Record<string, readonly string[] | undefined>> = {
  text: ['.txt'],
  markdown: ['.md', '.markdown'],
  csv: ['.csv'],
  speedscope: ['.speedscope.json', '.speedscope'],
  json: ['.json'],
  folded: ['.folded', '.collapsed'],
  pprof: ['.pprof', '.pb.gz', '.pprof.gz'],
  html: ['.html', '.htm'],
  sarif: ['.sarif'],
};

export interface FormatFlags<Name> {
  readonly format?: Name;
  readonly output?: string;
}

export const addFormatFlags = (command: Command, formats: object): Command =>
  command
    .addOption(
      new Option('-f, --format <format>', 'By default text, or what the name of -o says.').choices(
        Object.keys(formats),
      ),
    )
    .option('-o, --output <file>', 'Write to this file instead of standard output.');

/** The first of the formats that the flags ask for. A name that tells none gives `fallback`, or else an InputError. */
export function formatOf<Name extends string>(
  formats: Readonly<Record<Name | 'text', unknown>>,
  { format, output = '-' }: FormatFlags<Name>,
  fallback?: 'text',
): Name | 'text' {
  if (format || output === '-') return format ?? 'text';
  const names = Object.keys(formats) as Name[];
  const found =
    names.find((name) => ENDINGS[name]?.some((ending) => output.toLowerCase().endsWith(ending))) ?? fallback;
  if (found) return found;
  const endings = names.flatMap((name) => ENDINGS[name]?.[0] ?? []).join(', ');
  throw new InputError(`cannot tell the format from the name ${output}; add --format, or end it in one of ${endings}`);
}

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
