// What timemory's files say of the components that it has too. Its readers and tables expect these very words.
import type { ComponentInfo } from '#core';

/** The components' numbers in timemory's enumeration. Its counts of bytes are pairs with a rate, which ours are not. */
const ENUM_VALUES: ReadonlyMap<string, number> = new Map([
  ['cpu_clock', 4],
  ['cpu_util', 8],
  ['data_tracker_integer', 20],
  ['data_tracker_floating', 22],
  ['kernel_mode_time', 30],
  ['monotonic_clock', 35],
  ['monotonic_raw_clock', 36],
  ['num_io_in', 38],
  ['num_io_out', 39],
  ['num_major_page_faults', 40],
  ['num_minor_page_faults', 41],
  ['page_rss', 44],
  ['peak_rss', 47],
  ['priority_context_switch', 50],
  ['process_cpu_clock', 51],
  ['process_cpu_util', 52],
  ['sys_clock', 56],
  ['thread_cpu_clock', 58],
  ['thread_cpu_util', 59],
  ['trip_count', 61],
  ['user_clock', 62],
  ['user_mode_time', 63],
  ['virtual_memory', 73],
  ['voluntary_context_switch', 74],
  ['wall_clock', 78],
]);

const HEADINGS: ReadonlyMap<string, string> = new Map([
  ['wall_clock', 'Real-clock timer (i.e. wall-clock timer)'],
  ['trip_count', 'Counts number of invocations'],
  ['cpu_clock', 'Total CPU time spent in both user- and kernel-mode'],
  ['user_clock', 'CPU time spent in user-mode'],
  ['sys_clock', 'CPU time spent in kernel-mode'],
  ['cpu_util', 'Percentage of CPU-clock time divided by wall-clock time'],
  ['thread_cpu_clock', 'CPU-clock timer for the calling thread'],
  [
    'peak_rss',
    'Measures changes in the high-water mark for the amount of memory allocated in RAM. May fluctuate if swap is enabled',
  ],
  [
    'page_rss',
    'Amount of memory allocated in pages of memory. Unlike peak_rss, value will fluctuate as memory is freed/allocated',
  ],
  [
    'voluntary_context_switch',
    'Number of context switches due to a process voluntarily giving up the processor before its time slice was completed',
  ],
  [
    'priority_context_switch',
    'Number of context switch due to higher priority process becoming runnable or because the current process exceeded its time slice',
  ],
  [
    'num_minor_page_faults',
    "Number of page faults serviced without any I/O activity via 'reclaiming' a page frame from the list of pages awaiting reallocation",
  ],
  ['num_major_page_faults', 'Number of page faults serviced that required I/O activity'],
]);

export const enumValueOf = (id: string): number | undefined => ENUM_VALUES.get(id);

/** The description in a JSON file, and the banner of a table. */
export const headingOf = ({ id, description }: ComponentInfo): string => HEADINGS.get(id) ?? description;
