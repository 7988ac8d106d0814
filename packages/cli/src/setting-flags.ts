import { type Command, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '#core';
import { resolveSettings, SETTINGS, type SettingName, type Settings, variableOf } from '#settings';

/** The flags of each command that stand for settings. Their values are kept as text, in the form of the variables. */
const flagsOf = new WeakMap<Command, readonly SettingName[]>();

/** The settings that shape a call graph. Every command that builds one has flags for them. */
export const GRAPH_SETTINGS = ['components', 'label', 'rename', 'hide', 'drop', 'details', 'maxNodes'] as const;

const flagOf = (name: SettingName): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

function optionsFor(name: SettingName): Option[] {
  const { kind, description, initialText } = SETTINGS[name];
  const help = initialText === '' ? description : `${description} (default: ${initialText})`;
  if (kind.placeholder === undefined) {
    const [positive, negative] = [new Option(`--${flagOf(name)}`, help), new Option(`--no-${flagOf(name)}`)];
    if (!initialText.startsWith('ON')) return [positive, negative.hideHelp()];
    negative.description = `Do not ${description[0].toLowerCase()}${description.slice(1)}`;
    return [positive.hideHelp(), negative];
  }
  const option = new Option(`--${flagOf(name)} <${kind.placeholder}>`, kind.list ? `${help} Repeatable.` : help);
  return [
    option.argParser((text: string, earlier: string | undefined) => {
      try {
        kind.check(kind.fromText?.(text) ?? text);
      } catch (error) {
        throw new InvalidArgumentError(messageOf(error));
      }
      return kind.list && earlier !== undefined ? `${earlier}\n${text}` : text;
    }),
  ];
}

/** Gives the command a flag for each setting, from the table. A bad value is a usage error. */
export function addSettingFlags(command: Command, names: readonly SettingName[]): Command {
  flagsOf.set(command, [...(flagsOf.get(command) ?? []), ...names]);
  for (const option of names.flatMap(optionsFor)) command.addOption(option);
  return command;
}

/** The setting flags that were given, as `TIMEMORY_*` variables. */
export function flagVariables(command: Command): Record<string, string> {
  const given = (flagsOf.get(command) ?? []).filter((name) => command.getOptionValue(name) !== undefined);
  return Object.fromEntries(given.map((name) => [variableOf(name), String(command.getOptionValue(name))]));
}

/** Flags beat variables. `outputPath` is the value of `-o`, for commands that write a folder. */
export function settingsOf(command: Command, outputPath?: string): Settings {
  return resolveSettings({ outputPath }, { ...process.env, ...flagVariables(command) });
}

/** The flags of every command that writes an output folder. The other output settings work as variables. */
export function addOutputFlags(command: Command): Command {
  return addSettingFlags(command, [
    'timingUnits',
    'maxDepth',
    'htmlOutput',
    'plotOutput',
    'dartOutput',
    'dartStatistics',
    'coutOutput',
  ]);
}
