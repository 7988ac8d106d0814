import type { Command } from 'commander';
import { InputError, notesOf } from '#core';
import {
  type Explanation,
  explain,
  FINDING_KINDS,
  type FindingKind,
  LEAST_CALLS,
  MAX_LEAST_CALLS,
  STRUCTURE_KINDS,
} from '#core/findings';
import { FINDING_ID } from '#formats/accepted';
import * as writers from '#formats/findings';
import { findingsSarif } from '#formats/sarif';
import { cpuHintOf } from '#formats/text';
import { isOccupied } from '#host/files';
import { acceptedIds } from '#output';
import { ALL, accept, everyFinding } from './accepting.ts';
import { addFormatFlags, destinationOf, type FormatFlags, formatOf } from './destination.ts';
import { wholeFrom } from './flag-values.ts';
import { addInputFlags, focusOption, readInputs } from './inputs.ts';
import { addSettingFlags, settingsOf } from './setting-flags.ts';

const WRITERS = {
  text: writers.findingsText,
  markdown: writers.findingsMarkdown,
  json: writers.findingsJson,
  sarif: findingsSarif,
};

const USUAL_TOP = 15;
/** The flags that `report` does not need in order to read the same profile. */
const OWN_FLAG = /^(?:--(?:format|output|focus|top|all|check|min-calls|accept|accepted|reason)(?:=|$)|-[fo])/;

interface Flags extends FormatFlags<keyof typeof WRITERS> {
  readonly focus?: string[];
  readonly top?: number;
  readonly all?: boolean;
  readonly check?: string | true;
  readonly minCalls?: number;
  readonly accept?: string[];
  readonly reason?: string;
}

/** The inputs, and the flags that shape the profile as they were typed. */
function inputWords(inputs: readonly string[], { options, parent }: Command): string[] {
  const words = parent?.args.slice(1) ?? [];
  const flags = words.flatMap((word, i) => {
    if (!word.startsWith('--') || OWN_FLAG.test(word) || word === '--') return [];
    return options.some(({ long, required }) => long === word && required) ? [word, words[i + 1]] : word;
  });
  return [...inputs, ...flags];
}

function kindsOf(check: string | true): readonly FindingKind[] {
  if (check === true) return STRUCTURE_KINDS;
  const kindOf = (word: string): FindingKind => {
    const kind = FINDING_KINDS.find((each) => each === word.trim());
    if (kind) return kind;
    throw new InputError(`--check: there is no kind or input "${word}"; the kinds are ${FINDING_KINDS.join(', ')}`);
  };
  return check === ALL ? FINDING_KINDS : check.split(',').map(kindOf);
}

/** `--check` and `--accept` take the words after them, so they give back those that are inputs. */
function sortWords(
  given: string[],
  flags: Flags,
): { inputs: string[]; kinds?: readonly FindingKind[]; ids?: string[] } {
  const isId = (word: string): boolean => word === ALL || FINDING_ID.test(word);
  const isKinds = (word: string): boolean => word.split(',').every((each) => [ALL, ...FINDING_KINDS].includes(each));
  const { check, accept: words } = flags;
  const checked = typeof check === 'string' && !isKinds(check) && (check === '-' || isOccupied(check)) ? [check] : [];
  const ids = words?.filter(isId).map((id) => id.toLowerCase());
  if (ids?.length === 0) throw new InputError('--accept needs the ids of findings, such as 3f2a91c0, or all');
  const inputs = [...given, ...checked, ...(words?.filter((word) => !isId(word)) ?? [])];
  return { inputs, ids, kinds: check === undefined ? undefined : kindsOf(checked.length > 0 || check) };
}

/** Only the findings that fail the check. Throws an InputError if it would pass on nothing. */
function checked(explanation: Explanation, kinds: readonly FindingKind[]): Explanation {
  if (explanation.requests === 0 || (!explanation.hasCalls && kinds.some((kind) => STRUCTURE_KINDS.includes(kind)))) {
    throw new InputError(
      'there is nothing to check: no request in the profile makes a query or another call. Record with run --instrument, and see docs/testing.md for the drivers that make no spans',
    );
  }
  return { ...explanation, findings: explanation.findings.filter(({ kind }) => kinds.includes(kind)) };
}

async function run(given: string[], flags: Flags, command: Command): Promise<void> {
  const { focus, all, reason, minCalls } = flags;
  const settings = settingsOf(command);
  const { kinds, ids, ...sorted } = sortWords(given, flags);
  const inputs = sorted.inputs.length > 0 ? sorted.inputs : [settings.outputPath];
  if (Boolean(ids) !== Boolean(reason?.trim())) throw new InputError('--accept and --reason TEXT go together');
  const format = formatOf(WRITERS, flags, 'text');
  const destination = destinationOf(flags.output, [...inputs, settings.accepted]);
  const profile = await readInputs(command, inputs);
  const leastCalls = minCalls ?? LEAST_CALLS;
  if (ids && reason)
    await accept(everyFinding(profile, leastCalls, focus), { ids, kinds, reason, file: settings.accepted });

  const accepted = acceptedIds(settings);
  const explanation = explain(profile, { focus, accepted, leastCalls: kinds ? leastCalls : minCalls });
  const shown = kinds ? checked(explanation, kinds) : explanation;
  // An entry may be of a repeat that this run's data is too small to show as a problem.
  const matched = new Set(accepted.size > 0 ? everyFinding(profile, 2).map(({ id }) => id) : []);
  const stale = [...accepted].filter((id) => !matched.has(id));
  const staleNote = `No finding of this profile matches these entries of ${settings.accepted}: ${stale.join(', ')}. Remove those that have been fixed.`;
  const advice = `If one is meant, accept it: otel-timemory explain ${inputs.map(writers.shellWord).join(' ')} --accept ID --reason TEXT`;
  await destination.write(
    WRITERS[format](shown, {
      ...destination.terminal,
      inputs: inputWords(inputs, command),
      top:
        flags.top ?? (all || kinds || format === 'json' || format === 'sarif' ? Number.POSITIVE_INFINITY : USUAL_TOP),
      notes: [
        ...(kinds && shown.findings.length > 0 ? [advice] : []),
        ...(stale.length > 0 ? [staleNote] : []),
        ...notesOf(profile),
        ...(kinds ? [] : cpuHintOf(profile, undefined)),
      ],
      version: command.parent?.version() ?? '',
    }),
  );
  if (kinds && shown.findings.length > 0) process.exitCode = 1;
}

export function addExplain(program: Command): void {
  const command = program
    .command('explain')
    .description('Say why requests are slow, where in the code, and what a fix would gain.')
    .argument(
      '[input...]',
      'profiles (files or folders), trace files, or - for standard input. By default the output folder',
    );
  addFormatFlags(command, WRITERS)
    .addOption(focusOption())
    .option('--top <n>', `The most findings to show. By default ${USUAL_TOP}, and all in JSON.`, wholeFrom(1))
    .option('--all', 'Show every finding.')
    .option(
      '--check [kinds]',
      `Exit 1 for a finding of these kinds that is not accepted. By default ${STRUCTURE_KINDS.join()}.`,
    )
    .option(
      '--min-calls <n>',
      `Judge repeats by this count, and not by their time. With --check, ${LEAST_CALLS} by default.`,
      wholeFrom(2, MAX_LEAST_CALLS),
    )
    .option('--accept <id...>', 'Add these findings, or all, to the file of accepted ones.')
    .option('--reason <text>', 'Why they are accepted.')
    .action(run);
  addSettingFlags(addInputFlags(command), ['accepted']);
}
