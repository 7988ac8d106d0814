import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type CallProfile, InputError, ProfileMerger } from '#core';
import { causeOf } from '#host/files';
import {
  activeRuns,
  discardOtherRuns,
  findLauncher,
  joinRanks,
  locateOutput,
  newRunId,
  type OutputLocation,
  RUNS_VARIABLE,
  type Run,
  runIdOfJob,
  runKeyOf,
  runningRanks,
} from '#output';
import type { Settings } from '#settings';
import { SignalRelay } from './signal-relay.ts';

/** How long ranks may outlive the command: briefly, or while they shut down after a signal. */
const STRAGGLER_MS = 2000;
const SHUTDOWN_MS = 30_000;
const KEPT_OUTPUT_LENGTH = 4000;

export interface CommandOptions {
  readonly settings: Settings;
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
  /** Of all its Node processes. Only their rank files have been written. */
  readonly profile: CallProfile;
  /** It failed before any span was written, as a mistyped command does. The earlier run's files should stay. */
  readonly failedEmpty: boolean;
  /** On ranks that are missing from the profile. */
  readonly notes: string[];
  readonly location: OutputLocation;
}

function environmentFor(run: Run, variables: CommandOptions['variables']): NodeJS.ProcessEnv {
  // --require reaches more kinds of worker than --import, and runs before any --import of the application.
  const preload = `--require ${JSON.stringify(require.resolve('../../sdk/src/register.js'))}`;
  return {
    ...process.env,
    ...variables,
    NODE_OPTIONS: `${preload} ${process.env.NODE_OPTIONS ?? ''}`.trim(),
    [RUNS_VARIABLE]: JSON.stringify([run, ...activeRuns()]),
    TIMEMORY_OUTPUT_PATH: run.location.folder,
    TIMEMORY_OUTPUT_PREFIX: run.location.prefix,
    TIMEMORY_TIME_OUTPUT: 'OFF',
    TIMEMORY_USE_OUTPUT_SUFFIX: 'OFF',
    TIMEMORY_FILE_OUTPUT: 'ON',
    TIMEMORY_AUTO_OUTPUT: 'ON',
  };
}

/** Runs a command with the preload in every Node process below it. Throws an InputError if it cannot be started. */
export async function profileCommand(
  [command, ...args]: readonly string[],
  options: CommandOptions,
): Promise<CommandResult> {
  const { settings, variables, shell = false, capture = false } = options;
  const location = locateOutput(settings);
  const launcher = findLauncher(process.env);
  const key = runKeyOf({
    ...settings,
    outputPath: location.folder,
    outputPrefix: location.prefix,
    useOutputSuffix: false,
  });
  const run: Run = { id: launcher ? runIdOfJob(launcher.job) : newRunId(), key, location, supervised: true };

  const child = spawn(command, args, {
    env: environmentFor(run, variables),
    shell,
    stdio: capture ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT_LENGTH);
    });
  }
  const signals = new SignalRelay(child, () => runningRanks(run));
  try {
    const [status, signal] = await new Promise<[number | null, NodeJS.Signals | null]>((settle, fail) => {
      child.once('close', (...end) => settle(end));
      child.on('error', (error) => fail(new InputError(`cannot start ${command}: ${causeOf(error)}`)));
    });
    const deadline = Date.now() + (signals.interrupted ? SHUTDOWN_MS : STRAGGLER_MS);
    while (runningRanks(run).length > 0 && Date.now() < deadline) await sleep(20);

    const merger = new ProfileMerger({
      byRank: settings.collapseProcesses === undefined ? undefined : !settings.collapseProcesses,
    });
    const notes = joinRanks(merger, location, run.id, { held: new Set(), strict: false });
    const profile = merger.finish();
    const failedEmpty = status !== 0 && profile.tree.nodes.length === 1;
    if (!failedEmpty) discardOtherRuns(location, run.id);
    return { status, signal, interrupted: signals.interrupted, output, profile, failedEmpty, notes, location };
  } finally {
    signals.stop();
  }
}
