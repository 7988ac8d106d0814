import { constants } from 'node:os';
import {
  compilePattern,
  createLabeller,
  type LabelSetting,
  messageOf,
  type Pattern,
  parseDuration,
  type RenameRule,
} from '#core';
import { type Component, type ComponentChoice, parseComponents } from './component.ts';

/** How one type of setting is read. Both functions throw a RangeError that says what is valid. */
export interface Kind<T, Option = T> {
  /** Never set: it carries the type that the option has. */
  readonly option?: Option;
  /** Stands for the value in `--help`; a switch has none. */
  readonly placeholder?: string;
  /** Its flag may be repeated, and its variable holds one item per line. */
  readonly list?: boolean;
  /** From an option. With `onBad`, a list may leave out the items that are not valid, if it has another. */
  check(value: unknown, onBad?: (error: unknown) => void): T;
  /** From a variable or a flag to an option, which is then checked. By default the text is the option. */
  fromText?(text: string): unknown;
}

function expected(what: string): never {
  throw new RangeError(`expected ${what}`);
}

export const toggle: Kind<boolean> = {
  check: (value) => (typeof value === 'boolean' ? value : expected('true or false')),
  fromText(text) {
    if (/^(1|on|true|yes|y|t)$/i.test(text.trim())) return true;
    return /^(0|off|false|no|n|f)$/i.test(text.trim()) ? false : expected('ON or OFF (or 1, 0, true, false, yes, no)');
  },
};

export function whole(min: number, max = Number.MAX_SAFE_INTEGER): Kind<number> {
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  return {
    placeholder: 'n',
    check: (value) =>
      typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
        ? value
        : expected(`a whole number ${range}`),
    fromText: Number,
  };
}

export function text(placeholder: string, pattern = /^[^\0]*$/, what = 'text'): Kind<string> {
  return {
    placeholder,
    check: (value) => (typeof value === 'string' && pattern.test(value) ? value : expected(what)),
  };
}

/** A display unit, and how many raw units (nanoseconds or bytes) it holds. */
export interface DisplayUnit {
  readonly name: string;
  readonly size: number;
}

function unit(
  units: readonly (readonly [name: string, size: number, ...spellings: string[]])[],
): Kind<DisplayUnit, string> {
  return {
    placeholder: 'unit',
    check(value) {
      const given = typeof value === 'string' ? value.trim().toLowerCase() : '';
      const found = units.find(([name, , ...others]) =>
        [name.toLowerCase(), ...others].some(
          (spelling) => given === spelling || (spelling.length > 2 && given === `${spelling}s`),
        ),
      );
      return found ? { name: found[0], size: found[1] } : expected(`one of ${units.map(([name]) => name).join(', ')}`);
    },
  };
}

export const timeUnit = unit([
  ['nsec', 1, 'ns', 'nanosecond'],
  ['usec', 1e3, 'us', 'µs', 'microsecond'],
  ['msec', 1e6, 'ms', 'millisecond'],
  ['csec', 1e7, 'cs', 'centisecond'],
  ['dsec', 1e8, 'ds', 'decisecond'],
  ['sec', 1e9, 's', 'second'],
  ['min', 60e9, 'minute'],
  ['hr', 3600e9, 'hour'],
]);

export const memoryUnit = unit([
  ['B', 1, 'byte'],
  ['KB', 1e3, 'kilobyte'],
  ['MB', 1e6, 'megabyte'],
  ['GB', 1e9, 'gigabyte'],
  ['TB', 1e12, 'terabyte'],
  ['PB', 1e15, 'petabyte'],
  ['KiB', 2 ** 10, 'kibibyte'],
  ['MiB', 2 ** 20, 'mebibyte'],
  ['GiB', 2 ** 30, 'gibibyte'],
  ['TiB', 2 ** 40, 'tebibyte'],
  ['PiB', 2 ** 50, 'pebibyte'],
]);

/** In whole milliseconds. */
export const windowLength: Kind<number, string> = {
  placeholder: 'duration',
  check(value) {
    const ms = Math.round(((typeof value === 'string' && parseDuration(value)) || 0) / 1e6);
    return ms >= 10 && ms <= 7 * 86_400_000 ? ms : expected('a duration from 10ms to 7d, such as 30s, 1m or 1h');
  },
};

export const signal: Kind<NodeJS.Signals, string> = {
  placeholder: 'signal',
  check(value) {
    const name = typeof value === 'string' ? value.toUpperCase().replace(/^(SIG)?/, 'SIG') : '';
    const usable = name in constants.signals && !/^SIG(KILL|STOP|INT|TERM|SEGV|BUS|FPE|ILL)$/.test(name);
    return usable ? (name as NodeJS.Signals) : expected('a signal that is free to catch, such as SIGUSR2 or SIGHUP');
  },
};

export const label: Kind<LabelSetting> = {
  placeholder: 'template',
  check(value) {
    if (typeof value !== 'string' && typeof value !== 'function') expected('a template or a function');
    createLabeller(value as LabelSetting);
    return value as LabelSetting;
  },
};

export const components: Kind<readonly ComponentChoice[], string | readonly (string | Component)[]> = {
  placeholder: 'names',
  check(value, onBad) {
    const choices = parseComponents(value, onBad);
    // With nothing usable, the first fault is thrown.
    return choices.length > 0 || parseComponents(value).length > 0
      ? choices
      : expected('at least one component, such as wall_clock');
  },
};

function checkPattern(value: unknown): Pattern {
  const isRegExp = Object.prototype.toString.call(value) === '[object RegExp]';
  if (!isRegExp && (typeof value !== 'string' || value === '')) expected('a regular expression, or its source');
  try {
    return compilePattern(value as Pattern);
  } catch (error) {
    return expected(`a regular expression (${messageOf(error)})`);
  }
}

const linesOf = (lines: string): string[] => lines.split(/\r?\n/).filter((line) => line !== '');

export const patterns: Kind<readonly Pattern[], Pattern | readonly Pattern[]> = {
  placeholder: 'pattern',
  list: true,
  check: (value) => [value].flat().map(checkPattern),
  fromText: linesOf,
};

export const renames: Kind<readonly RenameRule[]> = {
  placeholder: 'pattern=>replacement',
  list: true,
  check: (value) =>
    [value].flat().map((rule) => {
      const { pattern, replacement }: Partial<Record<keyof RenameRule, unknown>> = Object(rule);
      if (typeof replacement !== 'string') expected('a list of { pattern, replacement }');
      return { pattern: checkPattern(pattern), replacement };
    }),
  fromText: (lines) =>
    linesOf(lines).map((line) => {
      const at = line.lastIndexOf('=>');
      return at > 0
        ? { pattern: line.slice(0, at), replacement: line.slice(at + 2) }
        : expected('PATTERN=>REPLACEMENT');
    }),
};
