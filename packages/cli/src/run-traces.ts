// With `run --save-traces`, the summary and the files are made from the saved spans, unless that would lose something.
import { CallProfile, formatQuantity, messageOf, plural } from '#core';
import { loadInputs } from '#io/inputs';
import { type Supervision, spanCountOf } from '#output';
import type { Settings } from '#settings';

/** A writer stops once its next batch does not fit, so a full file is a little under its limit. */
const BATCH_BYTES = 1 << 19;

/** What the live profile has that one made from the spans has not. */
function onlyLive(live: CallProfile, saved: CallProfile): string | undefined {
  const lost = live.components.filter(({ id, unlisted }) => !unlisted && !saved.components.some((it) => it.id === id));
  if (lost.length > 0) return `saved spans do not hold ${lost.map(({ id }) => id).join(', ')}`;
  if (live.byThread || live.byRank) return 'saved spans do not keep threads and processes apart';
  const isSame = (['label', 'rewrite', 'by'] as const).every((name) => live.rules[name] === saved.rules[name]);
  return isSame ? undefined : "the application's own processor has other labels or rules than this command";
}

/** The profile to write, and a note on where it came from. `hasLosses` is whether a process died. */
export async function fromSavedTraces(
  live: CallProfile,
  hasLosses: boolean,
  supervision: Supervision,
  settings: Settings,
): Promise<{ profile: CallProfile; note: string }> {
  const { files, folder, maxBytes } = supervision.traces();
  const fallBack = (cause: string) => ({
    profile: live,
    note: `These figures are the live profile's, with one tree per process, since ${cause}. The spans are in ${folder}.`,
  });
  if (files.some(({ size }) => size > maxBytes - BATCH_BYTES)) {
    return fallBack(`the saved traces reached their limit of ${formatQuantity(maxBytes, 'bytes')} (--max-traces)`);
  }
  let saved: CallProfile;
  try {
    const paths = files.map(({ path }) => path);
    // Each warning would be of a loss that is told below.
    saved = await loadInputs(paths, settings, undefined, () => {});
  } catch (error) {
    return fallBack(`the saved traces cannot be read: ${messageOf(error)}`);
  }
  const missing = spanCountOf(live) - spanCountOf(saved);
  if (missing > 0) return fallBack(`${plural(missing, 'span')} could not be saved`);
  // A process that was killed has saved spans after its last write, and those are welcome.
  if (missing < 0 && !hasLosses) return fallBack('the saved traces have spans that it has not, as after reset()');
  const cause = onlyLive(live, saved);
  if (cause) return fallBack(cause);
  saved.tree.root.absorb(live.tree.root);
  const counts = { ...saved.counts, throttled: live.counts.throttled, failed: live.counts.failed };
  return { profile: new CallProfile({ ...saved, counts, sources: live.sources }), note: `The spans are in ${folder}.` };
}
