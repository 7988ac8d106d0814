import { Argument, type Command, Option } from 'commander';
import { BUILT_IN_COMPONENTS, otherSpellingsOf } from '#core';
import { SETTING_NAMES, SETTINGS, variableOf } from '#settings';

interface Listing {
  readonly headings: readonly string[];
  /** The first cell is the name, and the last the description. */
  readonly rows: readonly (readonly string[])[];
}

const LISTINGS: Readonly<Record<string, Listing>> = {
  components: {
    headings: ['Component', 'Files', 'Kind', 'Unit', 'Also called', 'Measures'],
    rows: [
      ...BUILT_IN_COMPONENTS.map(({ id, label, kind, unit, description }) => [
        id,
        `${label}.*`,
        kind,
        unit,
        otherSpellingsOf(id).join(', '),
        description,
      ]),
      ['attribute:<key>', 'attribute.<key>.*', 'value', '', '', 'A numeric span attribute'],
    ],
  },
  settings: {
    headings: ['Option', 'Variable', 'Default', 'Meaning'],
    rows: SETTING_NAMES.map((name) => [name, variableOf(name), SETTINGS[name].initialText, SETTINGS[name].description]),
  },
};

function asText({ headings, rows }: Listing): string[] {
  return rows.flatMap(([name, ...cells]) => {
    const facts = cells.slice(0, -1).flatMap((cell, i) => (cell ? `${headings[i + 1].toLowerCase()}: ${cell}` : []));
    return [`${name}  (${facts.join('; ')})`, `    ${cells.at(-1)}`];
  });
}

function asMarkdown({ headings, rows }: Listing): string[] {
  const code = (cell: string, i: number): string => (i < 2 ? `\`${cell}\`` : cell);
  return [headings, headings.map(() => '---'), ...rows.map((row) => row.map(code))].map(
    (row) => `| ${row.join(' | ')} |`,
  );
}

export function addList(program: Command): void {
  program
    .command('list')
    .description('List the components or the settings.')
    .addArgument(new Argument('<what>').choices(Object.keys(LISTINGS)))
    .addOption(new Option('--format <format>').choices(['text', 'markdown']).default('text'))
    .action((what: string, { format }: { format: string }) => {
      process.stdout.write(`${(format === 'markdown' ? asMarkdown : asText)(LISTINGS[what]).join('\n')}\n`);
    });
}
