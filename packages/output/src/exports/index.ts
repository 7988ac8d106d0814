import { basename, isAbsolute, relative } from 'node:path';
import { type CallProfile, formatCount, messageOf, notesOf, plural } from '#core';
import { attachmentLine, DEFAULT_MEASUREMENT_LIMIT, dartLines, isDartType } from '#formats/cdash';
import { formatSummary } from '#formats/summary';
import { printable } from '#formats/terminal';
import { textTable } from '#formats/timemory';
import { replaceFiles } from '#host/files';
import { STDERR, STDOUT, warn, writeNow } from '#host/messages';
import type { Settings } from '#settings';
import type { OutputLocation } from '../location/index.ts';
import { discardStale } from './metadata.ts';
import { type Plan, planOutput } from './plan.ts';

const COLUMNS_OF_A_LOG = 120;

function write({ files, earlier }: Plan): string[] {
  if (files.length === 0) return [];
  function* contents(): Generator<[string, string]> {
    for (const { path, content } of files) yield [path, content()];
  }
  const written = replaceFiles(contents());
  discardStale(earlier, written);
  return written;
}

/** Writes a profile's files and prints nothing. Returns their absolute paths. Throws an InputError if it cannot. */
export function writeOutput(profile: CallProfile, settings: Settings, location: OutputLocation): string[] {
  if (!settings.enabled || !settings.fileOutput) return [];
  return write(planOutput(profile, settings, location));
}

/** Relative where that is inside the working directory, which may have been removed by now. */
function shownPath(path: string): string {
  try {
    const near = relative(process.cwd(), path);
    return near.startsWith('..') || isAbsolute(near) ? path : near || '.';
  } catch {
    return path;
  }
}

/** Prints the CDash lines, and returns what the user must be told of them. */
function printMeasurements({ exports, files }: Plan, settings: Settings, isWritten: boolean): string[] {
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
  writeNow(STDOUT, text + (isWritten ? attached : []).map(({ path }) => attachmentLine(basename(path), path)).join(''));
  if (chosen.length === 0 && exports.length > 0) {
    const labels = new Set(exports.map(({ graph }) => graph.component.label));
    return [`No CDash measurements: dartType is "${settings.dartType}", and must be one of ${[...labels].join(', ')}.`];
  }
  const limit = formatCount(DEFAULT_MEASUREMENT_LIMIT);
  return leftOut > 0
    ? [`${plural(leftOut, 'CDash measurement')} left out, past ${limit}. Set dartCount to 0 for all.`]
    : [];
}

function printTables({ exports, files }: Plan, settings: Settings, isWritten: boolean): void {
  for (const { stem, graph, difference } of exports) {
    const notices = files
      .filter(({ key }) => isWritten && key === stem)
      .map(({ path }) => `[${stem}]|0> Outputting '${printable(shownPath(path))}'...\n`);
    const changes = difference?.graph ? textTable(difference.graph, settings, difference.name) : '';
    writeNow(STDOUT, `${notices.join('')}\n${textTable(graph, settings)}\n${changes && `${changes}\n`}`);
  }
}

function printSummary(profile: CallProfile, notes: string[], location: OutputLocation, files: string[]): void {
  const screen = process.stderr.isTTY ? process.stderr : undefined;
  const terminal = { columns: screen?.columns || COLUMNS_OF_A_LOG, color: screen?.hasColors?.() ?? false };
  const folder = files.length > 0 ? shownPath(location.folder) : undefined;
  writeNow(STDERR, formatSummary(profile, { ...terminal, notes, folder, files }));
}

/**
 * The end of a run: writes the files, then prints the CDash lines and the summary, with `notes` after the profile's
 * own. Never throws. Returns false if the files could not be written, after one message and the summary all the same.
 */
export function finishOutput(
  profile: CallProfile,
  settings: Settings,
  location: OutputLocation,
  notes: readonly string[] = [],
): boolean {
  if (!settings.enabled) return true;
  let written: string[] | undefined;
  try {
    const plan = planOutput(profile, settings, location);
    try {
      written = write(plan);
    } catch (error) {
      warn(messageOf(error));
    }
    const told = [...notes, ...plan.exports.flatMap(({ difference }) => difference?.problem ?? [])];
    // CTest takes very long over measurements that follow much other text.
    if (settings.dartOutput) told.push(...printMeasurements(plan, settings, written !== undefined));
    if (settings.coutOutput === undefined) {
      printSummary(plan.shown, told, location, written ?? []);
    } else {
      if (settings.coutOutput) printTables(plan, settings, written !== undefined);
      for (const note of [...(settings.coutOutput ? notesOf(profile) : []), ...told]) warn(note);
    }
  } catch (error) {
    warn(messageOf(error));
  }
  return written !== undefined;
}
