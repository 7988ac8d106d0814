import { createHash } from 'node:crypto';
import { type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '#host/files';
import { isOutputFolder } from '#output';

/** What the inputs' files are like now, found without opening any. */
export interface InputStamp {
  /** It changes when a file is added, removed or written. */
  readonly digest: string;
  readonly writtenMs: number | undefined;
}

/** Undefined for a file that has just gone, or that may not be looked at. Reading it will say so. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Standard input and a pipe can be read only once. */
export function isRereadable(path: string): boolean {
  const stats = path === '-' ? undefined : statOf(path);
  return stats !== undefined && (stats.isFile() || stats.isDirectory());
}

export function stampOf(inputs: readonly string[]): InputStamp {
  const hash = createHash('sha1');
  let writtenMs: number | undefined;
  const visit = (path: string, levels: number): void => {
    const stats = statOf(path);
    if (stats?.isFile()) {
      hash.update(`${path} ${stats.ino} ${stats.size} ${stats.mtimeMs}\n`);
      writtenMs = Math.max(writtenMs ?? 0, stats.mtimeMs);
    } else if (stats?.isDirectory() && levels > 0) {
      for (const name of namesIn(path)) visit(join(path, name), levels - 1);
    }
  };
  // Only an output folder is read below its top: it keeps its processes and windows in folders of their own.
  for (const path of inputs) visit(path, statOf(path)?.isDirectory() && isOutputFolder(path) ? 2 : 1);
  return { digest: hash.digest('hex'), writtenMs };
}
