import type { ComponentInfo } from '#core';

/** A display unit, and how many raw units it holds. */
export interface Unit {
  readonly name: string;
  readonly size: number;
}

/** The user's choice of units, if any. */
export interface UnitOptions {
  readonly timingUnits?: Unit;
  readonly memoryUnits?: Unit;
}

const SECONDS: Unit = { name: 'sec', size: 1e9 };
const MEGABYTES: Unit = { name: 'MB', size: 1e6 };
export const MILLISECONDS: Unit = { name: 'msec', size: 1e6 };

export function unitOf({ unit }: ComponentInfo, options: UnitOptions, defaultTime = SECONDS): Unit {
  if (unit === 'ns') return options.timingUnits ?? defaultTime;
  return unit === 'bytes' ? (options.memoryUnits ?? MEGABYTES) : { name: unit, size: 1 };
}
