// The rule of the folder: a file is replaced or removed only if its content shows that we wrote it.
import { basename } from 'node:path';
import { type CallProfile, InputError } from '#core';
import { profileFromJson, profileJsonPieces } from '#formats/profile';
import { discard, isOccupied, naming, readText, replaceFile } from '#host/files';
import { warnOnce } from '#host/messages';
import { type OutputLocation, pathOf, requireFolder } from '../location/index.ts';
import { profileHeadOf } from './head.ts';
import { keepOverlapped, whileLocked } from './overlapped.ts';

export { profileHeadOf } from './head.ts';
export { overlappedRuns, whileLocked } from './overlapped.ts';

export function readProfileFile(path: string): CallProfile {
  const text = readText(path);
  return naming(path, () => profileFromJson(text));
}

export function warnOfForeign(path: string, outcome: string): void {
  warnOnce(`${path} is not a file that otel-timemory wrote, or has been changed since, so it is kept. ${outcome}`);
}

const SPARE_EXTENSION = '.otel-timemory.json';

/** A file that a run cannot do without. If someone else's file has its name, it takes a spare one. */
export class EssentialFile {
  readonly usualPath: string;
  private readonly sparePath: string;
  private readonly isOurs: (path: string) => boolean;

  constructor(location: OutputLocation, stem: string, isOurs: (path: string) => boolean) {
    this.usualPath = pathOf(location, stem, '.json');
    this.sparePath = pathOf(location, stem, SPARE_EXTENSION);
    this.isOurs = isOurs;
  }

  /** Undefined if we have written none. */
  find(): string | undefined {
    return [this.usualPath, this.sparePath].find(this.isOurs);
  }

  /** Returns the path that it took. Throws an InputError. */
  write(content: Iterable<string>): string {
    const path = [this.usualPath, this.sparePath].find((place) => !isOccupied(place) || this.isOurs(place));
    if (!path) {
      throw new InputError(
        `cannot write ${this.usualPath}: it and ${basename(this.sparePath)} are not files that otel-timemory wrote. ` +
          'Choose another output path',
      );
    }
    replaceFile(path, content);
    if (path === this.sparePath) warnOfForeign(this.usualPath, `Ours is ${basename(path)}`);
    else if (this.isOurs(this.sparePath)) discard(this.sparePath);
    return path;
  }
}

export const profileFileOf = (location: OutputLocation): EssentialFile =>
  new EssentialFile(location, 'profile', (path) => profileHeadOf(path) !== undefined);

/** Writes profile.json alone, and returns its path. Throws an InputError. */
export function writeProfileFile(profile: CallProfile, location: OutputLocation): string {
  requireFolder(location);
  const file = profileFileOf(location);
  const { runStartMs } = location;
  if (runStartMs === undefined) return file.write(profileJsonPieces(profile));
  return whileLocked(location.folder, file.usualPath, () => {
    keepOverlapped(location, file.find(), profile.sources[0]?.run, runStartMs);
    return file.write(profileJsonPieces(profile));
  });
}

/** The run that wrote the folder's profile.json. */
export function writtenRun(location: OutputLocation): string | undefined {
  const path = profileFileOf(location).find();
  return path && profileHeadOf(path)?.run;
}
