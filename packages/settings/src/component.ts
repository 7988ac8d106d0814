import {
  attributeComponent,
  BUILT_IN_COMPONENTS,
  type ComponentInfo,
  findComponent,
  isReservedComponent,
  type LabelledSpan,
} from '#core';

/** One number, or several under labels. Undefined, or a number that is not finite, means no lap. */
export type Reading = number | Readonly<Record<string, number | undefined>> | undefined;

interface ComponentBase {
  /** Names the files and the CDash lines. Letters, digits, `_` and `-`. */
  readonly name: string;
  readonly description?: string;
  /** `ns` and `bytes` are scaled like the built-in components; any other unit is shown as it is. */
  readonly unit?: string;
  /** Named amounts within a span that has just ended. Each becomes a child node of the span's. */
  secondary?(span: LabelledSpan): Readonly<Record<string, number | undefined>> | undefined;
}

/** An amount that belongs to one span, read when it ends: tokens, rows, bytes. */
export interface ValueComponent extends ComponentBase {
  readonly kind?: 'value';
  read(span: LabelledSpan): Reading;
}

/** A counter, read when a span starts and when it ends. The span gets the change. */
export interface ChangeComponent extends ComponentBase {
  readonly kind: 'change';
  read(): Reading;
}

/** A measurement of your own. One that throws is switched off, with one warning. */
export type Component = ValueComponent | ChangeComponent;

/** A built-in component, or the user's. */
export type ComponentChoice = ComponentInfo | Component;

const ATTRIBUTE_PREFIX = /^attribute:(?=.)/i;
/** timemory's components that need a GPU, hardware counters, a native tool, or a figure that Node does not have. */
const ABSENT =
  /^(allinea|caliper|craypat|cuda|cupti|gperftools|hip|likwid|nvtx|ompt|papi|perfetto|roctx|tau|vtune)(_|$)|^[cg]pu_roofline|^user_\w+_bundle$|^(current_peak_rss|malloc_gotcha|memory_allocations|network_stats|printer|timestamp)$/i;

export function nameOfChoice(choice: ComponentChoice): string {
  return 'read' in choice ? choice.name : choice.id;
}

function namedComponent(name: string): ComponentInfo {
  if (ATTRIBUTE_PREFIX.test(name)) return attributeComponent(name.replace(ATTRIBUTE_PREFIX, ''));
  const info = findComponent(BUILT_IN_COMPONENTS, name);
  if (info) return info;
  if (ABSENT.test(name)) throw new RangeError(`timemory's component "${name}" is not measured in Node`);
  // Loaded at first use, since it builds a table that only this message needs.
  const { closest }: typeof import('fastest-levenshtein') = require('fastest-levenshtein');
  const ids = BUILT_IN_COMPONENTS.map(({ id }) => id);
  const nearest = /^data_(tracker|integer|floating)/i.test(name) ? 'attribute:<key>' : closest(name.toLowerCase(), ids);
  throw new RangeError(
    `no component is named "${name}"; did you mean ${nearest}? "otel-timemory list components" shows them all`,
  );
}

function ownComponent(item: unknown): Component {
  const { name, kind, read, unit, description }: Partial<Record<keyof Component, unknown>> = Object(item);
  const isText = (value: unknown): boolean => value === undefined || typeof value === 'string';
  if (typeof name !== 'string' || !/^\w[\w-]*$/.test(name) || typeof read !== 'function') {
    throw new RangeError('expected a name, or a component with a read() and a name of letters, digits, "_" and "-"');
  }
  if ((kind !== undefined && kind !== 'value' && kind !== 'change') || !isText(unit) || !isText(description)) {
    throw new RangeError(`expected "${name}" to have the kind "value" or "change", and text as unit and description`);
  }
  if (isReservedComponent(name)) throw new RangeError(`"${name}" is the name of a built-in component`);
  return item as Component;
}

/** Repeats are ignored. A bad item is passed to `onBad` and left out; without one, it throws a RangeError. */
export function parseComponents(value: unknown, onBad?: (error: unknown) => void): ComponentChoice[] {
  const items = [value].flat().flatMap((item) => (typeof item === 'string' ? (item.match(/[^\s,;]+/g) ?? []) : [item]));
  const choices = items.flatMap((item): ComponentChoice[] => {
    try {
      return [typeof item === 'string' ? namedComponent(item) : ownComponent(item)];
    } catch (error) {
      if (!onBad) throw error;
      onBad(error);
      return [];
    }
  });
  const byName = new Map<string, ComponentChoice>();
  for (const choice of choices) {
    // The user's own wins over a built-in one of the same name.
    if ('read' in choice || !byName.has(choice.id)) byName.set(nameOfChoice(choice), choice);
  }
  return [...byName.values()];
}
