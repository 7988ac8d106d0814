// Only a process knows what it loaded, and so why it has no spans or no routes. Only `run` knows whether that is true
// of the whole run. So a process leaves its advice in a marker, and `run` prints what applies.
import { type CallProfile, quietly } from '#core';
import { discard } from '#host/files';
import { digestOf } from '#host/identity';
import { sharedState } from '#host/runtime';
import type { Settings } from '#settings';
import { advicePath, filesOfRun } from './folder.ts';
import { createMarker, readMarker } from './marker.ts';
import { activeRuns, type Run } from './run.ts';

/**
 * When advice applies: if the profile has no span, if it has servers and none with a route, or whatever it has.
 * `detached` is as `empty`, and says that the command has handed its work to a process that outlives it.
 */
export type Occasion = 'empty' | 'detached' | 'flat' | 'always';

const MAX_SENTENCES = 3;

/** Each is `<occasion> <sentence>`. */
const given = (): Set<string> => sharedState('advice', () => new Set());

/** Keeps a sentence for the summary, whoever prints that. It should be one of a few fixed ones. Never throws. */
export function advise(occasion: Occasion, sentence: string): void {
  const entry = `${occasion} ${sentence}`;
  if (given().has(entry)) return;
  given().add(entry);
  // Without a marker, the summary has the general advice.
  for (const run of activeRuns())
    if (run.supervised) quietly(() => createMarker(advicePath(run, digestOf(entry)), entry));
}

export function occasionOf({ tree, counts }: Pick<CallProfile, 'tree' | 'counts'>): Occasion {
  if (tree.nodes.length === 1 && counts.hidden + counts.dropped === 0) return 'empty';
  return counts.servers > 0 && counts.routedServers === 0 ? 'flat' : 'always';
}

/** The sentences that apply to a profile, of this process's or of the given entries. If it is empty and none does, `lastResort`. */
export function adviceFor(profile: CallProfile, lastResort?: string, entries: Iterable<string> = given()): string[] {
  const wanted = occasionOf(profile) === 'empty' ? ['empty', 'detached', 'always'] : [occasionOf(profile), 'always'];
  const sentences = [...entries].flatMap((entry) => {
    const [, occasion, sentence] = /^(\w+) (.+)/.exec(entry) ?? [];
    return wanted.includes(occasion) ? sentence : [];
  });
  if (sentences.length === 0 && lastResort && wanted[0] === 'empty') return [lastResort];
  return [...new Set(sentences)].sort().slice(0, MAX_SENTENCES);
}

/** For a profile of the preload's that is empty, when no process has seen a cause. */
export const lastResortAdvice = ({ instrument }: Settings, howToInstrument: string): string =>
  instrument
    ? 'The instrumentations were on, and nothing that they cover was called. A server needs some requests.'
    : `Nothing made a span. If the program has no OpenTelemetry instrumentation of its own, ${howToInstrument}.`;

/** The entries that a run's processes have left. It removes their markers. */
export function takeAdvice({ id, location }: Run): string[] {
  return filesOfRun(location, id).advice.flatMap((path) => {
    const marker = readMarker(path);
    if (marker) discard(path);
    return marker?.word ?? [];
  });
}
