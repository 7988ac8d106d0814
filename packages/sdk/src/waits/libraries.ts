import { callSites } from '#host/runtime';
import { dependencyOf } from '../code/file-names.ts';
import { isOurs } from '../code/scripts.ts';

/** The package whose code has made Node call the hook `above`. Empty for the application, and undefined if no code has. */
export function runningPackage(above: (...call: never[]) => unknown): string | undefined {
  const files = callSites(10, above).map((site) => site.getFileName() ?? 'node:');
  const file = files.find((name) => !name.startsWith('node:') && !isOurs(name) && !name.includes('@opentelemetry'));
  return file && (dependencyOf(file)?.dependency ?? '');
}

// What happened says that one request let another go on. A package's name only says what to call that.
export const isLimiter = (name = ''): boolean =>
  /limit|queue|mutex|sema|lock\b|bottleneck|throat|throttle|^fastq$/.test(name);
export const isPool = (name = ''): boolean =>
  /pool|^(?:tarn|mysql2?|mariadb|mongodb|postgres|tedious|oracledb)$/.test(name);
export const isBatcher = (name = ''): boolean => /loader|dedupe|cache|memoize/.test(name);
