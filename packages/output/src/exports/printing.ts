import { basename } from 'node:path';
import { type CallProfile, formatCount, plural } from '#core';
import { attachmentLine, DEFAULT_MEASUREMENT_LIMIT, dartLines, isDartType } from '#formats/cdash';
import { formatSummary, type SummaryOptions } from '#formats/summary';
import { printable } from '#formats/terminal';
import { textTable } from '#formats/timemory';
import { STDERR, STDOUT, writeNow } from '#host/messages';
import type { Settings } from '#settings';
import { type OutputLocation, shownPath } from '../location/index.ts';
import type { WrittenFile } from './metadata.ts';
import type { Export } from './plan.ts';

const COLUMNS_OF_A_LOG = 120;

/** Prints the CDash lines, and returns what the user must be told of them. */
export function printMeasurements(
  exports: readonly Export[],
  files: readonly WrittenFile[],
  settings: Settings,
): string[] {
  const chosen = exports.filter(({ graph }) => isDartType(graph, settings));
  const { text, leftOut } = dartLines(
    chosen.map(({ graph }) => graph),
    settings,
  );
  const keys = new Set(chosen.map(({ stem }) => stem));
  const attached = files.filter(
    ({ key, path }) =>
      key === 'profile' || key === 'report' || (keys.has(key) && /\.(svg|flamegraph\.json)$/.test(path)),
  );
  writeNow(STDOUT, text + attached.map(({ path }) => attachmentLine(basename(path), path)).join(''));
  if (chosen.length === 0 && exports.length > 0) {
    const labels = new Set(exports.map(({ graph }) => graph.component.label));
    return [`No CDash measurements: dartType is "${settings.dartType}", and must be one of ${[...labels].join(', ')}.`];
  }
  const limit = formatCount(DEFAULT_MEASUREMENT_LIMIT);
  return leftOut > 0
    ? [`${plural(leftOut, 'CDash measurement')} left out, past ${limit}. Set dartCount to 0 for all.`]
    : [];
}

export function printTables(exports: readonly Export[], files: readonly WrittenFile[], settings: Settings): void {
  for (const { stem, graph, difference } of exports) {
    const notices = files
      .filter(({ key }) => key === stem)
      .map(({ path }) => `[${stem}]|0> Outputting '${printable(shownPath(path))}'...\n`);
    const changes = difference?.graph ? textTable(difference.graph, settings, difference.name) : '';
    writeNow(STDOUT, `${notices.join('')}\n${textTable(graph, settings)}\n${changes && `${changes}\n`}`);
  }
}

/** What the summary says beside the profile's own notes. Advice is on why it is empty, or has no routes. */
export interface Remarks {
  readonly notes?: readonly string[];
  readonly advice?: readonly string[];
}

export function printSummary(
  profile: CallProfile,
  remarks: Remarks & Pick<SummaryOptions, 'survey' | 'earlier' | 'accepted'>,
  location: OutputLocation,
  files: string[],
): void {
  const screen = process.stderr.isTTY ? process.stderr : undefined;
  const terminal = { columns: screen?.columns || COLUMNS_OF_A_LOG, color: screen?.hasColors?.() ?? false };
  const folder = files.length > 0 ? shownPath(location.folder) : undefined;
  writeNow(STDERR, formatSummary(profile, { ...terminal, notes: [], ...remarks, folder, files }));
}
