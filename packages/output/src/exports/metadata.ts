import { basename, extname } from 'node:path';
import type { CallProfile } from '#core';
import { shortHash } from '#formats/timemory';
import { SETTING_NAMES, SETTINGS, type Settings, variableOf } from '#settings';

export interface WrittenFile {
  /** What it is of: `profile`, or a component's stem. */
  readonly key: string;
  readonly path: string;
}

/** A file to write. Its content is made piece by piece, when its turn comes. */
export interface OutputFile extends WrittenFile {
  content(): Iterable<string>;
}

/** By file name: the SHA-256 digests of what we have put there. */
export type Digests = Map<string, string[]>;

/** Of the last run that printed a summary. It stays while a later run writes its files early. */
export interface LastSummary {
  readonly runs: unknown;
  readonly survey: unknown;
}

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
export function metadataJson(
  profile: CallProfile,
  settings: Settings,
  files: readonly WrittenFile[],
  digests: Digests,
  lastSummary: LastSummary | undefined,
): string {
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
    sha256: Object.fromEntries(digests),
    last_summary: lastSummary,
  };
  return `${JSON.stringify({ timemory: { metadata: { info, settings: settingsRecord(settings), output } } }, null, 1)}\n`;
}
