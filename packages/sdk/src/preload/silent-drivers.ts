import type * as Inspector from 'node:inspector';
import { join } from 'node:path';
import { type CallProfile, detailsOf } from '#core';
import { resolveFrom } from './patching.ts';

/** Database drivers that no instrumentation knows. */
const SILENT = ['postgres', 'better-sqlite3', 'sqlite3', '@libsql/client'];
const SQL = /^(?:select|insert|update|delete|with) .* /i;

/** The addresses of all scripts of the thread. Node lists neither ES modules nor Jest's, but V8's debugger does. */
function loadedScripts(): string[] {
  const urls: string[] = [];
  try {
    const session = new (require('node:inspector') as typeof Inspector).Session();
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
    session.post('Debugger.enable');
    session.disconnect();
  } catch {
    // Node's permission model refuses the inspector.
  }
  return urls;
}

/**
 * A sentence on the drivers that are loaded and make no spans, if there are any. Under knex they do, since that has an
 * instrumentation of its own. Where such a driver is installed, `listScripts` is asked, which may take 200 ms.
 */
export function silentDriverNote(listScripts = loadedScripts): string | undefined {
  const { moduleLoadList = [] } = process as { moduleLoadList?: string[] };
  const builtIn = moduleLoadList.includes('NativeModule sqlite') ? ['node:sqlite'] : [];
  const places = [join(process.cwd(), 'package.json'), ...process.argv.slice(1, 2)];
  const installed = SILENT.filter((name) => places.some((place) => resolveFrom(place, name)));
  const scripts = builtIn.length + installed.length > 0 ? listScripts().map((url) => url.replaceAll('\\', '/')) : [];
  const isLoaded = (name: string): boolean => scripts.some((url) => url.includes(`/node_modules/${name}/`));
  const drivers = [...installed.filter(isLoaded), ...builtIn];
  if (drivers.length === 0 || isLoaded('knex')) return undefined;
  return `The database driver ${drivers.join(' and ')} has no instrumentation, so its queries make no spans. Run them through knex, or wrap them in client spans that have db.query.text.`;
}

/** For the last write of a process. A statement in the profile shows that its driver does make spans. */
export function silentDriverNoteAtEnd({ tree }: Pick<CallProfile, 'tree'>): string | undefined {
  const isSql = ({ kind, value }: { kind: string; value: string }): boolean => kind === 'statement' && SQL.test(value);
  if (tree.nodes.some((node) => detailsOf(node)?.some(isSql))) return undefined;
  // vitest kills a worker half a second after it has asked it to end, and the spans matter more than the note.
  const isInHurry = /[\\/]vitest[\\/]dist[\\/]/.test(process.argv[1] ?? '');
  return silentDriverNote(isInHurry ? () => Object.keys(require.cache) : undefined);
}
