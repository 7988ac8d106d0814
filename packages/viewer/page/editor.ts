// Links that open a line in the reader's editor. A profile's files are relative, so the page must know the project's folder.
import { printable, quietly } from '#core';
import type { SourceFrame } from '#core/details';
import { placeOf } from '#core/details';
import { type Content, html } from './dom.ts';

type Place = Pick<SourceFrame, 'file' | 'line'>;

const byPath = (scheme: string) => (path: string, line: number) => `${scheme}://file${path}:${line}`;
/** Each gives the URL of a line. The path is absolute, and escaped. */
const EDITORS: Readonly<Record<string, (path: string, line: number) => string>> = {
  'VS Code': byPath('vscode'),
  Cursor: byPath('cursor'),
  Zed: byPath('zed'),
  WebStorm: (path, line) => `webstorm://open?file=${path}&line=${line}`,
};

/** A file that is opened from the disk is taken to lie in the project, or in its usual output folder. */
function folderOfPage(): string {
  if (location.protocol !== 'file:') return '';
  const folder = location.pathname.replace(/(?:\/timemory-output(?:\/.*)?)?\/[^/]*$/, '');
  return quietly(() => decodeURIComponent(folder)) ?? folder;
}

let usualFolder = folderOfPage();
/** A browser may forbid storage, and then the reader's choices last as long as the page. */
const choices = new Map<string, string>();

const recall = (key: string): string | undefined =>
  choices.get(key) ?? quietly(() => localStorage.getItem(key)) ?? undefined;

function remember(key: string, value: string): void {
  choices.set(key, value);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a.source')) link.dispatchEvent(new Event('aim'));
  quietly(() => localStorage.setItem(key, value));
}

const EDITOR_KEY = 'otel-timemory editor';
const folderKey = (): string => `otel-timemory project of ${usualFolder}`;
const editor = (): string => Object.keys(EDITORS).find((name) => name === recall(EDITOR_KEY)) ?? 'VS Code';
const folder = (): string => recall(folderKey()) ?? usualFolder;

export function setUsualFolder(path: string): void {
  usualFolder = path;
}

/** With no folder known, it is only text until the reader gives one. */
export function sourceLink({ file, line }: Place): HTMLElement {
  const link = html('a', { class: 'source' }, printable(placeOf({ file, line, function: null })));
  const aim = (): void => {
    const parts = `${folder()}/${file}`
      .toWellFormed()
      .split(/[\\/]+/)
      .filter(Boolean);
    const path = parts.map((part) => `/${/^[a-z]:$/i.test(part) ? part : encodeURIComponent(part)}`).join('');
    if (folder() === '') link.removeAttribute('href');
    else link.href = EDITORS[editor()](path, line ?? 1);
  };
  link.addEventListener('aim', aim);
  aim();
  return link;
}

/** `repos/reviews.js:14 (forProduct), called from routes/catalog.js:22`, with links. */
export function sourceChain(frames: readonly SourceFrame[]): Content[] {
  return frames.flatMap((frame, i) => [
    i > 0 && (i === 1 ? ', called from ' : ', from '),
    sourceLink(frame),
    i === 0 && frame.function !== null && ` (${printable(frame.function)})`,
  ]);
}

/** Where the reader says which editor and which folder the links are for. */
export function editorSettings(): HTMLElement {
  const options = Object.keys(EDITORS).map((name) =>
    html('option', { selected: name === editor() || undefined }, name),
  );
  const list = html('select', { id: 'editor' }, ...options);
  const input = html('input', { id: 'project', value: folder(), placeholder: '/path/to/project', spellcheck: false });
  list.addEventListener('change', () => remember(EDITOR_KEY, list.value));
  input.addEventListener('input', () => remember(folderKey(), input.value.trim()));
  return html(
    'details',
    { class: 'editor' },
    html('summary', {}, folder() === '' ? 'Open in an editor' : 'Editor'),
    html('label', {}, 'Open lines in ', list),
    html('label', {}, 'Folder that the program ran in ', input),
  );
}
