import { isMainThread, parentPort } from 'node:worker_threads';
import { warn } from '#host/messages';
import { optionsOfEnvFiles, preloadOption } from '#host/preloading';
import { sharedState } from '#host/runtime';
import { activeRuns, advise, shownPath } from '#output';
import { TimemorySpanProcessor } from '../span-processor.ts';
import { isJest, isPm2Daemon, isPm2Start } from './program.ts';

const JEST_CURE =
  'Jest gives each test file its own globals, so it needs the environment in otel-timemory/examples/jest-suite.';

/** For a Node that was started where we could not see it, as by a shell script. Its options cannot be changed any more. */
function restartWithEnvFile(): void {
  const { env, execPath, execArgv, argv } = process;
  const isOnlyOurs = isMainThread && env.NODE_OPTIONS === preloadOption(require.resolve('../register.js'));
  const lost = isOnlyOurs && optionsOfEnvFiles(execArgv);
  if (!lost) return;
  const { execve } = process as { execve?(file: string, words: string[], env: object): never };
  // It would close a channel to the parent, and Windows does not have it.
  if (execve && !process.send && process.platform !== 'win32') {
    execve(execPath, [execPath, ...execArgv, ...argv.slice(1)], {
      ...env,
      NODE_OPTIONS: `${env.NODE_OPTIONS} ${lost}`,
    });
  }
  warn('Node passes over the NODE_OPTIONS of --env-file here. Set that variable for the whole command');
}

function preload(): void {
  restartWithEnvFile();
  const run = activeRuns().find(({ supervised }) => supervised);
  if (run && isPm2Start()) {
    const command = `otel-timemory report ${shownPath(run.location.folder)}`;
    advise('detached', `pm2 keeps the application running, and it goes on recording. Read it at any time: ${command}`);
  }
  if (run && isPm2Daemon()) {
    const { leavePm2Daemon }: typeof import('./pm2.ts') = require('./pm2.js');
    leavePm2Daemon();
    return;
  }
  const processor = new TimemorySpanProcessor({}, 'preload');
  if (!processor.settings.enabled) return;
  // Loaded only now, so that a preload which is switched off costs no SDK.
  const { profiler }: typeof import('./profiler.ts') = require('./profiler.js');
  const { watchChildren }: typeof import('./children.ts') = require('./children.js');
  profiler().add(processor);
  profiler().explainSilence();
  if (isJest()) advise('empty', JEST_CURE);
  watchChildren();
  if (!processor.settings.instrument) return;
  const { instrument }: typeof import('./instrument.ts') = require('./instrument.js');
  profiler().onSentry = instrument();
}

// --require also runs in the thread of the module loader's hooks, which has no parent port.
if (isMainThread || parentPort) sharedState('preloaded', preload);
