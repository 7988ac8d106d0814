import { isOccupied, readText } from '#host/files';
import { SETTINGS, type Settings } from '#settings';

/** The ids of the accepted findings. The usual file need not exist. Throws an InputError if it cannot be read. */
export function acceptedIds({ accepted: file }: Pick<Settings, 'accepted'>): ReadonlySet<string> {
  if (file === SETTINGS.accepted.initialText && !isOccupied(file)) return new Set();
  const { parseAccepted }: typeof import('#formats/accepted') = require('#formats/accepted');
  return parseAccepted(readText(file), file);
}
