import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { quietly } from '#core';
import { identityOf, statusOf } from '#host/identity';
import { timeOfDayMs } from '#host/runtime';

/** Processes that were started together by something that has no processor, and so could not tell them of a run. */
export interface Family {
  /** The same in every member. A later family may have it too. */
  readonly name: string;
  /** A run of this name that was over before this time of day is an earlier family's. */
  readonly sinceMs: number;
  /** What `mpirun` or `srun` tells each process. */
  readonly place?: { readonly rank: number; readonly size: number };
}

/** Open MPI, then MPICH and Intel MPI, then Slurm. An MPI launcher inside a Slurm job sets both, and comes first. */
const LAUNCHERS = [
  {
    rank: 'OMPI_COMM_WORLD_RANK',
    size: 'OMPI_COMM_WORLD_SIZE',
    launch: ['OMPI_MCA_ess_base_jobid', 'OMPI_MCA_orte_precondition_transports', 'PMIX_NAMESPACE'],
  },
  { rank: 'PMI_RANK', size: 'PMI_SIZE', launch: ['PMI_JOBID', 'PMI_KVSNAME', 'PMIX_NAMESPACE'] },
  { rank: 'SLURM_PROCID', size: 'SLURM_STEP_NUM_TASKS', launch: ['SLURM_STEP_ID'] },
];
/** One job can hold many launches, so these alone do not name one. */
const JOB_VARIABLES = ['SLURM_JOB_ID', 'SLURM_RESTART_COUNT', 'SLURM_STEP_ID'];
const MS_PER_TICK = 10;

const ownStartMs = (): number => timeOfDayMs() - 1000 * process.uptime();

/**
 * MPICH's launcher, Hydra, puts no name of the launch in the environment. But on every host the ranks descend from a
 * proxy whose command line has the address of the one `mpiexec`, whatever scripts lie between.
 */
function hydraProxy(): { address: string; startMs: number } | undefined {
  const own = statusOf(process.pid);
  for (let pid = process.ppid, status = statusOf(pid); own && status; pid = status.parent, status = statusOf(pid)) {
    const words = quietly(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8'));
    if (words === undefined) return undefined;
    const address = /pmi_proxy\0(?:.*\0)?--control-port\0([^\0]+)/s.exec(words)?.[1];
    if (address) return { address, startMs: ownStartMs() - MS_PER_TICK * (own.startTicks - status.startTicks) };
  }
  return undefined;
}

/** Undefined outside a launcher, and for a job of one task, which may be a shell that runs many programs. */
export function launchedFamily(): Family | undefined {
  const valuesOf = (names: readonly string[]): string[] => names.flatMap((name) => process.env[name] ?? []);
  for (const launcher of LAUNCHERS) {
    const [rank, size] = [launcher.rank, launcher.size].map((name) => Number.parseInt(process.env[name] ?? '', 10));
    if (!(rank >= 0 && rank < size && size > 1)) continue;
    const launch = valuesOf(launcher.launch);
    const proxy = launch.length > 0 ? undefined : hydraProxy();
    return {
      name: [size, ...valuesOf(JOB_VARIABLES), ...launch, proxy?.address].join(' '),
      sinceMs: launch.length > 0 ? 0 : (proxy?.startMs ?? ownStartMs()),
      place: { rank, size },
    };
  }
  return undefined;
}

/** Of a forked or cluster process, or of a worker's exporter. A restart, as under `node --watch`, is a later family. */
export function siblingFamily(): Family | undefined {
  if (isMainThread && !process.send) return undefined;
  return { name: identityOf(isMainThread ? process.ppid : process.pid), sinceMs: ownStartMs() };
}
