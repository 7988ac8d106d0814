import { renameSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, relative, resolve } from 'node:path';
import { InputError, quietly } from '#core';
import { isOccupied } from '#host/files';
import { CLOCK_ORIGIN_MS } from '#host/runtime';
import type { Settings } from '#settings';
import { formatTime } from './time-format.ts';

/**
 * Where a run's files go. The folder is absolute, so a later `chdir` does not move it. It is left relative only if
 * the working directory had been removed.
 */
export interface OutputLocation {
  readonly folder: string;
  /** Empty, or ready to join to a name: `before-`, `-1234`. */
  readonly prefix: string;
  readonly suffix: string;
  /** For a live run: the time of day at which it began. What another run has written there since is not replaced. */
  readonly runStartMs?: number;
}

function expand(text: string): string {
  const program = process.argv[1] ?? 'node';
  return text.replace(/%(?:tag%|pid%|job%|[pj](?![a-z]))/g, (placeholder) => {
    if (placeholder === '%tag%') return basename(program, extname(program));
    return placeholder[1] === 'p' ? String(process.pid) : (process.env.SLURM_JOB_ID ?? '0');
  });
}

/** As in timemory, a prefix that ends in a letter or a digit gains a dash. */
const joinable = (prefix: string): string => (/[a-z\d]$/i.test(prefix) ? `${prefix}-` : prefix);

const absolute = (path: string): string => quietly(() => resolve(path)) ?? path;

/** Throws an InputError if there is nowhere to write. */
export function requireFolder({ folder }: OutputLocation): void {
  if (isAbsolute(folder)) return;
  throw new InputError(
    `cannot write in ${folder}: the working directory has been removed. Give an absolute output path`,
  );
}

export function locateOutput(settings: Settings): OutputLocation {
  const time = settings.timeOutput ? formatTime(settings.timeFormat, new Date(CLOCK_ORIGIN_MS)) : '';
  return {
    folder: join(absolute(expand(settings.outputPath)), time),
    prefix: joinable(expand(settings.outputPrefix)),
    suffix: settings.useOutputSuffix ? `-${process.pid}` : '',
  };
}

/** Where `diffOutput` finds its baseline: by default, the files that the output is about to replace. */
export function locateBaseline(settings: Settings, output: OutputLocation): OutputLocation {
  return {
    folder: settings.inputPath === undefined ? output.folder : absolute(expand(settings.inputPath)),
    prefix: settings.inputPrefix === undefined ? output.prefix : joinable(expand(settings.inputPrefix)),
    suffix: '',
  };
}

/** Relative where that is inside the working directory, which may have been removed by now. */
export function shownPath(path: string): string {
  const near = quietly(() => relative(process.cwd(), path));
  return near === undefined || near.startsWith('..') || isAbsolute(near) ? path : near || '.';
}

/**
 * The name of a file while `run` is going. Some watchers restart a program at any new `.json` file, and others at any
 * that is not hidden, and a restart would write the next.
 */
export const quietName = (name: string): string => `.${name}.live`;

/** Undoes `quietName`. Any other name stays as it is. */
export const plainName = (name: string): string => name.replace(/^\.(.+)\.live$/, '$1');

/** Gives a file its plain name. If that fails it keeps the quiet one, which readers know too. */
export function reveal(path: string): void {
  const plain = join(dirname(path), plainName(basename(path)));
  if (!isOccupied(plain)) quietly(() => renameSync(path, plain));
}

/** `pathOf(location, 'wall', '.tree.json')`. */
export function pathOf(location: OutputLocation, stem: string, extension: string): string {
  return join(location.folder, `${location.prefix}${stem}${location.suffix}${extension}`);
}
