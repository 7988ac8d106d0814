// How NODE_OPTIONS brings the preload into a command.
import { nodeArgumentsOf, optionsOfEnvFiles } from './env-file.ts';

export { optionsOfEnvFiles };

const PERMISSION_FLAG = /(^|[\s'"])--(experimental-)?permission\b/;

/** --require reaches more kinds of worker than --import, and runs before any --import of the application. */
export const preloadOption = (path: string): string => `--require ${JSON.stringify(path)}`;

/** Bun reads BUN_OPTIONS in place of NODE_OPTIONS. It cannot take a path with a space, and is then left unprofiled. */
export const bunOptions = (path: string, others = ''): string =>
  /[\s"'\\]/.test(path) ? others : `--preload=${path} ${others}`.trim();

/**
 * Under Node's permission model, a --require of a file that the program may not read stops the program. For such a
 * command this puts in its place an --import of code that is in no file, and that only tries to load the preload.
 */
function underPermissions(nodeOptions: string, words: readonly string[], path: string): string {
  if (![nodeOptions, ...words].some((text) => PERMISSION_FLAG.test(text))) return nodeOptions;
  const quoted = JSON.stringify(path);
  const line = JSON.stringify(
    `otel-timemory: this process is not profiled: Node's permission model does not let it read ${path}\n`,
  );
  const code =
    `import { createRequire } from 'node:module'; import { writeSync } from 'node:fs';` +
    `try { createRequire(${quoted})(${quoted}); } catch { try { writeSync(2, ${line}); } catch {} }`;
  return nodeOptions.replace(preloadOption(path), () => `--import=data:text/javascript,${encodeURIComponent(code)}`);
}

/** The NODE_OPTIONS with which a command, started in `folder`, behaves as it would without the preload at `path`. */
export function optionsForCommand(
  nodeOptions: string,
  words: readonly string[],
  path: string,
  folder?: string,
): string {
  const fromFile = nodeOptions === preloadOption(path) && optionsOfEnvFiles(nodeArgumentsOf(words), folder);
  return underPermissions(fromFile ? `${nodeOptions} ${fromFile}` : nodeOptions, words, path);
}
