/**
 * How a component's self value and merge work.
 * - `interval`: a duration. Self is what no descendant covers.
 * - `change`: a counter's rise over the span, descendants included. Self is its rise while none was open.
 * - `value`: belongs to its span alone, so self equals total, and a subtree's amount is the sum over its nodes.
 * - `ratio`: a percentage. Numerators and denominators are summed apart (`Measure.parts`).
 */
export type ComponentKind = 'interval' | 'change' | 'value' | 'ratio';

/** What a profile knows of a component: enough to write and compare it without the code that measured it. */
export interface ComponentInfo {
  /** Unique in a profile, and the key in timemory's JSON: `wall_clock`, `attribute:db.rows`, `tokens.input`. */
  readonly id: string;
  /** timemory's short label, which names the files: `wall`. It may be any user's text; writers make it safe. */
  readonly label: string;
  readonly kind: ComponentKind;
  readonly description: string;
  /** The raw unit. `ns` and `bytes` are scaled for display; any other, or none, is shown as it is. */
  readonly unit: string;
  /** Values are whole numbers, and timemory's files print them so. */
  readonly integer?: boolean;
  /** Set on each value of a component that gives several. They share `label`. */
  readonly valueLabel?: string;
  /** timemory never merges this component's rows across threads. */
  readonly perThread?: boolean;
  /** Measured because every profile needs it, not chosen: it gets no timemory files or CDash lines. */
  readonly unlisted?: boolean;
}

export const WALL = 'wall_clock';

export const WALL_CLOCK: ComponentInfo = {
  id: WALL,
  label: 'wall',
  kind: 'interval',
  description: 'Time from the start of a span to its end',
  unit: 'ns',
};

/** The laps of wall time under another name. It has no measures of its own: see `CallNode.measure`. */
export const TRIP_COUNT: ComponentInfo = {
  id: 'trip_count',
  label: 'trip_count',
  kind: 'value',
  description: 'The number of calls',
  unit: '',
  integer: true,
};

/** A numeric span attribute: timemory's data tracker. */
export function attributeComponent(key: string): ComponentInfo {
  return {
    id: `attribute:${key}`,
    label: `attribute.${key}`,
    kind: 'value',
    description: `Span attribute ${key}`,
    unit: '',
  };
}

const clock = (id: string, label: string, description: string): ComponentInfo => ({
  id,
  label,
  kind: 'change',
  description,
  unit: 'ns',
});
const memory = (id: string, description: string): ComponentInfo => ({ ...clock(id, id, description), unit: 'bytes' });
const events = (id: string, label: string, description: string): ComponentInfo => ({
  ...clock(id, label, description),
  unit: '',
  integer: true,
});

const ratio = (id: string, label: string, description: string): ComponentInfo => ({
  id,
  label,
  kind: 'ratio',
  description,
  unit: '%',
});

/** A user's own component may not take one of these names. */
const RESERVED_COMPONENTS: readonly ComponentInfo[] = [
  WALL_CLOCK,
  TRIP_COUNT,
  clock('busy_clock', 'busy', 'Time that the code of a span and its descendants held the thread'),
  clock('cpu_clock', 'cpu', "The process's CPU time"),
  clock('user_clock', 'user', "The process's CPU time outside the kernel"),
  clock('sys_clock', 'sys', "The process's CPU time in the kernel"),
  ratio('cpu_util', 'cpu_util', 'cpu_clock as a share of wall time'),
  { ...clock('thread_cpu_clock', 'thread_cpu', "The thread's CPU time"), perThread: true },
  memory('peak_rss', "Growth of the process's highest resident memory so far"),
  memory('page_rss', 'Change in resident memory'),
  memory('heap_used', 'Change in the used size of the V8 heap'),
  events('voluntary_context_switch', 'vol_cxt_swch', 'Times that the process left the CPU to wait'),
  events('priority_context_switch', 'prio_cxt_swch', 'Times that the system took the CPU from the process'),
  events('num_minor_page_faults', 'minor_page_flts', 'Page faults that needed no disk'),
  events('num_major_page_faults', 'major_page_flts', 'Page faults that waited for the disk'),
];

/** Ids and labels are timemory's where it has the component. A user's own component may replace the later ones. */
export const BUILT_IN_COMPONENTS: readonly ComponentInfo[] = [
  ...RESERVED_COMPONENTS,
  memory('virtual_memory', "Change in the size of the process's address space"),
  memory('read_char', 'Bytes read from files, pipes and sockets'),
  memory('written_char', 'Bytes written to files, pipes and sockets'),
  memory('read_bytes', 'Bytes that came from the disk, and not from its cache'),
  memory('written_bytes', 'Bytes bound for the disk'),
  events('num_io_in', 'io_in', "Input operations, in the file system's own count"),
  events('num_io_out', 'io_out', "Output operations, in the file system's own count"),
  clock('monotonic_clock', 'monotonic_clock', 'Elapsed time by process.hrtime, whatever times a span is given'),
  clock('monotonic_raw_clock', 'monotonic_raw_clock', 'The same as monotonic_clock, as Node has only that one'),
  clock('process_cpu_clock', 'process_cpu', 'The same as cpu_clock'),
  clock('user_mode_time', 'user_mode', 'The same as user_clock'),
  clock('kernel_mode_time', 'kernel_mode', 'The same as sys_clock'),
  ratio('process_cpu_util', 'proc_cpu_util', 'The same as cpu_util'),
  { ...ratio('thread_cpu_util', 'thread_cpu_util', 'thread_cpu_clock as a share of wall time'), perThread: true },
];

const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map([
  ['real_clock', WALL],
  ['virtual_clock', WALL],
  ['system_clock', 'sys_clock'],
  ['cpu_utilization', 'cpu_util'],
  ['cpu_thread_clock', 'thread_cpu_clock'],
  ['vol_ctx_switch', 'voluntary_context_switch'],
  ['prio_ctx_switch', 'priority_context_switch'],
  ['minor_page_faults', 'num_minor_page_faults'],
  ['major_page_faults', 'num_major_page_faults'],
  ['rchar', 'read_char'],
  ['wchar', 'written_char'],
  ['write_char', 'written_char'],
  ['write_bytes', 'written_bytes'],
  ['cpu_process_clock', 'process_cpu_clock'],
  ['cpu_process_util', 'process_cpu_util'],
  ['process_cpu_utilization', 'process_cpu_util'],
  ['cpu_process_utilization', 'process_cpu_util'],
  ['cpu_thread_util', 'thread_cpu_util'],
  ['thread_cpu_utilization', 'thread_cpu_util'],
  ['cpu_thread_utilization', 'thread_cpu_util'],
]);

/** Finds a component among `components` by id, label or another of timemory's spellings, in any case. */
export function findComponent(components: Iterable<ComponentInfo>, name: string): ComponentInfo | undefined {
  const all = [...components];
  const lower = name.toLowerCase();
  const id = OTHER_SPELLINGS.get(lower) ?? lower;
  return (
    all.find((info) => info.id === name) ??
    all.find((info) => info.id.toLowerCase() === id) ??
    all.find((info) => info.label.toLowerCase() === lower)
  );
}

export const isReservedComponent = (name: string): boolean => findComponent(RESERVED_COMPONENTS, name) !== undefined;

export function otherSpellingsOf(id: string): string[] {
  return [...OTHER_SPELLINGS].filter(([, target]) => target === id).map(([spelling]) => spelling);
}
