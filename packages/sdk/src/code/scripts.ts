import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Undefined where we are bundled into the application, whose source map then names our package. */
const OUR_FOLDER = /^(.*[\\/]dist[\\/])sdk[\\/]src\b/.exec(typeof __dirname === 'string' ? __dirname : '')?.[1];

export const OUR_PACKAGE = 'otel-timemory';

export const isOurs = (script: string): boolean => OUR_FOLDER !== undefined && script.startsWith(OUR_FOLDER);

/** The file of a script that V8 names. Undefined for code that is no file, whose address may hold anything. */
export function scriptOf(url: string): string | undefined {
  try {
    return url.startsWith('file:') ? fileURLToPath(url) : isAbsolute(url) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The folder that files are named from. It may have been removed. */
export function projectFolder(): string {
  try {
    return process.cwd();
  } catch {
    return '/';
  }
}
