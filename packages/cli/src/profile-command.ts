import type { StdioOptions } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '#core';
import { causeOf } from '#host/files';
import { warn } from '#host/messages';
import { optionsForCommand, preloadOption } from '#host/preloading';
import { clockMs } from '#host/runtime';
import type { Supervision } from '#output';
import { inheritedDescriptors } from './descriptors.ts';
import { SignalRelay } from './signal-relay.ts';

/** How long ranks may outlive the command: briefly, or while they shut down after a signal. */
const STRAGGLER_MS = 2000;
const SHUTDOWN_MS = 30_000;
const KEPT_OUTPUT_LENGTH = 4000;
const INHERITED = inheritedDescriptors();

export interface CommandOptions {
  /** The run that the command's Node processes join. */
  readonly supervision: Supervision;
  /** Added to the command's environment. */
  readonly variables?: Readonly<Record<string, string>>;
  /** The command is a line for the shell. */
  readonly shell?: boolean;
  /** Keep the end of its stdout and stderr in `output`, in place of passing on the streams. */
  readonly capture?: boolean;
}

export interface CommandResult {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** We were told to stop while it ran, whatever the command made of that. */
  readonly interrupted: boolean;
  readonly output: string;
}

function environmentFor(words: readonly string[], { supervision, variables }: CommandOptions): NodeJS.ProcessEnv {
  const preload = require.resolve('../../sdk/src/register.js');
  const nodeOptions = `${preloadOption(preload)} ${process.env.NODE_OPTIONS ?? ''}`.trim();
  return {
    ...process.env,
    ...variables,
    ...supervision.variables,
    NODE_OPTIONS: optionsForCommand(nodeOptions, words, preload),
  };
}

/** Every descriptor that we were given, under its own number. */
function passedOn(): StdioOptions {
  return Array.from({ length: Math.max(2, ...INHERITED) + 1 }, (_, descriptor) =>
    descriptor <= 2 || INHERITED.includes(descriptor) ? 'inherit' : 'ignore',
  );
}

/** Waits this long at most for the run's processes to end, and gives those that have not. */
async function runningAfter(ms: number, supervision: Supervision): Promise<number[]> {
  const deadline = clockMs() + ms;
  while (supervision.running().length > 0 && clockMs() < deadline) await sleep(20);
  return supervision.running().map(({ pid }) => pid);
}

/** Runs a command with the preload in every Node process below it. Throws an InputError if it cannot be started. */
export async function profileCommand(words: readonly string[], options: CommandOptions): Promise<CommandResult> {
  const { supervision, shell = false, capture = false } = options;
  const [command, ...args] = words;
  // Unlike Node's own, it can start npm and other scripts on Windows. Loaded here, since most commands start nothing.
  const spawn: typeof import('cross-spawn') = require('cross-spawn');
  const child = spawn(command, args, {
    env: environmentFor(words, options),
    shell,
    stdio: capture ? ['ignore', 'pipe', 'pipe'] : passedOn(),
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT_LENGTH);
    });
  }
  const signals = new SignalRelay(child, () => supervision.running());
  try {
    const [status, signal] = await new Promise<[number | null, NodeJS.Signals | null]>((settle, fail) => {
      child.once('close', (...end) => settle(end));
      child.on('error', (error) => fail(new InputError(`cannot start ${command}: ${causeOf(error)}`)));
    });
    const running = await runningAfter(STRAGGLER_MS, supervision);
    if (signals.interrupted && running.length > 0) {
      warn(`waiting up to ${SHUTDOWN_MS / 1000} s for what the command has left running: pid ${running.join(', ')}`);
      await runningAfter(SHUTDOWN_MS - STRAGGLER_MS, supervision);
    }
    return { status, signal: signals.enforced ?? signal, interrupted: signals.interrupted, output };
  } finally {
    signals.stop();
  }
}
