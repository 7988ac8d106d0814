// pm2's daemon outlives the command that started it, and hands its environment to every application that comes later.
import cluster from 'node:cluster';
import { quietly } from '#core';
import { bunOptions, preloadOption } from '#host/preloading';
import { RUNS_VARIABLE } from '#output';

const PRELOAD = require.resolve('../register.js');

/** The variables that bring the preload, of an application that was started under `run`; otherwise none. */
function profilingVariables(described: unknown): Record<string, unknown> {
  const variables: Record<string, unknown> = JSON.parse(String(described));
  const names = Object.keys(variables).filter((name) => /^(NODE_OPTIONS$|pm_exec_path$|TIMEMORY_|OTEL_)/.test(name));
  return variables[RUNS_VARIABLE] ? Object.fromEntries(names.map((name) => [name, variables[name]])) : {};
}

/** Takes what `run` added out of the daemon's environment. An application started under `run` brings its own copy. */
export function leavePm2Daemon(): void {
  const { env } = process;
  env.NODE_OPTIONS = env.NODE_OPTIONS?.replace(preloadOption(PRELOAD), '').trim() ?? '';
  if (env.NODE_OPTIONS === '') delete env.NODE_OPTIONS;
  if (env.BUN_OPTIONS === bunOptions(PRELOAD)) delete env.BUN_OPTIONS;
  for (const name of Object.keys(env)) if (name.startsWith('TIMEMORY_')) delete env[name];
  // In cluster mode, pm2 sets that copy only once the process has started, which is too late for a preload.
  const { fork } = cluster;
  cluster.fork = (added) => fork.call(cluster, { ...quietly(() => profilingVariables(added?.pm2_env)), ...added });
}
