import { randomUUID } from 'node:crypto';
import {
  CallProfile,
  CallTree,
  formatPath,
  parsePath,
  WALL,
  WALL_CLOCK,
  zeroCounts,
} from '../../packages/core/src/index.ts';

/** A profile from `{ 'a > b': [lap, ...] }`. A lap is its nanoseconds, or `[total, self]`. */
export function profileOf(lapsByPath, overrides = {}) {
  const tree = new CallTree(overrides.maxNodes ?? 10_000);
  for (const [path, laps] of Object.entries(lapsByPath)) {
    const node = parsePath(path).reduce((parent, label) => tree.child(parent, label), tree.root);
    for (const lap of laps) {
      const [total, self = total] = [lap].flat();
      node.measureToAdd(WALL).add(total, self);
    }
  }
  tree.trim();
  return new CallProfile({
    tree,
    components: [WALL_CLOCK],
    sources: [{ run: randomUUID(), rank: 0, start: 0, end: 0, threads: 1 }],
    rules: { label: 'default', selfTime: 'same-thread', rewrite: '' },
    counts: zeroCounts(),
    byThread: false,
    byRank: false,
    ...overrides,
  });
}

/** `{ 'a > b': pick(node) }` for every path of a profile; by default, its laps. */
export function byPath(profile, pick = (node) => node.laps, component = undefined) {
  return Object.fromEntries([...profile.nodes(component)].map((node) => [formatPath(node.path), pick(node)]));
}
