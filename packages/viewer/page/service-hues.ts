import type { CallProfile } from '#core';

/** Far enough apart to tell, with no red, which stands for errors. */
const HUES = [60, 250, 150, 350, 195, 105, 275];
/** For further services, between those. */
const FURTHER_HUES = [128, 222, 328, 172, 84, 42, 236, 2];
const PALETTE = [...HUES, ...FURTHER_HUES];

export const PLAIN_HUE = HUES[0];
export const FUNCTION_HUE = 305;

/** In the order of their getting a hue. A service keeps its own in every view, and when newer data comes. */
const hues = new Map<string, number>();

/** The hue of each service. Of those that have none yet, the one with most self time gets the clearest. */
export function serviceHues({ tree }: CallProfile): ReadonlyMap<string, number> {
  const costs = new Map<string, number>();
  for (const { services, wall } of tree.nodes) {
    for (const name of services) costs.set(name, (costs.get(name) ?? 0) + (wall?.selfValue ?? 0));
  }
  for (const [name] of [...costs].sort(([, a], [, b]) => b - a)) {
    if (!hues.has(name)) hues.set(name, PALETTE[hues.size % PALETTE.length]);
  }
  return hues;
}

export const hueOf = (service: string): number => hues.get(service) ?? PLAIN_HUE;
