// These files are assembled as text: hashes need all 64 bits, and timemory misreads an integer that has a fraction.
import { type ComponentInfo, otherSpellingsOf, Statistics, TRIP_COUNT } from '#core';
import { enumValueOf, headingOf } from './components.ts';
import { type Graph, metricOf, type Row } from './graph.ts';
import type { Unit } from './units.ts';

/** timemory's reader wants this in the first object of each class in a file. */
export const CLASS_VERSION = '"cereal_class_version":0,';

const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;

export const quoted = (text: string): string =>
  NEEDS_NO_ESCAPE.test(text) ? `"${text}"` : JSON.stringify(text.toWellFormed());

/**
 * A figure that the source did not give is null. JSON.stringify gives the same digits as String, which would also keep
 * each text in V8's cache of numbers, and so in the old generation of the host's heap.
 */
function double(value: number): string {
  if (Number.isNaN(value)) return 'null';
  if (!Number.isFinite(value)) return String(Math.sign(value) * Number.MAX_VALUE);
  return Number.isInteger(value) && Math.abs(value) < 1e21 ? `${value}.0` : JSON.stringify(value);
}

function integer(value: number): string {
  if (Number.isNaN(value)) return 'null';
  if (Math.abs(value) < 2 ** 53) return String(Math.round(value));
  return Math.abs(value) < 2 ** 63 ? String(BigInt(value)) : String(value > 0 ? 2n ** 63n - 1n : -(2n ** 63n));
}

/** The start of a document, up to the key of its rows. `}}}` closes it. */
export function openDocument({ component, threadCount, processCount }: Graph, unit: Unit): string {
  const { id, perThread = false } = component;
  // What timemory has no component for, it would measure with a data tracker.
  const kin = enumValueOf(id) ? id : 'data_tracker_floating';
  const properties = {
    cereal_class_version: 0,
    value: enumValueOf(kin),
    enum: kin.toUpperCase(),
    id: id === 'sys_clock' ? 'system_clock' : id,
    ids: [id, ...otherSpellingsOf(id)].sort(),
  };
  const header = {
    properties,
    type: metricOf(component),
    description: headingOf(component),
    unit_value: unit.size,
    unit_repr: unit.name,
    thread_scope_only: perThread,
    thread_count: threadCount,
    mpi_size: processCount,
    upcxx_size: 1,
    process_count: processCount,
    num_ranks: processCount,
    concurrency: threadCount,
  };
  const text = JSON.stringify(header, (_, value) => (typeof value === 'string' ? value.toWellFormed() : value));
  return `{"timemory":{${quoted(id)}:${text.slice(0, -1)},`;
}

/** One side of a row: with its descendants, or without. */
interface Side {
  readonly value: number;
  readonly statistics: Statistics;
  /** A ratio's numerator and denominator. */
  readonly parts: readonly number[] | undefined;
  /** Where it is not the count of the statistics. */
  readonly laps?: number;
}

const inclusiveOf = ({ value, measure }: Row): Side => ({ value, statistics: measure.total, parts: measure.parts });

function entryFields(component: ComponentInfo, unit: Unit, { value, statistics, parts, laps }: Side): string {
  const isWhole = component.integer || component.unit === 'ns' || component.unit === 'bytes';
  const raw =
    component.kind === 'ratio'
      ? `{"first":${integer(parts?.[0] ?? 0)},"second":${integer(parts?.[1] ?? 0)}}`
      : (isWhole ? integer : double)(value);
  const accum = component.kind === 'value' ? '' : `"accum":${raw},`;
  const shown = (component.integer ? integer : double)(value / unit.size);
  return `"laps":${laps ?? statistics.count},"value":${raw},${accum}"repr_data":${shown},"repr_display":${shown}`;
}

function statsFields(component: ComponentInfo, { size }: Unit, { statistics }: Side): string {
  const { count, sum, min, max, m2, mean, variance } = statistics;
  const write = component.integer ? integer : double;
  const scaled = (value: number): string => write(count > 0 ? value / size : 0);
  const derived = (value: number): string => scaled(component.integer ? Math.trunc(value) : value);
  return (
    `"sum":${scaled(sum)},"count":${count},"min":${scaled(min)},"max":${scaled(max)},` +
    `"sqr":${scaled((m2 + sum * mean) / size)},"mean":${derived(mean)},` +
    `"stddev":${derived(Math.sqrt(Math.abs(variance)))}`
  );
}

/** What timemory's `stats` lack. */
function extraFields({ component, unit }: SideStyle, { node }: Row): string {
  if (!node) return '';
  const write = component.integer ? integer : double;
  const finished = component.id === TRIP_COUNT.id ? undefined : node.measure(component.id);
  let fields = '';
  for (const percent of [50, 90, 99]) {
    const value = finished?.percentile(percent);
    if (value !== undefined) fields += `,"p${percent}":${write(value / unit.size)}`;
  }
  return `${fields},"errors":${node.errors}`;
}

const NO_STATS = '"sum":{},"count":0,"min":{},"max":{},"sqr":{},"mean":{},"stddev":{}';

export interface SideStyle {
  readonly component: ComponentInfo;
  readonly unit: Unit;
  /** Write `stats` as timemory does for a component that keeps none. */
  readonly withoutStats?: boolean;
}

/** `"entry":{…},"stats":{…`, which the caller closes. */
function openSide({ component, unit, withoutStats }: SideStyle, side: Side, isFirst: boolean): string {
  const version = isFirst ? CLASS_VERSION : '';
  const stats = withoutStats ? NO_STATS : statsFields(component, unit, side);
  return `"entry":{${version}${entryFields(component, unit, side)}},"stats":{${version}${stats}`;
}

/** `"entry":{…},"stats":{…}` of a row with its descendants. */
export function inclusiveFields(style: SideStyle, row: Row, isFirst: boolean): string {
  return `${openSide(style, inclusiveOf(row), isFirst)}${style.withoutStats ? '' : extraFields(style, row)}}`;
}

const NOTHING: Side = { value: 0, statistics: new Statistics(), parts: undefined };

/**
 * Hatchet joins the files of all components. It takes each path's count from the inclusive laps of whichever file it
 * reads first, and expects an inclusive sum to hold the descendants. How that sum was spread over the laps is unknown.
 */
function subtreeOf(row: Row): Side {
  const laps = Math.max(row.calls ?? 0, row.measure.total.count);
  if (row.subtreeValue === undefined)
    return { value: row.value, statistics: row.measure.total, parts: row.measure.parts, laps };
  const statistics = new Statistics();
  statistics.merge({ count: laps || 1, sum: row.subtreeValue, min: Number.NaN, max: Number.NaN, m2: Number.NaN });
  return { value: row.subtreeValue, statistics, parts: undefined, laps };
}

/** `"inclusive":{…},"exclusive":{…}` of a tree's node, which has no row in a rank that lacks its path. */
export function treeFields(style: SideStyle, row: Row | undefined, isFirst: boolean): string {
  if (!row)
    return `"inclusive":{${openSide(style, NOTHING, isFirst)}}},"exclusive":{${openSide(style, NOTHING, false)}}}`;
  const { total, self, selfValue, parts } = row.measure;
  const whole = subtreeOf(row);
  const inclusive = openSide(style, whole, isFirst);
  // Most rows are leaves, whose two sides are alike, and most of the time here goes into printing numbers.
  const areAlike =
    !isFirst &&
    !parts &&
    whole.statistics === total &&
    selfValue === row.value &&
    whole.laps === self.count &&
    total.min === self.min &&
    total.max === self.max &&
    total.m2 === self.m2;
  const exclusive = areAlike
    ? inclusive
    : openSide(style, { value: selfValue, statistics: self, parts: parts?.slice(2) }, false);
  return `"inclusive":{${inclusive}${extraFields(style, row)}}},"exclusive":{${exclusive}}}`;
}
