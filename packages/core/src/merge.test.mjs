import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byPath, profileOf } from '../../../test/support/profiles.mjs';
import { WALL_CLOCK } from './component.ts';
import { mergeCallProfiles } from './merge.ts';

const sourced = (laps, ...sources) =>
  profileOf(laps, { sources: sources.map(([rank, start, end]) => ({ run: 'r', rank, start, end, threads: 1 })) });

test('any split, in any order, gives the values of one pass', () => {
  const lap = fc.record({
    path: fc.constantFrom('a', 'b', 'a > b', 'a > b > a'),
    ns: fc.integer({ min: 0, max: 2e9 }),
    part: fc.nat(3),
  });
  const profileFrom = (laps) => {
    const paths = {};
    for (const { path, ns } of laps) paths[path] = [...(paths[path] ?? []), [ns, ns >> 1]];
    return profileOf(paths);
  };
  const property = fc.property(
    fc.array(lap, { maxLength: 200, size: 'max' }),
    fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    (laps, order) => {
      const [first, second, ...rest] = order.map((part) => profileFrom(laps.filter((item) => item.part === part)));
      const merged = byPath(mergeCallProfiles([...rest, mergeCallProfiles([first, second])]), (node) => node);
      const whole = byPath(profileFrom(laps), (node) => node);
      const exact = ({ variance, self, ...others }) => ({ ...others, self: { ...self, variance: 0 } });
      expect(Object.keys(merged).sort()).toEqual(Object.keys(whole).sort());
      for (const [path, node] of Object.entries(whole)) {
        expect(exact(merged[path])).toEqual(exact(node));
        expect(Math.abs(merged[path].variance - node.variance)).toBeLessThanOrEqual(1e-9 * node.variance);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('the inputs are unchanged, and nothing merges to an empty profile', () => {
  const input = profileOf({ a: [1, 2] });
  mergeCallProfiles([input, profileOf({ a: [3] })]);
  expect(byPath(input, ({ laps, max }) => [laps, max])).toEqual({ a: [2, 2] });
  expect(byPath(mergeCallProfiles([]))).toEqual({});
});

test('spans given twice count once, whichever input is wider', () => {
  const rank = sourced({ a: [1] }, [1, 0, 10]);
  const run = sourced({ a: [1, 1] }, [0, 0, 10], [1, 0, 10]);
  const window = sourced({ a: [1] }, [0, 5, 10]);
  for (const inputs of [
    [run, run],
    [rank, run],
    [run, rank],
    [window, rank, run],
  ])
    expect(byPath(mergeCallProfiles(inputs))).toEqual({ a: 2 });
});

test('windows add up to their run', () => {
  const merged = mergeCallProfiles([
    sourced({ a: [1] }, [0, 0, 5]),
    sourced({ a: [1] }, [0, 9, 12]),
    sourced({ a: [1] }, [0, 5, 9]),
  ]);
  expect(byPath(merged)).toEqual({ a: 3 });
  expect(merged.sources).toEqual([{ run: 'r', rank: 0, start: 0, end: 12, threads: 1 }]);
});

test.each([
  [
    'a partial overlap',
    [sourced({}, [0, 0, 1], [1, 0, 1]), sourced({}, [1, 0, 1], [2, 0, 1])],
    {},
    /process 1 of run r.*twice/,
  ],
  ['merged ranks, asked for apart', [sourced({}, [0, 0, 1], [1, 0, 1])], { byRank: true }, /processes are merged/],
  [
    'two units for one component',
    [profileOf({}), profileOf({}, { components: [{ ...WALL_CLOCK, unit: 'ms' }] })],
    {},
    /"ms".*"ns"/,
  ],
])('%s is refused', (_, inputs, options, message) => {
  expect(() => mergeCallProfiles(inputs, options)).toThrow(message);
});

test('a merge is capped, but one input alone is never folded further', () => {
  const names = (prefix) => Object.fromEntries(Array.from({ length: 100 }, (_, i) => [prefix + i, [1]]));
  const [a, b] = ['a', 'b'].map((prefix) => profileOf(names(prefix), { maxNodes: 100 }));
  expect(byPath(mergeCallProfiles([a]))).toEqual(byPath(a));
  const newest = { b95: 1, b96: 1, b97: 1, b98: 1, b99: 1 };
  expect(byPath(mergeCallProfiles([a, b]))).toEqual({ ...byPath(a), ...newest, '(other)': 95 });
});
