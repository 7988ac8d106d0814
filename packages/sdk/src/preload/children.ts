// A child process inherits the preload, and in some cases would not behave as it does without.
import childProcess from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { quietly } from '#core';
import { optionsForCommand } from '#host/preloading';
import { advise } from '#output';

const PRELOAD = require.resolve('../register.js');
const BLOCKING_CALLS = ['spawnSync', 'execSync', 'execFileSync'] as const;
/** As in an npm script. */
const REPLACES_OPTIONS = /\bNODE_OPTIONS=(?!.*\$\{?NODE_OPTIONS)/;
const KEEP_OPTIONS =
  'A script sets NODE_OPTIONS, which takes the preload away. Have it keep what is there: NODE_OPTIONS="$NODE_OPTIONS --flag".';

interface BlockingOptions {
  readonly env?: NodeJS.ProcessEnv;
  readonly timeout?: number;
  readonly cwd?: string;
}

/** What `spawn`, `exec` and `fork` all pass to their `ChildProcess`. */
interface Launch {
  spawn(options: { args?: string[]; envPairs?: string[]; cwd?: string }): unknown;
}

/** The arguments of a blocking call, with the environment that its child needs. */
function adjusted(call: unknown[]): unknown[] {
  const at = Array.isArray(call[1]) || (call[1] == null && call.length > 2) ? 2 : 1;
  const options: BlockingOptions = call[at] ?? {};
  if (typeof options !== 'object') return call;
  const env = options.env ?? process.env;
  const changes: NodeJS.ProcessEnv = {};
  // A signal that we listen for cannot end a busy child, and the caller would wait for it for ever.
  if (options.timeout && !env.TIMEMORY_HANDLE_SIGNALS) changes.TIMEMORY_HANDLE_SIGNALS = 'OFF';
  const nodeOptions =
    env.NODE_OPTIONS && optionsForCommand(env.NODE_OPTIONS, call.slice(0, at).flat().map(String), PRELOAD, options.cwd);
  if (nodeOptions !== env.NODE_OPTIONS) changes.NODE_OPTIONS = nodeOptions;
  if (Object.keys(changes).length === 0) return call;
  return [...call.slice(0, at), { ...options, env: { ...env, ...changes } }];
}

function adjustLaunch(child: Launch): void {
  const { spawn } = child;
  child.spawn = (options) => {
    Reflect.deleteProperty(child, 'spawn');
    if (options?.args?.some((word) => REPLACES_OPTIONS.test(word))) advise('empty', KEEP_OPTIONS);
    const envPairs = options?.envPairs?.map((pair) =>
      pair.replace(/(?<=^NODE_OPTIONS=).*/s, (value) =>
        optionsForCommand(value, options.args ?? [], PRELOAD, options.cwd),
      ),
    );
    return spawn.call(child, envPairs ? { ...options, envPairs } : options);
  };
}

/** Keeps the preload from hanging a child that has a time limit, and from upsetting `--permission` or `--env-file`. */
export function watchChildren(): void {
  for (const name of BLOCKING_CALLS) {
    // Whether the arguments are valid is Node's to say.
    const apply = (original: () => unknown, self: unknown, call: unknown[]): unknown =>
      Reflect.apply(original, self, quietly(() => adjusted(call)) ?? call);
    Reflect.set(childProcess, name, new Proxy(childProcess[name] as () => unknown, { apply }));
  }
  subscribe('child_process', (message) => adjustLaunch((message as { process: Launch }).process));
}
