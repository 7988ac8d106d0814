import type * as Valibot from 'valibot';
import {
  attributeComponent,
  BUILT_IN_COMPONENTS,
  type ComponentInfo,
  findComponent,
  InputError,
  isReservedComponent,
  percentOf,
  Statistics,
} from '#core';
import { isObject } from '../trace-json/index.ts';

export const damaged = (cause: string): InputError =>
  new InputError(`the timemory file is damaged: ${cause}. Write it again, or restore it from a copy`);

/** What timemory 3.0 to 3.3 have in common. Hashes stay as the caller parsed them: rounded, or as text. */
function schemasOf(v: typeof Valibot) {
  const finite = v.pipe(v.number(), v.finite());
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const amount = v.union(
    [finite, v.object({ first: finite, second: finite })],
    'expected one number; components with several values in a row, such as hardware counters, cannot be read',
  );
  // A component without statistics writes {} for each of them.
  const figure = v.fallback(v.optional(finite), undefined);
  const hash = v.optional(v.union([v.number(), v.string(), v.bigint()]));
  const side = {
    entry: v.object({ laps: whole, value: amount, accum: v.optional(amount), repr_data: figure }),
    stats: v.optional(
      v.object({
        count: figure,
        sum: figure,
        min: figure,
        max: figure,
        sqr: figure,
        stddev: figure,
        errors: v.optional(whole),
      }),
      {},
    ),
  };
  const row = v.object({ prefix: v.string(), depth: whole, hash, rolling_hash: hash, ...side });
  const ids = v.optional(v.array(whole));
  const tree = v.object({
    node: v.object({
      prefix: v.string(),
      name: v.optional(v.string()),
      hash,
      depth: v.pipe(v.number(), v.integer()),
      is_dummy: v.optional(v.boolean()),
      tid: ids,
      threads: ids,
      inclusive: v.object(side),
      exclusive: v.fallback(v.optional(v.object(side)), undefined),
    }),
    // Checked one level at a time, so that the depth of a file cannot overflow the stack.
    children: v.array(v.unknown()),
  });
  const trees = v.optional(v.array(v.array(v.unknown())));
  const label = v.fallback(v.optional(v.string()), undefined);
  const section = v.object({
    type: label,
    description: label,
    unit_repr: label,
    thread_scope_only: v.optional(v.boolean()),
    thread_count: v.optional(whole),
    ranks: v.optional(v.array(v.object({ graph: v.optional(v.array(row), []) }))),
    graph: trees,
    mpi: trees,
    upcxx: trees,
  });
  return { section, tree, row };
}

type Schemas = ReturnType<typeof schemasOf>;
export type Section = Valibot.InferOutput<Schemas['section']>;
export type StoredRow = Valibot.InferOutput<Schemas['row']>;
export type StoredSide = Pick<StoredRow, 'entry' | 'stats'>;

let schemas: Schemas | undefined;

export function check<Name extends keyof Schemas>(
  name: Name,
  value: unknown,
  place: string,
): Valibot.InferOutput<Schemas[Name]> {
  const v: typeof Valibot = require('valibot');
  schemas ??= schemasOf(v);
  const result = v.safeParse(schemas[name], value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw damaged(`at ${[place, v.getDotPath(issue)].filter(Boolean).join('.')}: ${issue.message}`);
}

/** Whether a parsed JSON document claims to be one of timemory's. */
export function isTimemoryDocument(document: unknown): document is { timemory: Record<string, unknown> } {
  return isObject(document) && isObject(document.timemory);
}

/** Each component's part of a document, by its key. */
export function sectionsOf(document: unknown): [key: string, section: Section][] {
  if (!isTimemoryDocument(document)) throw new InputError('this is not a timemory file: it has no "timemory" object');
  const { ranks } = document.timemory;
  // Before 3.2 a file held one component, with no key, and each rank repeated the header.
  if (Array.isArray(ranks)) {
    const section = check('section', { ...ranks[0], graph: undefined, ranks }, 'timemory');
    return [[section.type ?? 'wall_clock', section]];
  }
  const sections = Object.entries(document.timemory)
    .filter(([, value]) => isObject(value) && ['ranks', 'graph', 'mpi', 'upcxx'].some((key) => key in value))
    .map(([key, value]): [string, Section] => [key, check('section', value, `timemory.${key}`)]);
  if (sections.length > 0) return sections;
  throw new InputError('this timemory file holds no call graph. Give one such as wall.json or wall.tree.json');
}

export const amountOf = ({ entry }: StoredSide): StoredSide['entry']['value'] => entry.accum ?? entry.value;

export function componentOf(key: string, section: Section, sample: StoredSide | undefined): ComponentInfo {
  if (/^attribute:./s.test(key)) return attributeComponent(key.slice('attribute:'.length));
  const isPair = sample !== undefined && typeof amountOf(sample) === 'object';
  const known = findComponent(BUILT_IN_COMPONENTS, key);
  if (isPair && known?.kind !== 'ratio' && section.unit_repr !== '%') {
    throw new InputError(`component "${key}" has two values in a row, which cannot be read. Give another of its files`);
  }
  // A user's own component may have the name of a built-in one, and be of another kind.
  const isOwn =
    known?.kind !== 'value' && sample !== undefined && sample.entry.accum === undefined && !isReservedComponent(key);
  if (known && !isOwn) return known;
  const shown = section.unit_repr ?? '';
  const unit = /^([num]?sec|[cd]sec|min|hr)$/.test(shown) ? 'ns' : /^([KMGTP]i?)?B$/.test(shown) ? 'bytes' : shown;
  // Releases before 3.3 spell the key in capitals.
  const id = key === key.toUpperCase() ? key.toLowerCase() : key;
  return {
    id,
    label: section.type ?? id,
    kind: isPair ? 'ratio' : sample?.entry.accum === undefined ? 'value' : 'change',
    description: section.description ?? id,
    unit,
    ...(id === 'data_tracker_integer' && { integer: true }),
    ...(section.thread_scope_only && { perThread: true }),
  };
}

/**
 * Raw units in a display unit. The header cannot be trusted with this, since it ignores TIMING_UNITS, and old files say
 * 1. The largest row has it most precisely.
 */
export function scaleOf(sides: readonly StoredSide[]): number {
  let [largest, scale] = [0, 1];
  for (const side of sides) {
    const [raw, shown] = [amountOf(side), side.entry.repr_data ?? side.stats.sum];
    if (typeof raw === 'number' && shown && Math.abs(raw) > largest) [largest, scale] = [Math.abs(raw), raw / shown];
  }
  return Number(scale.toPrecision(9));
}

/** A row's laps in raw units. What the file lacks, or has wrong, is NaN. */
export function statisticsOf(side: StoredSide, scale: number): Statistics {
  const { entry, stats } = side;
  const amount = amountOf(side);
  // Tree files do not add up laps over threads, and some tracers sample the statistics only once.
  const count = Math.max(entry.laps, Math.round(stats.count ?? 0));
  const known = (figure: number | undefined): number => (stats.count === count ? (figure ?? Number.NaN) : Number.NaN);
  const sum = typeof amount === 'number' ? amount : known(stats.sum) || count * percentOf(amount.first, amount.second);
  const mean = sum / count;
  let [min, max] = [known(stats.min) * scale, known(stats.max) * scale];
  // Old releases wrote the maximum as the minimum too.
  const slack = 1e-6 * Math.abs(mean) + 1e-15 * scale;
  if (!(min <= mean + slack && mean <= max + slack)) [min, max] = [Number.NaN, Number.NaN];
  // `sqr` is cut at 16 decimals, which ruins it for short laps, but a whole `stddev` may be cut too.
  const deviation = known(stats.stddev);
  const m2 =
    Number.isNaN(deviation) || (Number.isInteger(deviation) && scale === 1)
      ? Math.max(0, known(stats.sqr) * scale ** 2 - sum * mean)
      : (deviation * scale) ** 2 * (count - 1);
  const statistics = new Statistics();
  statistics.merge(count === 1 ? { count, sum, min: sum, max: sum, m2: 0 } : { count, sum, min, max, m2 });
  return statistics;
}
