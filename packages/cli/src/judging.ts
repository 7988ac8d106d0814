// What the commands that judge runs, compare and history, have in common.
import type { Command } from 'commander';
import { BUILT_IN_COMPONENTS, findComponent, formatPercent } from '#core';
import { warn } from '#host/messages';
import { nameOfChoice, parseComponents, type Settings } from '#settings';
import { fractionUpTo, numberOption } from './flag-values.ts';

export const REGRESSION = 1;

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

/** Asking to judge a component is asking to record it too. The user's own are recorded by the user's program. */
export function withMetric(settings: Settings, metric = ''): Settings {
  const isOurs = /^attribute:[^\s,;]+$/i.test(metric) || findComponent(BUILT_IN_COMPONENTS, metric);
  return isOurs
    ? { ...settings, components: parseComponents([...settings.components.map(nameOfChoice), metric]) }
    : settings;
}

/** Text on standard output is the one report that a person is sure to read. With any other, these lines go to stderr. */
export function warnUnlessRead(lines: readonly string[], format: string, output = '-'): void {
  if (format !== 'text' || output !== '-') lines.forEach(warn);
}
