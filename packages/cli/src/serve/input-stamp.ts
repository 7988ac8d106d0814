import { createHash } from 'node:crypto';
import { extname, join } from 'node:path';
import { namesIn, statOf } from '#host/files';
import { isOutputFolder, progressOf } from '#output';

/** What the inputs' files are like now. */
export interface InputStamp {
  /** It changes when a file is added, removed or written, and when a run ends. */
  readonly digest: string;
  readonly writtenMs?: number;
  /** The state of the program that writes them, unless that has ended in good order. */
  readonly run?: 'running' | 'cut short';
}

/** Standard input and a pipe can be read only once. */
export function isRereadable(path: string): boolean {
  const stats = statOf(path);
  return path !== '-' && (!stats || stats.isFile() || stats.isDirectory());
}

/** Whether a run may yet write there: it is a folder that is empty, or a name with no ending that nothing has. */
export function isVacant(path: string): boolean {
  const stats = statOf(path);
  return stats ? stats.isDirectory() && namesIn(path).length === 0 : path !== '-' && extname(path) === '';
}

export function outputFoldersOf(inputs: readonly string[]): string[] {
  return inputs.filter((path) => statOf(path)?.isDirectory() && isOutputFolder(path));
}

/** Throws an InputError for a folder that cannot be listed. */
export function stampOf(inputs: readonly string[]): InputStamp {
  const hash = createHash('sha1');
  /** Returns the time of the last write, or 0. */
  const visit = (path: string, levels: number): number => {
    const stats = statOf(path);
    if (stats?.isDirectory() && levels > 0) {
      return namesIn(path).reduce((latest, name) => Math.max(latest, visit(join(path, name), levels - 1)), 0);
    }
    if (!stats?.isFile()) return 0;
    hash.update(`${path} ${stats.ino} ${stats.size} ${stats.mtimeMs}\n`);
    return stats.mtimeMs;
  };
  const folders = outputFoldersOf(inputs);
  let run: InputStamp['run'];
  let writtenMs = 0;
  for (const path of inputs) {
    // Only an output folder is read below its top: it keeps its processes and windows in folders of their own.
    const fileMs = visit(path, folders.includes(path) ? 2 : 1);
    // A running program also writes files that hold no spans.
    const progress = folders.includes(path) ? progressOf(path) : undefined;
    writtenMs = Math.max(writtenMs, progress ? (progress.writtenMs ?? 0) : fileMs);
    if (progress && run !== 'running') run = progress.isRunning ? 'running' : 'cut short';
  }
  return { digest: hash.update(run ?? '').digest('hex'), writtenMs: writtenMs || undefined, run };
}
