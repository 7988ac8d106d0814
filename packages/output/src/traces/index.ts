// The spans that `run --save-traces` keeps: under traces/, one file of OTLP JSON Lines per run and host.
// All of a host's processes and threads append to it, so its size is the one thing that they need to agree on.
import { closeSync, fstatSync, mkdirSync, openSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { type CallProfile, totalsOf } from '#core';
import { headOf, namesIn } from '#host/files';
import { digestOf, pidSpace } from '#host/identity';
import { type OutputLocation, plainName, quietName } from '../location/index.ts';

/** The last part is a checksum of the others, which no file of the user's has by chance. */
const TRACE_FILE = /^(([\da-f]{16})\.[\da-f]{16})\.([\da-f]{16})\.jsonl$/;
const OPENING = /^(\n\{"resourceSpans":|$)/;

export const tracesFolder = ({ folder, prefix }: OutputLocation): string => join(folder, `${prefix}traces`);

/** Of every run. */
export function traceFiles(location: OutputLocation): { run: string; path: string }[] {
  return namesIn(tracesFolder(location)).flatMap((name) => {
    const [, stem, run, checksum] = TRACE_FILE.exec(plainName(name)) ?? [];
    const path = join(tracesFolder(location), name);
    return stem && checksum === digestOf(stem) && OPENING.test(headOf(path, 32) ?? '-') ? { run, path } : [];
  });
}

/** A run's files that hold spans, with their sizes in bytes. */
export function savedTraces(location: OutputLocation, run: string): { path: string; size: number }[] {
  return traceFiles(location).flatMap((file) => {
    const size = file.run === run && statSync(file.path, { throwIfNoEntry: false })?.size;
    return size ? { path: file.path, size } : [];
  });
}

/**
 * Appends one request to the run's file. Returns false, and writes nothing, if the file would pass `maxBytes`.
 * Throws if it cannot write.
 */
export function appendTraces(location: OutputLocation, run: string, request: string, maxBytes: number): boolean {
  const stem = `${run}.${digestOf(run + pidSpace())}`;
  // The line break comes first, so that a line which a kill has cut short does not take the next one with it.
  const bytes = Buffer.from(`\n${request}`);
  mkdirSync(location.folder, { recursive: true });
  mkdirSync(tracesFolder(location), { recursive: true, mode: 0o700 });
  const file = openSync(join(tracesFolder(location), quietName(`${stem}.${digestOf(stem)}.jsonl`)), 'a', 0o600);
  try {
    return fstatSync(file).size + bytes.length <= maxBytes && writeSync(file, bytes) === bytes.length;
  } finally {
    closeSync(file);
  }
}

/** Every span that went into a profile, shown or not. It tells whether the saved spans are all of a run's. */
export function spanCountOf(profile: CallProfile): number {
  const { laps, unfinished } = totalsOf(profile);
  return laps + unfinished + profile.counts.hidden + profile.counts.dropped;
}
