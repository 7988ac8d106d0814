import { CallProfile, mergeCallProfiles, type Profile } from '#core';
import type { FindingRecord } from '#formats/findings';
import { atOnce } from '#host/runtime';
import { locateOutput, writeOutputInSteps } from '#output';
import { resolveSettings, type TimemoryOptions } from '#settings';

/**
 * Reads a profile.json, or an output folder with its ranks. It also reads timemory's files and trace files.
 * Rejects with an error that names the file and the cause if it is damaged or of a newer format.
 */
export async function readProfile(path: string): Promise<Profile> {
  // Loaded at first use, with the readers of every format behind it.
  const { loadInputs }: typeof import('#io/inputs') = require('#io/inputs');
  return loadInputs([path], resolveSettings({}, {}));
}

/** Writes the files that a processor with these options would, prints nothing, and gives their absolute paths. */
export async function writeProfile(profile: Profile, options?: TimemoryOptions): Promise<string[]> {
  const settings = resolveSettings(options);
  return atOnce(writeOutputInSteps(CallProfile.from(profile), settings, locateOutput(settings)));
}

/**
 * A new profile with the values of one pass over all the spans, while under the caps. Spans given twice count once.
 * Throws if two profiles share only some of their spans.
 */
export function mergeProfiles(profiles: Iterable<Profile>): Profile {
  return mergeCallProfiles(Array.from(profiles, CallProfile.from));
}

/**
 * What is worth fixing, the most first, as `explain -f json` gives it. Accepted findings are among them. In a profile from
 * `record`, repeats are judged by their count.
 */
export function explain(profile: Profile): FindingRecord[] {
  const findings: typeof import('#core/findings') = require('#core/findings');
  const { findingRecord }: typeof import('#formats/findings') = require('#formats/findings');
  const inputs = [resolveSettings({}, {}).outputPath];
  const own = CallProfile.from(profile);
  const isOfTest = own.tree.nodes.some(({ level, label }) => level === 1 && label === findings.TEST_LABEL);
  const leastCalls = isOfTest ? findings.LEAST_CALLS : undefined;
  return findings.explain(own, { leastCalls }).findings.map((finding) => findingRecord(finding, inputs));
}
