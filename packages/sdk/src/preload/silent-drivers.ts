import { isLoaded } from '../diagnosis.ts';

/** Database drivers that no instrumentation knows. */
const SILENT = ['postgres', 'better-sqlite3', 'sqlite3', '@libsql/client'];

/**
 * A sentence on the drivers that are loaded and make no spans, if there are any. `has` tells whether a package is loaded.
 * Under knex they do, since that has an instrumentation of its own.
 */
export function silentDriverNote(has: (name: string) => boolean = isLoaded): string | undefined {
  const { moduleLoadList = [] } = process as { moduleLoadList?: string[] };
  const builtIn = moduleLoadList.includes('NativeModule sqlite') ? ['node:sqlite'] : [];
  const drivers = [...SILENT.filter((name) => has(name)), ...builtIn];
  if (drivers.length === 0 || has('knex')) return undefined;
  return `The database driver ${drivers.join(' and ')} has no instrumentation, so its queries make no spans. Run them through knex, or wrap them in client spans that have db.query.text.`;
}
