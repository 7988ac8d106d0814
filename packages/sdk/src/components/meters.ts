import { boundLabel, type ComponentInfo, messageOf, percentOf } from '#core';
import { attributeLap, type LapValue } from '#core/rows';
import { warn } from '#host/messages';
import type { Component, Reading } from '#settings';
import type { SpanLike } from '../otel.ts';
import type { Counter, Readings } from './readings.ts';

/** A component gives at most this many labelled values, since each has files of its own. */
const MAX_VALUE_LABELS = 32;

/** What a span's counter did: its readings at both ends, and its change while descendants were open. */
interface Change {
  readonly from: Reading;
  readonly to: Reading;
  readonly covered: Reading;
  readonly wallNs: number;
  readonly selfWallNs: number;
}

/** One chosen component at work. */
export interface Meter {
  /** Only for a counter. */
  read?(readings: Readings): Reading;
  /** Adds the laps of a span that has ended. A counter is given its change. */
  finish(span: SpanLike, laps: LapValue[], change?: Change): void;
}

const numberIn = (reading: Reading, label: string | undefined): number => {
  const value = label === undefined ? reading : typeof reading === 'object' ? reading?.[label] : undefined;
  return typeof value === 'number' ? value : Number.NaN;
};

const labelsOf = (reading: Reading): (string | undefined)[] =>
  typeof reading === 'object' && reading !== null ? Object.keys(reading) : [undefined];

/** `sum + (to - from)`, value by value. */
export function addChange(sum: Reading, from: Reading, to: Reading): Reading {
  const add = (label: string | undefined): number =>
    (numberIn(sum, label) || 0) + numberIn(to, label) - numberIn(from, label);
  return typeof to === 'object' && to !== null
    ? Object.fromEntries(Object.keys(to).map((label) => [label, add(label)]))
    : add(undefined);
}

function changeOf({ from, to, covered }: Change, label?: string): { value: number; self: number } {
  const value = numberIn(to, label) - numberIn(from, label);
  return { value, self: value - (numberIn(covered, label) || 0) };
}

export function counterMeter({ id, kind }: ComponentInfo, read: Counter): Meter {
  return {
    read,
    finish(_span, laps, change) {
      if (!change) return;
      const { value, self } = changeOf(change);
      // A reading fails if, for one, the process is out of file descriptors.
      if (Number.isNaN(self)) return;
      const { wallNs, selfWallNs } = change;
      laps.push(
        kind === 'ratio'
          ? {
              component: id,
              value: percentOf(value, wallNs),
              self: percentOf(self, selfWallNs),
              parts: [value, wallNs, self, selfWallNs],
            }
          : { component: id, value, self },
      );
    },
  };
}

export function attributeMeter({ id }: ComponentInfo): Meter {
  const key = id.slice(id.indexOf(':') + 1);
  return {
    finish({ attributes }, laps) {
      const lap = attributeLap(id, attributes[key]);
      if (lap) laps.push(lap);
    },
  };
}

/** Runs the user's component, and switches it off with one warning if it throws. */
export function ownMeter(component: Component, addSecondary: boolean, declare: (info: ComponentInfo) => void): Meter {
  const { name, kind = 'value', unit = '', description = name } = component;
  const ids = new Map<string | undefined, string>();
  let broken = false;

  function guarded<T>(step: () => T): T | undefined {
    try {
      return broken ? undefined : step();
    } catch (error) {
      broken = true;
      warn(`component ${name} is switched off: ${messageOf(error)}`);
      return undefined;
    }
  }

  function add(laps: LapValue[], valueLabel: string | undefined, value: number, self: number, child?: string): void {
    if (!(Math.abs(value) < 2 ** 64 && Number.isFinite(self))) return;
    let id = ids.get(valueLabel);
    if (id === undefined) {
      if (ids.size === MAX_VALUE_LABELS)
        throw new Error(`it gave over ${MAX_VALUE_LABELS} labels; use secondary values for open-ended names`);
      id = valueLabel === undefined ? name : `${name}.${valueLabel}`;
      ids.set(valueLabel, id);
      declare({ id, label: name, kind, unit, description, valueLabel });
    }
    laps.push({ component: id, value, self, child });
  }

  function finish(span: SpanLike, laps: LapValue[], change: Change | undefined): void {
    if (component.kind !== 'change') {
      const reading = component.read(span);
      for (const label of labelsOf(reading)) add(laps, label, numberIn(reading, label), numberIn(reading, label));
    } else if (change) {
      for (const label of labelsOf(change.to)) {
        const { value, self } = changeOf(change, label);
        add(laps, label, value, self);
      }
    }
    const secondary = (addSecondary && component.secondary?.(span)) || {};
    for (const child of Object.keys(secondary)) {
      add(laps, undefined, numberIn(secondary, child), numberIn(secondary, child), boundLabel(child));
    }
  }

  // A copy, because the user may return one object each time and go on changing it.
  const snapshotOf = (reading: Reading): Reading => (typeof reading === 'object' ? { ...reading } : reading);
  return {
    read: component.kind === 'change' ? () => guarded(() => snapshotOf(component.read())) : undefined,
    finish: (span, laps, change) => guarded(() => finish(span, laps, change)),
  };
}
