import { expect, test } from 'vitest';
import { profileOf } from '../../../../test/support/profiles.mjs';
import { PLAIN_SITE, siteOf, WALL, WALL_CLOCK } from '../../../core/src/index.ts';
import { resolveSettings } from '../../../settings/src/index.ts';
import { graphOf } from '../timemory/index.ts';
import { dartLines, measurementLines } from './index.ts';

function echo(profile, options = {}, component = WALL_CLOCK) {
  const settings = resolveSettings(options, {});
  const { text, leftOut } = dartLines([graphOf(profile, component, settings)], settings);
  const values = Object.fromEntries(
    Array.from(text.matchAll(/name="(.*?)">(.*?)</g), ([, name, value]) => [name, +value]),
  );
  return { values, names: Object.keys(values), leftOut };
}

test('names, and the choice of the 1,000 shallowest, do not depend on the order of arrival', () => {
  const paths = ['a/b', 'a', 'a > b', 'a > b > deep', ...Array.from({ length: 1200 }, (_, i) => `a > child ${i}`)];
  const entries = paths.map((path, i) => [path, [i + 1]]);
  const [forward, backward] = [entries, entries.toReversed()].map((laps) => echo(profileOf(Object.fromEntries(laps))));
  expect(forward.values).toEqual(backward.values);
  expect([forward.names.length, forward.leftOut]).toEqual([1000, 204]);
  expect(forward.values['WALL//a/b//sec']).toBe(3e-9);
  expect(forward.names.filter((name) => name.includes('deep'))).toEqual([]);
  expect(echo(profileOf(Object.fromEntries(entries)), { dartCount: 0 }).names).toHaveLength(1204);
});

test('a long name keeps both its ends within dartNameLength', () => {
  const { names } = echo(profileOf({ [`GET /users > ${'middleware > '.repeat(9)}query`]: [1] }), {
    dartNameLength: 70,
  });
  expect(names).toEqual([expect.stringMatching(/^(?=.{70}$)WALL\/\/GET \/users\/.*~[\da-f]{8}~.*\/query\/\/sec$/)]);
});

test('ranks, threads and calls are named', () => {
  const profile = profileOf({}, { byRank: true, byThread: true });
  const main = profile.tree.child(profile.tree.root, 'main', siteOf(PLAIN_SITE, { rank: 2 }));
  profile.tree
    .child(main, 'task', siteOf(main.site, { thread: 1, call: 7 }))
    .measureToAdd(WALL)
    .add(1, 1);
  expect(echo(profile).names).toEqual(['WALL//main [rank 2]/task [thread 1] #7//sec']);
});

test('a labelled value has its label before the path', () => {
  const component = { ...WALL_CLOCK, label: 'tokens', valueLabel: 'input', unit: 'tok' };
  expect(echo(profileOf({ chat: [12] }), {}, component).values).toEqual({ 'TOKENS//input//chat//tok': 12 });
});

test('a value that is not finite is left out', () => {
  const measurements = [Number.NaN, Number.POSITIVE_INFINITY].map((value) => ({
    group: 'A',
    path: [],
    unit: '',
    value,
  }));
  expect(measurementLines(measurements, 255)).toBe('');
});

test('dartStatistics adds calls, mean and p99, within the same limit', () => {
  expect(echo(profileOf({ a: [1e9, 3e9] }), { dartStatistics: true }).values).toEqual({
    'WALL//a//sec': 4,
    'WALL calls//a': 2,
    'WALL mean//a//sec': 2,
    'WALL p99//a//sec': 3,
  });
  const wide = profileOf(Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`p${i}`, [1]])));
  const { names, leftOut } = echo(wide, { dartStatistics: true });
  expect([names.length, leftOut]).toEqual([1000, 200]);
});
