import { expect, test } from 'vitest';
import { CallTree, WALL } from '../../../core/src/index.ts';
import { PathSeries } from './path-series.ts';

test('a tree that is sorted while it is retired keeps the calls of each path', () => {
  const tree = new CallTree();
  const [a, b] = ['a', 'b'].map((name) => tree.child(tree.root, name));
  for (const [i, node] of [a, b, tree.child(b, 'y'), tree.child(a, 'x')].entries()) {
    for (let lap = 0; lap <= i; lap++) node.measureToAdd(WALL).add(1, 1);
  }
  const series = new PathSeries(10);
  for (const _ of series.retireInSteps(tree)) tree.sortByFirstSeen();
  expect(Object.fromEntries(Array.from(series.totalsWith([]), ([path, { calls }]) => [path, calls]))).toEqual({
    a: 1,
    b: 2,
    'b > y': 3,
    'a > x': 4,
  });
});
