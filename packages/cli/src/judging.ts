// What the commands that judge runs, compare and history, have in common.
import { type Command, Option } from 'commander';
import { BUILT_IN_COMPONENTS, findComponent, formatPercent, InputError } from '#core';
import { nameOfChoice, parseComponents, type Settings } from '#settings';
import { fractionUpTo } from './flag-values.ts';

export const REGRESSION = 1;

/** The endings of a file's name that choose each format. */
const ENDINGS: Readonly<Record<string, readonly string[] | undefined>> = {
  text: ['.txt'],
  markdown: ['.md', '.markdown'],
  json: ['.json'],
  csv: ['.csv'],
  html: ['.html', '.htm'],
};

/** An option whose default is shown as the user would type it. */
export const numberOption = (flag: string, help: string, parse: (text: string) => number, initial: string): Option =>
  new Option(flag, help).argParser(parse).default(parse(initial), initial);

/** The defaults of `--threshold` and `--min-share`, as fractions. */
export const USUAL_CRITERIA = { threshold: 0.05, minShare: 0.001 };

export const addCriteriaFlags = (command: Command): Command =>
  command
    .option(
      '--metric <name>',
      'A percentile of wall time, such as p99; critical, for critical time; or a component. (default: wall_clock)',
    )
    .addOption(
      numberOption(
        '--threshold <percent>',
        'A change counts if it is significant and over this.',
        fractionUpTo(10_000),
        formatPercent(USUAL_CRITERIA.threshold),
      ),
    )
    .addOption(
      numberOption(
        '--min-share <percent>',
        "Do not judge paths under this share of their root's time.",
        fractionUpTo(100),
        formatPercent(USUAL_CRITERIA.minShare),
      ),
    );

export const addFormatFlags = (command: Command, formats: object): Command =>
  command
    .addOption(
      new Option('-f, --format <format>', 'By default text, or what the name of -o says.').choices(
        Object.keys(formats),
      ),
    )
    .option('-o, --output <file>', 'Write the report to this file instead of standard output.');

export function formatOf<Name extends string>(
  formats: Readonly<Record<Name | 'text', unknown>>,
  { format, output = '-' }: { format?: Name; output?: string },
): Name | 'text' {
  if (format || output === '-') return format ?? 'text';
  const names = Object.keys(formats) as Name[];
  const found = names.find((name) => ENDINGS[name]?.some((ending) => output.toLowerCase().endsWith(ending)));
  if (found) return found;
  const endings = names.flatMap((name) => ENDINGS[name]?.[0] ?? []);
  throw new InputError(
    `cannot tell the format from the name ${output}; add --format, or end it in ${endings.slice(0, -1).join(', ')} or ${endings.at(-1)}`,
  );
}

/** Asking to judge a component is asking to record it too. The user's own are recorded by the user's program. */
export function withMetric(settings: Settings, metric = ''): Settings {
  const isOurs = /^attribute:[^\s,;]+$/i.test(metric) || findComponent(BUILT_IN_COMPONENTS, metric);
  return isOurs
    ? { ...settings, components: parseComponents([...settings.components.map(nameOfChoice), metric]) }
    : settings;
}
