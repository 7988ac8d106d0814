import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import Ajv from 'ajv';
import { Profile } from 'pprof-format';
import { describe, expect, test } from 'vitest';
import { WALL_CLOCK } from '#core';
import { viewOf } from '#core/views';
import { profileOf } from '../../../../test/support/profiles.mjs';
import {
  HOSTILE_NAMES,
  hostileProfile,
  placesProfile,
  profileFrom,
  shopProfile,
} from '../../../../test/support/reports.mjs';
import { foldedStacks as foldedLines } from '../folded/index.ts';
import { pprofBytes } from '../pprof/index.ts';
import { speedscopeJson } from '../speedscope/index.ts';

const foldedStacks = (...args) => [...foldedLines(...args)].join('');
const schemaPath = createRequire(import.meta.url).resolve('speedscope/dist/release/file-format-schema.json');
const isSpeedscope = new Ajv().compile(JSON.parse(readFileSync(schemaPath, 'utf8')));

function readPprof(view, notes = []) {
  const profile = Profile.decode(gunzipSync(pprofBytes(view, notes)));
  const text = (index) => profile.stringTable.strings[Number(index)];
  const byId = (list, id) => list.find((item) => Number(item.id) === Number(id));
  const nameAt = (id) => text(byId(profile.function, byId(profile.location, id).line[0].functionId).name);
  return { profile, text, stackOf: (sample) => sample.locationId.map(nameAt).reverse() };
}

/** Each format's output, read back as `[frames, amount]`. */
const READERS = {
  folded: (view, warn) =>
    foldedStacks(view, warn)
      .match(/.+/g)
      .map((line) => /^(.*) (\S+)$/.exec(line))
      .map(([, stack, amount]) => [stack.split(';'), Number(amount)]),
  speedscope(view, warn) {
    const file = JSON.parse(speedscopeJson(view, warn));
    expect(isSpeedscope(file), JSON.stringify(isSpeedscope.errors)).toBe(true);
    const [{ samples, weights }] = file.profiles;
    return samples.map((frames, i) => [frames.map((frame) => file.shared.frames[frame].name), weights[i]]);
  },
  pprof(view) {
    const { profile, stackOf } = readPprof(view);
    // pprof-format reads an int64 without its sign.
    return profile.sample.map((sample) => [stackOf(sample), Number(BigInt.asIntN(64, BigInt(sample.value[2])))]);
  },
};

const ownView = (kind, amounts) => {
  const components = [WALL_CLOCK, { id: 'own', label: 'own', kind, description: '', unit: 'usd' }];
  const rows = Object.entries(amounts).map(([label, amount]) => ({ path: [label], others: { own: [amount] } }));
  return viewOf(profileFrom(rows, { components }), { component: 'own' });
};

describe.each(Object.entries(READERS))('%s', (_, read) => {
  test("has each path's self time", () => {
    const profile = shopProfile();
    const expected = profile.nodes().map(({ path, self }) => [path, Math.round(self.sum)]);
    const found = read(viewOf(profile, { sort: 'seen' })).map(([path, amount]) => [path, Math.round(amount)]);
    expect(found).toEqual(expected);
  });

  test('rows that are left out add to their parent', () => {
    const profile = profileOf({ a: [[100, 10]], 'a > b': [87], 'a > c': [[3, 1]], 'a > c > d': [2] });
    expect(read(viewOf(profile, { minShare: 0.05 }))).toEqual([
      [['a'], 13],
      [['a', 'b'], 87],
    ]);
  });

  test('a hostile name stays one frame of its own', () => {
    const stacks = read(viewOf(hostileProfile())).slice(1);
    expect(stacks.map(([frames]) => frames.length)).toEqual(HOSTILE_NAMES.map(() => 2));
    const names = stacks.map(([frames]) => frames[1]);
    expect(new Set(names).size).toBe(HOSTILE_NAMES.length);
    expect(names).toEqual(expect.arrayContaining([HOSTILE_NAMES[0], '=1+1', 'x | y', 'two\\nlines']));
    expect(names.join('')).not.toMatch(/\p{Cc}/u);
  });

  test('threads that are apart are in the names', () => {
    const names = read(viewOf(placesProfile(), { byThread: true })).map(([frames]) => frames.join(';'));
    expect(names).toEqual(['job [thread 0]', 'job [thread 0];ask', 'job [thread 1]']);
  });

  test('refuses a ratio', () => {
    expect(() => read(ownView('ratio', { a: 50 }))).toThrow('own is a ratio');
  });
});

test('a fall is kept by pprof, and left out of the others with a warning', () => {
  const view = ownView('change', { up: 5, down: -7 });
  const warnings = [];
  for (const read of [READERS.folded, READERS.speedscope]) {
    expect(read(view, (message) => warnings.push(message))).toEqual([[['up'], 5]]);
  }
  expect(warnings).toEqual(Array(2).fill('1 path with a negative amount left out; --format pprof keeps them'));
  expect(READERS.pprof(view)).toContainEqual([['down'], -7]);
});

test('folded has no second number, exponent or stray separator', () => {
  const view = ownView('value', { 'a;b': 1e21, 'retry 3': 2e-7 });
  expect(foldedStacks(view)).toBe('a\\u003bb 1000000000000000000000\nretry_3 0.0000002\n');
});

test('pprof has calls, errors, services, notes and times', () => {
  const sources = [{ run: 'r', rank: 0, start: 1_700_000_000_000, end: 1_700_000_002_000, threads: 1 }];
  const { profile, text, stackOf } = readPprof(viewOf(Object.assign(shopProfile(), { sources })), ['A note.']);
  const types = profile.sampleType.map(({ type, unit }) => `${text(type)}/${text(unit)}`);
  expect(types).toEqual(['calls/count', 'errors/count', 'wall_clock/nanoseconds']);
  const cart = profile.sample.find((sample) => stackOf(sample).join() === 'GET /cart');
  expect(cart.value.map(Number)).toEqual([10, 2, 100e6]);
  expect(cart.label.map(({ key, str }) => [text(key), text(str)])).toEqual([['service', 'web']]);
  expect([text(profile.defaultSampleType), ...profile.comment.map(text)]).toEqual(['wall_clock', 'A note.']);
  expect([profile.timeNanos, profile.durationNanos].map(Number)).toEqual([1.7e18, 2e9]);
});

test('pprof keeps fractions as millionths, and large values whole', () => {
  const { profile, text } = readPprof(ownView('value', { a: 0.002 }));
  expect([text(profile.sampleType[2].unit), Number(profile.sample[0].value[2])]).toEqual(['millionths_usd', 2000]);
  expect(READERS.pprof(ownView('value', { a: 2 ** 60, b: 1e30 })).map(([, amount]) => amount)).toEqual([
    2 ** 63,
    2 ** 60,
  ]);
});
