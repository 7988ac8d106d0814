/** What `mpirun` or `srun` tells each process that it starts. */
export interface Launcher {
  /** The same in every rank of the job, and different in the next job. */
  readonly job: string;
  readonly rank: number;
  readonly size: number;
}

/** Open MPI, then MPICH and Intel MPI, then Slurm. An MPI launcher inside a Slurm job sets both, and comes first. */
const RANK_AND_SIZE = [
  ['OMPI_COMM_WORLD_RANK', 'OMPI_COMM_WORLD_SIZE'],
  ['PMI_RANK', 'PMI_SIZE'],
  ['SLURM_PROCID', 'SLURM_STEP_NUM_TASKS'],
] as const;

const JOB_VARIABLES = [
  'OMPI_MCA_ess_base_jobid',
  'OMPI_MCA_orte_precondition_transports',
  'PMIX_NAMESPACE',
  'PMI_JOBID',
  'PMI_KVSNAME',
  'SLURM_JOB_ID',
  'SLURM_STEP_ID',
];

/** Undefined outside a launcher, and for a job of one task, which may be a shell that runs many programs. */
export function findLauncher(env: NodeJS.ProcessEnv): Launcher | undefined {
  for (const [rankVariable, sizeVariable] of RANK_AND_SIZE) {
    const rank = Number.parseInt(env[rankVariable] ?? '', 10);
    const size = Number.parseInt(env[sizeVariable] ?? '', 10);
    if (!(rank >= 0 && rank < size && size > 1)) continue;
    // MPICH's Hydra names no job, but the ranks on one host share a parent.
    return { job: JOB_VARIABLES.flatMap((name) => env[name] ?? []).join(' ') || String(process.ppid), rank, size };
  }
  return undefined;
}
