// What program the preload is in, as far as its main script tells.
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { quietly } from '#core';
import { headOfScript } from '../diagnosis.ts';

/** They start the application, and their own requests are no part of it. */
const LAUNCHER =
  /\/(npm|npx|pnpm|pnpx|yarn|corepack)(-cli)?(\.[cm]?js)?$|\/node_modules\/(nodemon\/bin\/|pm2\/bin\/|tsx\/dist\/cli\.)/;
/** pm2 starts this, which then loads the application. */
const PM2_CONTAINER = /\/pm2\/lib\/ProcessContainer\w*\.js$/;

/** With no link in it, and with forward slashes. Empty if there is none, as under --eval. */
function startedScript(): string {
  const [, script = ''] = process.argv;
  const real = (): string => realpathSync(createRequire(resolve(script)).resolve(resolve(script)));
  return script && (quietly(real)?.replaceAll('\\', '/') ?? script);
}

export function mainScript(): string {
  const script = startedScript();
  return (PM2_CONTAINER.test(script) && process.env.pm_exec_path) || script;
}

export const isLauncher = (): boolean => LAUNCHER.test(mainScript());

/** Also in its workers, and where another program has started it. */
export const isJest = (): boolean =>
  /\/node_modules\/jest(-cli)?\/bin\//.test(mainScript()) || process.env.JEST_WORKER_ID !== undefined;

export const isPm2Daemon = (): boolean => /[\\/]pm2[\\/]lib[\\/]Daemon\.js$/.test(process.argv[1] ?? '');

/** It returns as soon as it has asked its daemon for the application. */
export const isPm2Start = (): boolean =>
  process.argv.some((word) => /^(start|restart|reload)$/.test(word)) &&
  !process.argv.includes('--no-daemon') &&
  mainScript().endsWith('/pm2/bin/pm2');

/** `next start`, `next dev` or the standalone server. A custom server has a framework of its own in front. */
export const isNextServer = (): boolean =>
  mainScript().includes('/node_modules/next/') ||
  headOfScript(mainScript()).includes('__NEXT_PRIVATE_STANDALONE_CONFIG');

/** The entry of a package that the application has installed. */
export function findFromApplication(name: string): string | undefined {
  for (const place of [process.argv[1], mainScript(), 'index.js']) {
    // There may be no script or no working directory, and the package may not be beside it.
    const entry = quietly(() => createRequire(resolve(place)).resolve(name));
    if (entry) return entry;
  }
  return undefined;
}
