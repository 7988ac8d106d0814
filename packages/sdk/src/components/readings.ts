/** The counters behind the built-in components. Each system call is made at most once between two `forget`s. */
export class Readings {
  private cpuUsage: NodeJS.CpuUsage | undefined;
  private resourceUsage: NodeJS.ResourceUsage | undefined;

  forget(): void {
    this.cpuUsage = undefined;
    this.resourceUsage = undefined;
  }

  get cpu(): NodeJS.CpuUsage {
    this.cpuUsage ??= process.cpuUsage();
    return this.cpuUsage;
  }

  get resources(): NodeJS.ResourceUsage {
    this.resourceUsage ??= process.resourceUsage();
    return this.resourceUsage;
  }
}

export type Counter = (readings: Readings) => number;

/** Since Node 22.19 and 23.9. */
const threadProcess = process as { threadCpuUsage?(): NodeJS.CpuUsage };
const cpuNs = ({ user, system }: NodeJS.CpuUsage): number => (user + system) * 1000;

/** By component id, in raw units. A component that this Node cannot measure has none. */
export const COUNTERS: Readonly<Record<string, Counter | undefined>> = {
  cpu_clock: ({ cpu }) => cpuNs(cpu),
  cpu_util: ({ cpu }) => cpuNs(cpu),
  user_clock: ({ cpu }) => cpu.user * 1000,
  sys_clock: ({ cpu }) => cpu.system * 1000,
  thread_cpu_clock:
    threadProcess.threadCpuUsage && (() => cpuNs(threadProcess.threadCpuUsage?.() ?? { user: 0, system: 0 })),
  peak_rss: ({ resources }) => resources.maxRSS * 1024,
  page_rss: () => process.memoryUsage.rss(),
  heap_used: () => process.getBuiltinModule('node:v8').getHeapStatistics().used_heap_size,
  voluntary_context_switch: ({ resources }) => resources.voluntaryContextSwitches,
  priority_context_switch: ({ resources }) => resources.involuntaryContextSwitches,
  num_minor_page_faults: ({ resources }) => resources.minorPageFault,
  num_major_page_faults: ({ resources }) => resources.majorPageFault,
};
