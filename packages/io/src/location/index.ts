import { basename, extname, join, resolve } from 'node:path';
import type { Settings } from '../settings/index.ts';

/** Where a run's files go. The folder is absolute, so a later `chdir` does not move it. */
export interface OutputLocation {
  readonly folder: string;
  /** Empty, or ready to join to a name: `before-`, `-1234`. */
  readonly prefix: string;
  readonly suffix: string;
}

/** The process whose id, rank and launch time fill the placeholders of a path. */
export interface Launch {
  readonly pid: number;
  readonly timeMs: number;
}

export const THIS_LAUNCH: Launch = { pid: process.pid, timeMs: Math.floor(Date.now() - process.uptime() * 1000) };

function formatTime(format: string, time: Date): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  const fields: Record<string, string> = {
    Y: String(time.getFullYear()),
    y: two(time.getFullYear() % 100),
    m: two(time.getMonth() + 1),
    d: two(time.getDate()),
    H: two(time.getHours()),
    I: two(time.getHours() % 12 || 12),
    M: two(time.getMinutes()),
    S: two(time.getSeconds()),
    p: time.getHours() < 12 ? 'AM' : 'PM',
    s: String(Math.floor(time.getTime() / 1000)),
    '%': '%',
  };
  fields.F = `${fields.Y}-${fields.m}-${fields.d}`;
  fields.T = `${fields.H}:${fields.M}:${fields.S}`;
  return format.replace(/%(.)/g, (whole, letter: string) => fields[letter] ?? whole);
}

function expand(text: string, launch: Launch): string {
  const program = process.argv[1] ?? 'node';
  return text.replace(/%(?:tag%|pid%|job%|[pj](?![a-z]))/g, (placeholder) => {
    if (placeholder === '%tag%') return basename(program, extname(program));
    return placeholder[1] === 'p' ? String(launch.pid) : (process.env.SLURM_JOB_ID ?? '0');
  });
}

/** As in timemory, a prefix that ends in a letter or a digit gains a dash. */
const joinable = (prefix: string): string => (/[a-z\d]$/i.test(prefix) ? `${prefix}-` : prefix);

export function locateOutput(settings: Settings, launch: Launch = THIS_LAUNCH): OutputLocation {
  const time = settings.timeOutput ? formatTime(settings.timeFormat, new Date(launch.timeMs)) : '';
  return {
    folder: join(resolve(expand(settings.outputPath, launch)), time),
    prefix: joinable(expand(settings.outputPrefix, launch)),
    suffix: settings.useOutputSuffix ? `-${launch.pid}` : '',
  };
}

/** Where `diffOutput` finds its baseline: by default, the files that the output is about to replace. */
export function locateBaseline(settings: Settings, output: OutputLocation): OutputLocation {
  return {
    folder: settings.inputPath === undefined ? output.folder : resolve(expand(settings.inputPath, THIS_LAUNCH)),
    prefix: settings.inputPrefix === undefined ? output.prefix : joinable(expand(settings.inputPrefix, THIS_LAUNCH)),
    suffix: '',
  };
}

/** `pathOf(location, 'wall', '.tree.json')`. */
export function pathOf(location: OutputLocation, stem: string, extension: string): string {
  return join(location.folder, `${location.prefix}${stem}${location.suffix}${extension}`);
}
