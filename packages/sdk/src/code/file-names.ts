import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { quietly } from '#core';

/** A source file's name for a profile, which tells nothing of the machine or its user. */
export interface FileName {
  readonly file: string;
  /** The package, for a file in node_modules. */
  readonly dependency?: string;
}

const IN_DEPENDENCY = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)(.*)$/s;
/** Any user's home folder, also on the machine that a source map was made on. */
const HOME = /^(\/mnt\/\w|\/var|\/usr|\/export|\/?\w:)?\/(home|Users)\/[^/]+(?=\/)/;

const MAX_STEPS_UP = 3;

const slashed = (path: string): string => path.replaceAll('\\', '/');

/** Undefined unless the path lies within the folder. */
function within(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return way.split(sep)[0] === '..' || isAbsolute(way) ? undefined : way;
}

function packageNameIn(folder: string): string | undefined {
  const name = quietly(() => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).name);
  return typeof name === 'string' ? name : undefined;
}

export function dependencyOf(path: string): FileName | undefined {
  const [, name, rest] = IN_DEPENDENCY.exec(path) ?? [];
  return name ? { file: slashed(name + rest), dependency: slashed(name) } : undefined;
}

/** From a folder above a home folder, the way down would spell out its user's name. */
function passesHome(folder: string, path: string): boolean {
  const homes = [homedir(), HOME.exec(slashed(path))?.[0] ?? homedir()];
  return homes.some((home) => Boolean(within(folder, home)) && within(home, path) !== undefined);
}

/** The way down from the project, if there is one and it names no user. */
export function nameWithin(project: string, path: string): string | undefined {
  const near = within(project, path);
  return near === undefined || passesHome(project, path) ? undefined : slashed(near);
}

/** Relative to the project, or else to its package, whose name comes first. Failing both, the base name. */
export function fileNameOf(path: string, project: string): FileName {
  const dependency = dependencyOf(path);
  if (dependency) return dependency;
  const near = nameWithin(project, path);
  if (near !== undefined) return { file: near };
  for (let folder = dirname(path); folder !== dirname(folder) && !passesHome(folder, path); folder = dirname(folder)) {
    const name = packageNameIn(folder);
    if (name) return { file: `${name}/${slashed(relative(folder, path))}` };
  }
  return { file: basename(path) };
}

/** A name that a terminal in the project can open, if the file is in it or in a workspace around it. Else as `fileNameOf`. */
export function pathToOpen(path: string, project: string): string {
  for (let [folder, steps] = [project, 0]; steps <= MAX_STEPS_UP; [folder, steps] = [dirname(folder), steps + 1]) {
    if (within(folder, path) === undefined) continue;
    if (passesHome(folder, path) || (steps > 0 && !existsSync(join(folder, 'package.json')))) break;
    return slashed(relative(project, path));
  }
  return fileNameOf(path, project).file;
}
