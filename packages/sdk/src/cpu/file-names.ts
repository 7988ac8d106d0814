import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** A source file's name for a profile, which tells nothing of the machine or its user. */
export interface FileName {
  readonly file: string;
  /** The package, for a file in node_modules. */
  readonly dependency?: string;
}

const IN_DEPENDENCY = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)(.*)$/s;
/** Any user's home folder, also on the machine that a source map was made on. */
const HOME = /^(\/mnt\/\w|\/var|\/usr|\/export|\/?\w:)?\/(home|Users)\/[^/]+(?=\/)/;

const slashed = (path: string): string => path.replaceAll('\\', '/');

/** Undefined unless the path lies within the folder. */
function within(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return way.split(sep)[0] === '..' || isAbsolute(way) ? undefined : way;
}

function packageNameIn(folder: string): string | undefined {
  try {
    const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return typeof name === 'string' ? name : undefined;
  } catch {
    return undefined;
  }
}

export function dependencyOf(path: string): FileName | undefined {
  const [, name, rest] = IN_DEPENDENCY.exec(path) ?? [];
  return name ? { file: slashed(name + rest), dependency: slashed(name) } : undefined;
}

/** Relative to the project, or else to its package, whose name comes first. Failing both, the base name. */
export function fileNameOf(path: string, project: string): FileName {
  const dependency = dependencyOf(path);
  if (dependency) return dependency;
  const homes = [homedir(), HOME.exec(slashed(path))?.[0] ?? homedir()];
  // From a folder above the home folder, the way down would spell out the user's name.
  const passesHome = (folder: string): boolean =>
    homes.some((home) => Boolean(within(folder, home)) && within(home, path) !== undefined);
  const near = within(project, path);
  if (near !== undefined && !passesHome(project)) return { file: slashed(near) };
  for (let folder = dirname(path); folder !== dirname(folder) && !passesHome(folder); folder = dirname(folder)) {
    const name = packageNameIn(folder);
    if (name) return { file: `${name}/${slashed(relative(folder, path))}` };
  }
  return { file: basename(path) };
}
