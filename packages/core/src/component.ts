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
  description: 'Real-clock timer (i.e. wall-clock timer)',
  unit: 'ns',
};

/** The laps of wall time under another name. It has no measures of its own: see `CallNode.measure`. */
export const TRIP_COUNT: ComponentInfo = {
  id: 'trip_count',
  label: 'trip_count',
  kind: 'value',
  description: 'Counts number of invocations',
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

/** Labels and descriptions are timemory's where it has the component, because they appear in its file formats. */
export const BUILT_IN_COMPONENTS: readonly ComponentInfo[] = [
  WALL_CLOCK,
  TRIP_COUNT,
  clock('busy_clock', 'busy', 'Time that the code of a span and its descendants held the thread'),
  clock('cpu_clock', 'cpu', 'Total CPU time spent in both user- and kernel-mode'),
  clock('user_clock', 'user', 'CPU time spent in user-mode'),
  clock('sys_clock', 'sys', 'CPU time spent in kernel-mode'),
  {
    id: 'cpu_util',
    label: 'cpu_util',
    kind: 'ratio',
    description: 'Percentage of CPU-clock time divided by wall-clock time',
    unit: '%',
  },
  { ...clock('thread_cpu_clock', 'thread_cpu', 'CPU-clock timer for the calling thread'), perThread: true },
  memory(
    'peak_rss',
    'Measures changes in the high-water mark for the amount of memory allocated in RAM. May fluctuate if swap is enabled',
  ),
  memory(
    'page_rss',
    'Amount of memory allocated in pages of memory. Unlike peak_rss, value will fluctuate as memory is freed/allocated',
  ),
  memory('heap_used', 'Change in the used size of the V8 heap'),
  events(
    'voluntary_context_switch',
    'vol_cxt_swch',
    'Number of context switches due to a process voluntarily giving up the processor before its time slice was completed',
  ),
  events(
    'priority_context_switch',
    'prio_cxt_swch',
    'Number of context switch due to higher priority process becoming runnable or because the current process exceeded its time slice',
  ),
  events(
    'num_minor_page_faults',
    'minor_page_flts',
    "Number of page faults serviced without any I/O activity via 'reclaiming' a page frame from the list of pages awaiting reallocation",
  ),
  events('num_major_page_faults', 'major_page_flts', 'Number of page faults serviced that required I/O activity'),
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

export const isReservedComponent = (name: string): boolean => findComponent(BUILT_IN_COMPONENTS, name) !== undefined;

export function otherSpellingsOf(id: string): string[] {
  return [...OTHER_SPELLINGS].filter(([, target]) => target === id).map(([spelling]) => spelling);
}
