import { messageOf } from '#core';
import { warn } from '#host/messages';
import { nameOfChoice } from './component.ts';
import { SETTING_NAMES, SETTINGS, type SettingName, type Settings, type TimemoryOptions, variableOf } from './table.ts';

type Environment = Readonly<Record<string, string | undefined>>;

/** timemory's second name for a variable. */
const FALLBACK_VARIABLES: Partial<Record<SettingName, string>> = { components: 'TIMEMORY_GLOBAL_COMPONENTS' };
const OTHER_VARIABLES = /^TIMEMORY_(GLOBAL_COMPONENTS|ACTIVE_RUNS)$/;

/** The variable that gives the setting a value, if one does. An empty variable is not set. */
export function variableInUse(name: SettingName, env: Environment = process.env): string | undefined {
  return [variableOf(name), FALLBACK_VARIABLES[name]].find((variable) => variable && env[variable]);
}

function fromOption(name: SettingName, value: unknown): unknown {
  try {
    return SETTINGS[name].kind.check(value);
  } catch (error) {
    throw new TypeError(`otel-timemory: option ${name}: ${messageOf(error)}`);
  }
}

function fromVariable(name: SettingName, env: Environment, onWarning: (message: string) => void): unknown {
  const { kind, initial } = SETTINGS[name];
  const variable = variableInUse(name, env);
  if (!variable) return initial;
  const text = env[variable] ?? '';
  const faults: unknown[] = [];
  try {
    const value = kind.check(kind.fromText?.(text) ?? text, (error) => faults.push(error));
    for (const error of faults) onWarning(`${variable}: an item is left out: ${messageOf(error)}`);
    return value;
  } catch (error) {
    onWarning(`${variable}=${env[variable]} is ignored, and the default used: ${messageOf(error)}`);
    return initial;
  }
}

/** Any other variable with our prefix may be one of timemory's that we have no use for, so only a near miss warns. */
function warnOfTypos(env: Environment, onWarning: (message: string) => void): void {
  const known = SETTING_NAMES.map(variableOf);
  for (const variable of Object.keys(env).filter((name) => name.startsWith('TIMEMORY_') && !known.includes(name))) {
    if (OTHER_VARIABLES.test(variable)) continue;
    const { closest, distance }: typeof import('fastest-levenshtein') = require('fastest-levenshtein');
    const nearest = closest(variable, known);
    if (distance(variable, nearest) <= 2)
      onWarning(`${variable} is no setting, and is ignored; did you mean ${nearest}?`);
  }
}

/**
 * Options beat variables, which beat defaults. A bad or unknown option throws a TypeError. A bad variable only warns,
 * because whoever set it may not own the program, and a profiler must not stop a service.
 */
export function resolveSettings(
  options: TimemoryOptions = {},
  env: Environment = process.env,
  onWarning: (message: string) => void = warn,
): Settings {
  if (typeof options !== 'object' || options === null) throw new TypeError('otel-timemory: options must be an object');
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(SETTINGS, name));
  if (unknown !== undefined) {
    throw new TypeError(`otel-timemory: there is no option ${unknown}; "otel-timemory list settings" shows them all`);
  }
  warnOfTypos(env, onWarning);
  const entries = SETTING_NAMES.map((name) => [
    name,
    options[name] === undefined ? fromVariable(name, env, onWarning) : fromOption(name, options[name]),
  ]);
  const settings = Object.fromEntries(entries) as Settings;
  const lacksBusy = settings.cpu && !settings.components.map(nameOfChoice).includes('busy_clock');
  return lacksBusy
    ? { ...settings, components: [...settings.components, ...SETTINGS.components.kind.check('busy_clock')] }
    : settings;
}
