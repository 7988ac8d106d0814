// timemory-accepted.json: the findings that a project knows of and lives with. People commit it, and edit it by hand.
import { formatPath, InputError } from '#core';
import type { Finding } from '#core/findings';
import { entriesOf } from '../json/list-file.ts';

const EXAMPLE = '[{"id": "3f2a91c0", "reason": "At most four rows."}]';
export const FINDING_ID = /^[\da-f]{8}$/i;

/** The ids. Other keys of an entry are for its readers. Throws an InputError that names the file and the entry. */
export function parseAccepted(text: string, file: string): Set<string> {
  return new Set(
    entriesOf(text, file, EXAMPLE).map((entry, index) => {
      const { id }: { id?: unknown } = Object(entry);
      if (typeof id === 'string' && FINDING_ID.test(id.trim())) return id.trim().toLowerCase();
      throw new InputError(
        `${file}, entry ${index + 1}: expected an "id" of eight hex digits in quotes, as in ${EXAMPLE}`,
      );
    }),
  );
}

/** The text of a valid file with these findings added at its end. What it held stays as it was, character for character. */
export function withAccepted(text: string, findings: readonly Finding[], reason: string): string {
  const entries = findings.map(({ id, kind, root, detail, sources }) => {
    const entry = { id, kind, root: formatPath(root), detail, file: sources?.[0].file, reason };
    return `\n${JSON.stringify(entry, null, 2)}`.replaceAll('\n', text.includes('\r\n') ? '\r\n  ' : '\n  ');
  });
  const end = text.lastIndexOf(']');
  const held = text.slice(0, end).trimEnd();
  return `${held}${held.endsWith('[') ? '' : ','}${entries.join(',')}${text.includes('\r\n') ? '\r\n' : '\n'}${text.slice(end)}`;
}
