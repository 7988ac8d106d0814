import type { Hash } from 'node:crypto';
import { basename } from 'node:path';
import { Draft, discard, isOccupied } from '#host/files';
import { warnOfForeign, whileLocked } from '../ownership/index.ts';
import { Manifest, newHash } from './manifest.ts';
import { metadataJson, type WrittenFile } from './metadata.ts';
import type { Export, Plan } from './plan.ts';

interface Drafted extends WrittenFile {
  readonly draft: Draft;
  /** Of what has been written to the draft. */
  readonly hash: Hash;
}

/**
 * Puts the drafts in the place of the earlier exports, and removes those that have no successor, so that none passes
 * for a result of this run. Whichever step a kill comes at, the manifest has the digest of every export that is there.
 */
function commit(plan: Plan, profilePath: string, drafts: readonly Drafted[]): WrittenFile[] {
  const { profile, settings, location } = plan;
  const earlier = new Manifest(location);
  // First, since on a case-insensitive disk an old name can stand for a new file.
  for (const path of earlier.paths) {
    if (!drafts.some((drafted) => drafted.path === path) && earlier.proofOf(path)) discard(path);
  }
  const digests = earlier.remaining();
  const accepted = drafts.filter(({ path, hash }) => {
    const digest = hash.digest('hex');
    const replaced = earlier.proofOf(path);
    if (!replaced && isOccupied(path)) {
      warnOfForeign(path, 'That export is not written; move the file, or choose another output path');
      return false;
    }
    digests.set(basename(path), replaced && replaced !== digest ? [digest, replaced] : [digest]);
    return true;
  });
  const files = [{ key: 'profile', path: profilePath }, ...accepted.map(({ key, path }) => ({ key, path }))];
  const lastSummary = plan.lastSummary ?? (settings.coutOutput === undefined ? earlier.lastSummary : undefined);
  const path = earlier.file.write([metadataJson(profile, settings, files, digests, lastSummary)]);
  for (const { draft } of accepted) draft.commit();
  return [...files, { key: 'metadata', path }];
}

/**
 * Writes the exports that go with the profile at `profilePath`, and renames them once all are whole. Returns all the
 * files of the set. Throws an InputError. If it is given up or fails, the earlier exports stay.
 */
export function* writeExportsInSteps(
  plan: Plan,
  profilePath: string,
  exports: Iterable<Export> = plan.exports(),
): Generator<void, WrittenFile[]> {
  const drafts: Drafted[] = [];
  try {
    for (const { key, path, content } of plan.files(exports)) {
      const [draft, hash] = [new Draft(path), newHash()];
      drafts.push({ key, path, draft, hash });
      yield* draft.writeInSteps(content(), (chunk) => hash.update(chunk));
    }
    // Without it, two runs that end at once could leave one's files under the other's manifest. It sweeps drafts too.
    return whileLocked(plan.location.folder, profilePath, () => commit(plan, profilePath, drafts));
  } finally {
    for (const { draft } of drafts) draft.discard();
  }
}
