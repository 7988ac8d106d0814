import { closeSync, lstatSync, openSync, readSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { CallProfile } from '#core';
import { shortHash } from '#formats/timemory';
import { discard, readText } from '#host/files';
import { SETTING_NAMES, SETTINGS, type Settings, variableOf } from '#settings';
import { type OutputLocation, pathOf } from '../location/index.ts';

/** A file to write. Its content is made when its turn comes, so that only one is in memory. */
export interface OutputFile {
  /** What it is of: `profile`, or a component's stem. */
  readonly key: string;
  readonly path: string;
  content(): string;
}

/** As in timemory, it takes no suffix. */
export const metadataPath = (location: OutputLocation): string =>
  pathOf({ ...location, suffix: '' }, 'metadata', '.json');

/** Equal for two profiles of the same runs. It is hashed because the run of an imported file may be its path. */
export const runsDigestOf = ({ sources }: CallProfile): string =>
  shortHash(JSON.stringify([...new Set(sources.map(({ run }) => run))].sort()));

/** Only switches, numbers and units: text and patterns can hold a path, a host or a user's name. */
function settingsRecord(settings: Settings): object {
  const entries = SETTING_NAMES.flatMap((name) => {
    const value = name === 'timingUnits' || name === 'memoryUnits' ? settings[name]?.name : settings[name];
    if (typeof value !== 'boolean' && typeof value !== 'number' && !(value && name.endsWith('Units'))) return [];
    const { description, initial } = SETTINGS[name];
    return [[variableOf(name), { name, environ: variableOf(name), description, initial, value }]];
  });
  return Object.fromEntries(entries);
}

/** timemory's metadata.json, less all that tells of the machine and the user. It is also the next run's manifest. */
export function metadataJson(profile: CallProfile, settings: Settings, files: readonly OutputFile[]): string {
  const output: Record<string, { key: string; value: string[] }[]> = { json: [], text: [] };
  for (const { key, path } of files) {
    const type = extname(path).slice(1).replace('txt', 'text');
    output[type] ??= [];
    const group = output[type].find((other) => other.key === key);
    if (group) group.value.push(basename(path));
    else output[type].push({ key, value: [basename(path)] });
  }
  const start = new Date(profile.sources.reduce((least, source) => Math.min(least, source.start || least), Infinity));
  const info = {
    generator: 'otel-timemory',
    runs: runsDigestOf(profile),
    launch_time: start.toJSON() ?? undefined,
    components: profile.components.map(({ id }) => id.toWellFormed()),
  };
  return `${JSON.stringify({ timemory: { metadata: { info, settings: settingsRecord(settings), output } } }, null, 1)}\n`;
}

/** What the last write to a location says that it left there. */
export interface Manifest {
  readonly runs: unknown;
  readonly paths: readonly string[];
}

/** Anyone may have written the file, so whatever is not a bare name with our prefix is passed over. */
export function readManifest(location: OutputLocation): Manifest | undefined {
  try {
    const { info, output } = JSON.parse(readText(metadataPath(location))).timemory.metadata;
    const paths = Object.values<{ value: unknown }[]>(output)
      .flat()
      .flatMap(({ value }) => value)
      .filter((name): name is string => typeof name === 'string' && !/[/\\\0]/.test(name))
      .filter((name) => name.startsWith(location.prefix))
      .map((name) => join(location.folder, name));
    // A run with another suffix shares the manifest's name, and its files are meant to stay.
    const isOurs = info.generator === 'otel-timemory' && paths.includes(pathOf(location, 'profile', '.json'));
    return isOurs ? { runs: info.runs, paths } : undefined;
  } catch {
    return undefined;
  }
}

/** How each export begins. A file that the manifest names but that begins otherwise is somebody else's. */
const OPENINGS: ReadonlyMap<string, RegExp> = new Map([
  ['.json', /^\{\s*"(timemory|traceEvents)":/],
  ['.txt', /^(\|-{20}|# Written by otel-timemory)/],
  ['.svg', /^<svg [^>]*class="otel-timemory"/],
  ['.html', /^<!doctype html>.* - otel-timemory<\/title>/s],
]);

function isExport(path: string): boolean {
  try {
    if (!lstatSync(path).isFile()) return false;
    const head = Buffer.alloc(2048);
    const file = openSync(path, 'r');
    const length = readSync(file, head);
    closeSync(file);
    if (length === 0) return /\.diff\.txt$/.test(path);
    return OPENINGS.get(extname(path))?.test(head.toString()) ?? false;
  } catch {
    return false;
  }
}

/** Removes the earlier exports that were not written again, so that none passes for a result of this run. */
export function discardStale(earlier: Manifest | undefined, written: readonly string[]): void {
  const identityOf = (path: string): string | undefined => {
    const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.dev} ${stats.ino}`;
  };
  const stale = earlier?.paths.filter((path) => !written.includes(path) && isExport(path)) ?? [];
  // On a case-insensitive disk, an old name can stand for a new file.
  const fresh = new Set(stale.length > 0 ? written.map(identityOf) : []);
  for (const path of stale) if (!fresh.has(identityOf(path))) discard(path);
}
