import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { formatDuration, InputError } from '#core';
import { balancedOrder, metricOf, type Run, refuseIncomparable, type Side } from '#core/compare';
import { printable } from '#formats/terminal';
import { causeOf } from '#host/files';
import { STDERR, warn, writeNow } from '#host/messages';
import { locateOutput, OTHER_COMMIT_VARIABLE, requireFolder, Supervision, writeProfileFile } from '#output';
import type { Settings } from '#settings';
import { profileCommand } from './profile-command.ts';

export interface Experiment {
  /** Lines for the shell. */
  readonly commands: Readonly<Record<Side, string>>;
  readonly repeat: number;
  readonly warmup: number;
  /** The two runs of a pair go at the same time, so that whatever disturbs one disturbs the other. */
  readonly together?: boolean;
  readonly metric: string | undefined;
  /** Leaves out the line of progress for each run. */
  readonly quiet?: boolean;
  readonly settings: Settings;
  /** Added to the commands' environment. */
  readonly variables: Readonly<Record<string, string>>;
}

/** A revision that both sides inherit is at most one's. */
const OWN_REVISION = { TIMEMORY_REVISION: '', [OTHER_COMMIT_VARIABLE]: 'ON' };

/** A new one each time, so that `base-*` never takes in an earlier comparison's runs. */
function makeFolder(settings: Settings): string {
  const location = locateOutput(settings);
  requireFolder(location);
  const { folder } = location;
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '');
  try {
    mkdirSync(folder, { recursive: true });
    return mkdtempSync(join(folder, `compare-${time}-`));
  } catch (error) {
    throw new InputError(`cannot keep the profiles in ${folder}: ${causeOf(error)}. Choose another with --output-path`);
  }
}

/** Runs one side once, and keeps its profile in `folder`. A failure is thrown, after the end of what it printed. */
async function runOnce({ commands, settings, variables }: Experiment, side: Side, folder: string): Promise<Run> {
  const supervision = new Supervision({
    ...settings,
    outputPath: folder,
    outputPrefix: '',
    timeOutput: false,
    useOutputSuffix: false,
  });
  const { status, signal, interrupted, output } = await profileCommand([commands[side]], {
    supervision,
    variables: { ...variables, TIMEMORY_ENABLED: 'ON', ...OWN_REVISION },
    shell: true,
    capture: true,
  }).finally(() => supervision.close());
  const name = `the ${side} command (${commands[side]})`;
  if (interrupted) throw new InputError(`interrupted while running ${name}`);
  if (status !== 0) {
    if (output.trim() !== '') writeNow(STDERR, `${output.trimEnd().split(/\r?\n/).map(printable).join('\n')}\n`);
    throw new InputError(`${name} ${signal ? `was killed by ${signal}` : `exited with status ${status}`}`);
  }
  const { profile, notes } = supervision.join();
  for (const note of notes) warn(`${name}: ${note}`);
  writeProfileFile(profile, supervision.location);
  return { name, profile };
}

/** Runs both commands in balanced random order, with a line of progress per run. Warm-up runs are not kept. */
export async function runExperiment(experiment: Experiment): Promise<Record<Side, Run[]>> {
  const { repeat, warmup, together, quiet, metric, settings } = experiment;
  const folder = makeFolder(settings);
  warn(`keeping the profiles in ${relative('.', folder)}`);
  const order = [...balancedOrder(warmup, Math.random), ...balancedOrder(repeat, Math.random)];
  const runs: Record<Side, Run[]> = { base: [], head: [] };
  const startMs = performance.now();
  let first: Run | undefined;
  const start = (done: number): { folder: string; run: Promise<Run> } => {
    const side = order[done];
    const number = String((done >> 1) - warmup + 1).padStart(String(repeat).length, '0');
    const name = `${side}-${done < 2 * warmup ? 'warmup' : number}`;
    const finished = together ? done - (done % 2) : done;
    const leftNs = (1e6 * (performance.now() - startMs) * (order.length - finished)) / finished;
    const left = finished > 0 ? `, about ${formatDuration(leftNs)} left` : '';
    if (!quiet) warn(`run ${done + 1} of ${order.length}: ${name}${left}`);
    return { folder: join(folder, name), run: runOnce(experiment, side, join(folder, name)) };
  };
  for (let done = 0; done < order.length; ) {
    const started = together ? [start(done), start(done + 1)] : [start(done)];
    // A failure waits for the other command, so that none is left running.
    await Promise.allSettled(started.map(({ run }) => run));
    for (const each of started) {
      const run = await each.run;
      // What would be refused at the end is refused before the wait.
      first ??= run;
      refuseIncomparable([first, run]);
      metricOf([run], metric);
      if (done < 2 * warmup) rmSync(each.folder, { recursive: true, force: true });
      else runs[order[done]].push(run);
      done++;
    }
  }
  return runs;
}
