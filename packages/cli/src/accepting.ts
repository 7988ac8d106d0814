import { type CallProfile, InputError, plural } from '#core';
import { explain, type Finding, type FindingKind } from '#core/findings';
import { parseAccepted, withAccepted } from '#formats/accepted';
import { isOccupied, readText } from '#host/files';
import { warn } from '#host/messages';
import { destinationOf } from './destination.ts';

export const ALL = 'all';

/** Whatever `explain` shows of the profile, with `--check` or without. */
export function everyFinding(profile: CallProfile, leastCalls: number, focus?: readonly string[]): Finding[] {
  const all = [{ focus }, { focus, leastCalls }].flatMap((options) => explain(profile, options).findings);
  return [...new Map(all.map((finding) => [finding.id, finding])).values()];
}

interface Acceptance {
  readonly ids: readonly string[];
  /** What `all` stands for. Unset: every kind. */
  readonly kinds: readonly FindingKind[] | undefined;
  readonly reason: string;
  readonly file: string;
}

/** Throws an InputError, and changes nothing, if an id is no finding's or the file cannot be read whole. */
export async function accept(findings: readonly Finding[], { ids, kinds, reason, file }: Acceptance): Promise<void> {
  const text = isOccupied(file) ? readText(file) : '[]\n';
  const held = parseAccepted(text, file);
  if (text.includes('\ufffd'))
    throw new InputError(`${file}: it is not all UTF-8, so writing it would lose characters. Save it as UTF-8`);
  const unknown = ids.find((id) => id !== ALL && !held.has(id) && !findings.some((finding) => finding.id === id));
  if (unknown)
    throw new InputError(
      `no finding of this profile has the id ${unknown}; explain --check and explain --all list them`,
    );
  const isAsked = ({ id, kind }: Finding): boolean =>
    ids.includes(id) || (ids.includes(ALL) && (kinds?.includes(kind) ?? true));
  const added = findings.filter((finding) => isAsked(finding) && !held.has(finding.id));
  const keyOf = ({ root, id }: Finding): string => `${root} ${id}`;
  added.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  if (added.length > 0) await destinationOf(file, []).write(withAccepted(text, added, reason));
  warn(`${plural(added.length, 'finding')} added to ${file}`);
}
