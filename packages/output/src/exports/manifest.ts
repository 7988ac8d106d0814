// The exports are in timemory's formats, so nothing in one says who wrote it. metadata.json says: it has their digests.
import { createHash, type Hash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { quietly } from '#core';
import { headOf, isOccupied, readText } from '#host/files';
import { type OutputLocation, pathOf } from '../location/index.ts';
import { EssentialFile } from '../ownership/index.ts';
import type { Digests, LastSummary } from './metadata.ts';

const OPENING = /^\{\s*"timemory":\s*\{\s*"metadata":\s*\{\s*"info":\s*\{\s*"generator":\s*"otel-timemory"/;

export const newHash = (): Hash => createHash('sha256');

/** Undefined for whatever is not a plain file that can be read. */
function digestOfFile(path: string): string | undefined {
  return quietly(() => (lstatSync(path).isFile() ? newHash().update(readFileSync(path)).digest('hex') : undefined));
}

/** What the last write to a location says that it left there. It is empty if there was none, or it is damaged. */
export class Manifest {
  /** As in timemory, it takes no suffix. */
  readonly file: EssentialFile;
  readonly runs: unknown;
  readonly lastSummary: LastSummary | undefined;
  /** The files of that write, unless it had another suffix: those are meant to stay. */
  readonly paths: readonly string[] = [];
  private readonly folder: string;
  private readonly digests: Digests = new Map();

  constructor(location: OutputLocation) {
    this.folder = location.folder;
    this.file = new EssentialFile({ ...location, suffix: '' }, 'metadata', (path) => OPENING.test(headOf(path) ?? ''));
    const path = this.file.find();
    if (!path) return;
    // Anyone may have edited the file, so whatever is not a bare name with our prefix is passed over.
    const isName = (name: unknown): name is string =>
      typeof name === 'string' && !/[/\\\0]/.test(name) && name.startsWith(location.prefix);
    try {
      const { info, output } = JSON.parse(readText(path)).timemory.metadata;
      const names = Object.values<{ value: unknown }[]>(output)
        .flat()
        .flatMap(({ value }) => value);
      const entries = Object.entries<string[]>(info.sha256);
      this.digests = new Map(entries.filter(([name, list]) => isName(name) && Array.isArray(list)));
      const listed = names.filter(isName).map((name) => join(location.folder, name));
      if (!listed.some((path) => path.startsWith(pathOf(location, 'profile', '.')))) return;
      this.runs = info.runs;
      this.lastSummary = info.last_summary;
      this.paths = listed;
    } catch {
      // It then shows no file to be ours.
    }
  }

  /** The file's digest, if it is an export as we left it. */
  proofOf(path: string): string | undefined {
    const known = this.digests.get(basename(path));
    const digest = known && digestOfFile(path);
    return digest && known.includes(digest) ? digest : undefined;
  }

  /** The digests of the files that are still there, such as those of a run with another suffix. */
  remaining(): Digests {
    return new Map([...this.digests].filter(([name]) => isOccupied(join(this.folder, name))));
  }
}
