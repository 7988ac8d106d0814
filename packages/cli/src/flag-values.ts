import { InvalidArgumentError, Option } from 'commander';
import { parseDuration } from '#core';

/** An option whose default is shown as the user would type it. */
export const numberOption = (flag: string, help: string, parse: (text: string) => number, initial: string): Option =>
  new Option(flag, help).argParser(parse).default(parse(initial), initial);

export function wholeFrom(least: number, most = Number.POSITIVE_INFINITY): (text: string) => number {
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of at least ${least}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`expected a whole number ${range}`);
  };
}

export const portNumber = wholeFrom(0, 65_535);

/** Reads `5%` or `5` as 0.05. */
export function fractionUpTo(mostPercent: number): (text: string) => number {
  return (text) => {
    const percent = /^(\d+\.?\d*|\.\d+) ?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
    if (percent <= mostPercent) return percent / 100;
    throw new InvalidArgumentError(`expected a percentage from 0 to ${mostPercent}, such as 0.5%`);
  };
}

export function durationNs(text: string): number {
  const ns = parseDuration(text);
  if (!ns) throw new InvalidArgumentError('expected a duration such as 200ms, 30s, 5m or 2h');
  return ns;
}
