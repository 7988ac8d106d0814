import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quietly } from '#core';

/** Undefined where we are bundled into the application, whose source map then names our package. */
const OUR_FOLDER = /^(.*[\\/]dist[\\/])sdk[\\/]src\b/.exec(typeof __dirname === 'string' ? __dirname : '')?.[1];

export const OUR_PACKAGE = 'otel-timemory';

export const isOurs = (script: string): boolean => OUR_FOLDER !== undefined && script.startsWith(OUR_FOLDER);

/** The file of a script that V8 names. Undefined for code that is no file, whose address may hold anything. */
export function scriptOf(url: string): string | undefined {
  if (url.startsWith('file:')) return quietly(() => fileURLToPath(url));
  return isAbsolute(url) ? url : undefined;
}

/** The folder that files are named from. It may have been removed. */
export const projectFolder = (): string => quietly(() => process.cwd()) ?? '/';
