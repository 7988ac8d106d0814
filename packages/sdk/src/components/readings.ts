import { closeSync, openSync, readSync } from 'node:fs';

/** The bytes that this thread has read from /proc, which are no work of the application's. */
let ownBytesRead = 0;
let procBuffer: Buffer | undefined;

/** Empty if it cannot be read. Not by readFileSync, which an instrumentation of `fs` would make a span of. */
function readProc(name: string): string {
  procBuffer ??= Buffer.allocUnsafe(4096);
  try {
    const descriptor = openSync(`/proc/self/${name}`, 'r');
    try {
      const length = readSync(descriptor, procBuffer, 0, procBuffer.length, null);
      ownBytesRead += length;
      return procBuffer.toString('latin1', 0, length);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return '';
  }
}

/** NaN if the text lacks it. */
function fieldOf(text: string, name: string): number {
  const at = text.indexOf(`${name}:`);
  return at < 0 ? Number.NaN : Number.parseInt(text.slice(at + name.length + 1), 10);
}

function readIo() {
  const own = ownBytesRead;
  const text = readProc('io');
  return {
    readChar: fieldOf(text, 'rchar') - own,
    writtenChar: fieldOf(text, 'wchar'),
    readBytes: fieldOf(text, 'read_bytes'),
    writtenBytes: fieldOf(text, 'write_bytes'),
  };
}

/** The counters behind the built-in components. Each system call is made at most once between two `forget`s. */
export class Readings {
  private cpuUsage: NodeJS.CpuUsage | undefined;
  private resourceUsage: NodeJS.ResourceUsage | undefined;
  private ioUsage: ReturnType<typeof readIo> | undefined;

  forget(): void {
    this.ioUsage = undefined;
    this.cpuUsage = undefined;
    this.resourceUsage = undefined;
  }

  get cpu(): NodeJS.CpuUsage {
    this.cpuUsage ??= process.cpuUsage();
    return this.cpuUsage;
  }

  get io(): ReturnType<typeof readIo> {
    this.ioUsage ??= readIo();
    return this.ioUsage;
  }

  get resources(): NodeJS.ResourceUsage {
    this.resourceUsage ??= process.resourceUsage();
    return this.resourceUsage;
  }
}

/** NaN where the system does not give it. */
export type Counter = (readings: Readings) => number;

/** Since Node 22.19 and 23.9. */
const threadProcess = process as { threadCpuUsage?(): NodeJS.CpuUsage };
const cpuNs = ({ user, system }: NodeJS.CpuUsage): number => (user + system) * 1000;

const processCpu: Counter = ({ cpu }) => cpuNs(cpu);
const userCpu: Counter = ({ cpu }) => cpu.user * 1000;
const kernelCpu: Counter = ({ cpu }) => cpu.system * 1000;
const threadCpu: Counter = () => cpuNs(threadProcess.threadCpuUsage?.() ?? { user: Number.NaN, system: 0 });
const ORIGIN_NS = process.hrtime.bigint();
const elapsed: Counter = () => Number(process.hrtime.bigint() - ORIGIN_NS);

/** What a component lacks, if its counter gives no number here. */
export function lackOf(id: string): string | undefined {
  if (!Number.isNaN(COUNTERS[id]?.(new Readings()))) return undefined;
  return COUNTERS[id] === threadCpu
    ? `on Node ${process.versions.node}, and is left out; it needs 22.19 or later`
    : "here, and is left out; it needs Linux's /proc";
}

/** By component id, in raw units. */
export const COUNTERS: Readonly<Record<string, Counter | undefined>> = {
  cpu_clock: processCpu,
  cpu_util: processCpu,
  process_cpu_clock: processCpu,
  process_cpu_util: processCpu,
  user_clock: userCpu,
  user_mode_time: userCpu,
  sys_clock: kernelCpu,
  kernel_mode_time: kernelCpu,
  thread_cpu_clock: threadCpu,
  thread_cpu_util: threadCpu,
  monotonic_clock: elapsed,
  monotonic_raw_clock: elapsed,
  virtual_memory: () => fieldOf(readProc('status'), 'VmSize') * 1024,
  read_char: ({ io }) => io.readChar,
  written_char: ({ io }) => io.writtenChar,
  read_bytes: ({ io }) => io.readBytes,
  written_bytes: ({ io }) => io.writtenBytes,
  num_io_in: ({ resources }) => resources.fsRead,
  num_io_out: ({ resources }) => resources.fsWrite,
  peak_rss: ({ resources }) => resources.maxRSS * 1024,
  page_rss: () => process.memoryUsage.rss(),
  heap_used: () => process.getBuiltinModule('node:v8').getHeapStatistics().used_heap_size,
  voluntary_context_switch: ({ resources }) => resources.voluntaryContextSwitches,
  priority_context_switch: ({ resources }) => resources.involuntaryContextSwitches,
  num_minor_page_faults: ({ resources }) => resources.minorPageFault,
  num_major_page_faults: ({ resources }) => resources.majorPageFault,
};
