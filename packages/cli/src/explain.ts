import { type Command, Option } from 'commander';
import { notesOf, parsePath } from '#core';
import { explain } from '#core/findings';
import * as writers from '#formats/findings';
import { cpuHintOf } from '#formats/text';
import { destinationOf } from './destination.ts';
import { wholeFrom } from './flag-values.ts';
import { addInputFlags, addWindowFlags, readInputs } from './inputs.ts';

const FORMATS = ['text', 'markdown', 'json'] as const;
const USUAL_TOP = 15;
/** The flags that `report` does not need in order to read the same profile. */
const OWN_FLAGS = ['--format', '-f', '--output', '-o', '--focus', '--top'];

interface Flags {
  readonly format?: (typeof FORMATS)[number];
  readonly output?: string;
  readonly focus?: string[];
  readonly top?: number;
  readonly all?: boolean;
}

/** The inputs and the flags that shape the profile, as they were typed. */
function inputWords(words: readonly string[]): string[] {
  const isOwn = (word: string): boolean =>
    OWN_FLAGS.some((flag) => word.startsWith(flag.length > 2 ? `${flag}=` : flag));
  return words.filter(
    (word, i) => word !== '--all' && !OWN_FLAGS.includes(word) && !isOwn(word) && !OWN_FLAGS.includes(words[i - 1]),
  );
}

async function run(inputs: string[], flags: Flags, command: Command): Promise<void> {
  const { output = '', focus, all } = flags;
  const format =
    flags.format ?? (/\.json$/i.test(output) ? 'json' : /\.(md|markdown)$/i.test(output) ? 'markdown' : 'text');
  const destination = destinationOf(flags.output, inputs);
  const profile = await readInputs(command, inputs);
  const write = { text: writers.findingsText, markdown: writers.findingsMarkdown, json: writers.findingsJson }[format];
  await destination.write(
    write(explain(profile, { focus }), {
      ...destination.terminal,
      inputs: inputWords(command.parent?.args.slice(1) ?? inputs),
      top: flags.top ?? (all || format === 'json' ? Number.POSITIVE_INFINITY : USUAL_TOP),
      notes: [...notesOf(profile), ...cpuHintOf(profile, undefined)],
    }),
  );
}

export function addExplain(program: Command): void {
  const command = program
    .command('explain')
    .description('Say why requests are slow, and what is most worth fixing.')
    .argument('<input...>', 'profiles (files or folders), trace files, or - for standard input')
    .addOption(new Option('-f, --format <format>', 'By default text, or what the name of -o says.').choices(FORMATS))
    .option('-o, --output <file>', 'Write to this file instead of standard output.')
    .option('--focus <path>', 'Only the paths through a label, or labels joined by " > ". A part will do.', parsePath)
    .option('--top <n>', `The most findings to show. By default ${USUAL_TOP}, and all in JSON.`, wholeFrom(1))
    .option('--all', 'Show every finding.')
    .action(run);
  addWindowFlags(addInputFlags(command));
}
