import { basename, isAbsolute, join } from 'node:path';
import { messageOf } from '#core';
import { type Graph, rowsOf } from '#formats/timemory';
import { naming, readText } from '#host/files';
import type { Settings } from '#settings';
import { locateBaseline, type OutputLocation, pathOf } from '../location/index.ts';
import type { OutputFile } from './metadata.ts';

export interface Difference {
  /** Unset if the baseline could not be used. */
  readonly graph?: Graph;
  /** The baseline, for the table's banner. Never an absolute path, which may name the user. */
  readonly name: string;
  /** The baseline under another name, where this write replaces it. */
  readonly copy?: OutputFile;
  readonly problem?: string;
}

/**
 * A graph's difference from its baseline. Never throws.
 *
 * By default the baseline is the file that we are about to replace, and a run may write many times, from more than one
 * process. So the first write keeps a copy. `ownFiles` is what this same run wrote here before, if it did.
 */
export function differenceFromBaseline(
  graph: Graph,
  stem: string,
  settings: Settings,
  location: OutputLocation,
  ownFiles: readonly string[] | undefined,
): Difference {
  const path = pathOf(locateBaseline(settings, location), stem, '.json');
  const copyPath = path === pathOf(location, stem, '.json') ? pathOf(location, stem, '.baseline.json') : undefined;
  const { inputPath = '' } = settings;
  const name = copyPath ? basename(copyPath) : join(isAbsolute(inputPath) ? '' : inputPath, basename(path));
  const source = copyPath && ownFiles?.includes(copyPath) ? copyPath : path;
  let copy: OutputFile | undefined;
  try {
    if (source === path && ownFiles?.includes(path)) throw new Error(`no earlier run left ${path}`);
    const text = readText(source);
    copy = copyPath ? { key: stem, path: copyPath, content: () => [text] } : undefined;
    const { differenceOf }: typeof import('#formats/timemory-reader') = require('#formats/timemory-reader');
    const difference = naming(source, () => differenceOf(graph, text));
    const problem = `The ${stem} difference is empty: no row of ${source} has the prefix and the hashes of one of ours.`;
    return { graph: difference, name, copy, problem: rowsOf(difference).length === 0 ? problem : undefined };
  } catch (error) {
    const next = copyPath ? 'This run is the baseline of the next' : 'Check inputPath and inputPrefix';
    return { name, copy, problem: `No ${stem} difference was written: ${messageOf(error)}. ${next}.` };
  }
}
