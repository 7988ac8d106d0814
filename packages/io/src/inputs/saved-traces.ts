// An output folder of `run --save-traces` holds its run twice: as a profile, and as spans. It counts once.
import { CallProfile, createLabeller, formatCount, Rewriter } from '#core';
import { savedTracesOf, spanCountOf } from '#output';
import type { Settings } from '#settings';

/** Whether the settings ask for another split, or other labels, than a profile has. Only spans can give those. */
export const lacksSplit = ({ rules }: CallProfile, { by }: Settings): boolean => by !== undefined && by !== rules.by;
export const lacksLabels = ({ rules }: CallProfile, { label }: Settings): boolean =>
  label !== undefined && createLabeller(label).description !== rules.label;

/** Rules also apply to a stored profile, so they do not cost it the figures that only a live run has. */
function needsSpans(stored: CallProfile, settings: Settings): boolean {
  if (lacksLabels(stored, settings) || lacksSplit(stored, settings)) return true;
  return Rewriter.of(settings) !== undefined && stored.rules.selfTime === 'all';
}

/** The folder's profile made again from its saved spans, if it has some and the settings ask for what only they hold. */
export async function remadeFromTraces(
  folder: string,
  stored: CallProfile,
  settings: Settings,
  load: (paths: readonly string[]) => Promise<CallProfile>,
  onWarning: (message: string) => void,
): Promise<CallProfile | undefined> {
  const paths = needsSpans(stored, settings) ? savedTracesOf(folder, stored) : [];
  if (paths.length === 0) return undefined;
  const profile = await load(paths);
  const [saved, recorded] = [spanCountOf(profile), spanCountOf(stored)];
  if (saved < recorded) {
    onWarning(
      `${folder}: these figures are of the ${formatCount(saved)} spans that were saved, of ${formatCount(recorded)}`,
    );
  }
  if (stored.rules.rewrite !== '' && stored.rules.rewrite !== profile.rules.rewrite) {
    onWarning(`${folder}: its saved spans are read without the rules of the recording (${stored.rules.rewrite})`);
  }
  return new CallProfile({ ...profile, sources: stored.sources });
}
