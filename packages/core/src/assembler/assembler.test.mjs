import { describe, expect, it } from 'vitest';
import { byPath } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { assemble, hexId, randomSpans, shuffled } from '../../../../test/support/traces.mjs';
import { profileJson } from '../../../formats/src/profile/index.ts';
import { formatPath, mergeCallProfiles, totalsOf } from '../index.ts';

const span = (id, parent, name, start, end, more) => ({ id, parent, name, start, end, ...more });
const selves = (profile) => byPath(profile, (node) => node.self.sum);
const scoped = (scope) => ({ attributes: { 'timemory.scope': scope } });

/** Self time by its definition, one microsecond at a time. */
function slowSelves(spans, hide, drop) {
  const parentOf = (child) => spans.find(({ trace, id }) => trace === child.trace && id === child.parent);
  const lineOf = (last) => (last ? [...lineOf(parentOf(last)), last] : []);
  const kept = spans.filter((one) => one.name !== hide && !lineOf(one).some(({ name }) => name === drop));
  const result = {};
  for (const one of kept) {
    const below = kept.filter((other) => other !== one && lineOf(other).includes(one));
    const path = formatPath(lineOf(one).flatMap(({ name }) => (name === hide ? [] : name)));
    result[path] ??= 0;
    for (let time = one.start; time < one.end; time += 1000) {
      if (!below.some(({ start, end }) => start <= time && time < end)) result[path] += 1000;
    }
  }
  return result;
}

describe('self time', () => {
  it.each([
    ['overlapping children count once', [span(2, 1, 'b', 10, 50), span(3, 1, 'b', 30, 70)], 40],
    ['a child is clipped', [span(2, 1, 'b', -20, 10), span(3, 1, 'b', 90, 500)], 80],
    ['a grandchild outside its parent covers', [span(2, 1, 'b', 10, 20), span(3, 2, 'c', 50, 80)], 60],
    ['a child with no start covers nothing', [span(2, 1, 'b')], 100],
    ['a child that ends before it starts covers nothing', [span(2, 1, 'b', 50, 10)], 100],
  ])('%s', (_, children, self) => {
    expect(selves(assemble([...children, span(1, undefined, 'a', 0, 100)])).a).toBe(self);
  });

  it('agrees with the definition on random traces, with and without hide and drop', () => {
    for (let seed = 0; seed < 120; seed++) {
      const spans = randomSpans(seeded(seed), 2, seed % 10 === 0 ? 70 : 14);
      const [hide, drop] = seed % 2 === 0 ? [] : ['b', 'c'];
      expect(selves(assemble(spans, { hide, drop })), `seed ${seed}`).toEqual(slowSelves(spans, hide, drop));
    }
  });
});

describe('linking', () => {
  const orphans = (profile) => byPath(profile, (node) => [node.laps, node.orphans]);

  it('merges an orphan with the root of its name, and looks for parents only within the trace', () => {
    const spans = [span(1, undefined, 'a', 0, 9), span(2, 1, 'a', 1, 5, { trace: 2 })];
    expect(orphans(assemble(spans))).toEqual({ a: [2, 1] });
  });

  it('cuts a cycle where the walk up first repeats', () => {
    const spans = [span(4, 2, 'tail', 0, 1), span(1, 3, 'a', 1, 9), span(2, 1, 'b', 2, 8), span(3, 2, 'c', 3, 7)];
    expect(orphans(assemble(spans))).toEqual({ b: [1, 1], 'b > tail': [1, 0], 'b > c': [1, 0], 'b > c > a': [1, 0] });
    expect(orphans(assemble([span(1, 1, 'own', 0, 9)]))).toEqual({ own: [1, 1] });
  });

  it('counts a duplicate once, unless it has no id', () => {
    const [named, anonymous] = [span(1, undefined, 'a', 0, 9), span(undefined, undefined, 'b', 0, 9)];
    const profile = assemble([named, anonymous, named, anonymous, named]);
    expect(byPath(profile)).toEqual({ a: 1, b: 2 });
    expect(profile.counts.duplicates).toBe(2);
  });

  it.each([{ name: 'b' }, { service: 'db' }, { kind: 1 }, { start: 1, end: 10 }, { end: 10 }, { parent: 7 }])(
    'keeps a span of the same id that differs in %j',
    (difference) => {
      const first = span(1, undefined, 'a', 0, 9);
      expect(totalsOf(assemble([first, { ...first, ...difference }], { label: 'all{none}' })).laps).toBe(2);
    },
  );

  it.each([
    ['the same service', { service: 'db', kind: 1 }, { start: 50, end: 60 }, 'second'],
    ['the server', {}, { kind: 1, start: 50, end: 60 }, 'second'],
    ['the one around its start', { end: 2 }, {}, 'second'],
    ['the first in the input', { start: 1 }, {}, 'first'],
  ])('among parents of one id, a child takes %s', (_, first, second, chosen) => {
    const parents = [span(1, undefined, 'first', 0, 9, first), span(1, undefined, 'second', 0, 9, second)];
    expect(byPath(assemble([...parents, span(2, 1, 'child', 4, 5)]))).toHaveProperty([`${chosen} > child`], 1);
  });
});

describe('extreme traces', () => {
  const many = (count, make) => Array.from({ length: count }, (_, i) => make(i + 1));
  const selfOfAll = (profile) => profile.nodes().reduce((sum, node) => sum + node.self.sum, 0);
  const N = 100_000;

  it.each([
    ['nested', (id) => span(id, id - 1, 'a', id, 2 * N + 2 - id), 2 * N],
    [
      'of timers under one root',
      (id) => (id === 1 ? span(1, 0, 'a', 0, 4 * N) : span(id, id - 1, 'a', 3 * id, 3 * id + 1)),
      4 * N,
    ],
    ['running backwards', (id) => span(id, id - 1, 'a', 3 * (N - id), 3 * (N - id) + 1), N],
    ['closed into a cycle', (id) => span(id, id === 1 ? N : id - 1, 'a', id, 2 * N + 2 - id), 2 * N],
  ])('folds a chain 100,000 deep, %s', (_, make, self) => {
    const profile = assemble(many(N, make));
    expect(totalsOf(profile)).toMatchObject({ laps: N, folded: N - 256 });
    expect(selfOfAll(profile)).toBe(self);
  });

  it('takes 50,000 spans that all have one id, and it as their parent', () => {
    expect(totalsOf(assemble(many(50_000, (i) => span(1, 1, 'a', i, i + 1)))).laps).toBe(50_000);
  });
});

describe('the profile', () => {
  const spans = randomSpans(seeded(1), 60);

  it('is the same to the byte for any order of spans, even past the cap', () => {
    for (const options of [{}, { maxNodes: 20 }, { timelineProfile: true }]) {
      expect(profileJson(assemble(shuffled(seeded(2), spans), options))).toBe(profileJson(assemble(spans, options)));
    }
  });

  it('adds up from any split, and counts a repeat once whatever its settings', () => {
    const halves = [0, 1].map((half) => assemble(spans.filter(({ trace }) => trace % 2 === half)));
    const figures = (profile) => byPath(profile, (node) => [node.laps, node.sum, node.self.sum, node.slowestTraceId]);
    expect(figures(mergeCallProfiles([...halves, halves[0]]))).toEqual(figures(assemble(spans)));
    expect(assemble(spans, { label: '{service}', drop: 'db' }).sources).toEqual(assemble(spans).sources);
  });

  it.each([
    { trace: 2 },
    { id: 9 },
    { parent: 9 },
    { name: 'b' },
    { service: 'db' },
    { start: 1, end: 10 },
    { end: 10 },
  ])('has another run for a span that differs in %j', (difference) => {
    const first = span(1, undefined, 'a', 0, 9);
    expect(assemble([{ ...first, ...difference }]).sources[0].run).not.toBe(assemble([first]).sources[0].run);
  });

  it('orders siblings by their first start, then by label', () => {
    const children = [span(2, 1, 'late', 5, 6), span(3, 1, 'z', 1, 9), span(4, 1, 'y', 1, 2), span(5, 1, 'zero', 0, 2)];
    const labels = assemble([...children, span(1, undefined, 'a', 0, 9)])
      .nodes()
      .map(({ label }) => label);
    expect(labels).toEqual(['a', 'zero', 'y', 'z', 'late']);
  });

  it('has errors, services and the slowest trace', () => {
    const [node] = assemble([
      span(1, undefined, 'a', 0, 5, { error: true, service: 'web' }),
      span(1, undefined, 'a', 0, 9, { trace: 0xabc, service: 'db' }),
    ]).nodes();
    expect(node).toMatchObject({ errors: 1, services: ['db', 'web'], slowestTraceId: hexId(0xabc, 32) });
  });

  it('counts HTTP servers, those with a route, and cut labels', () => {
    const server = (id, attributes) => span(id, undefined, 'x'.repeat(1023 + id), 0, 9, { kind: 1, attributes });
    const routed = { 'http.request.method': 'GET', 'http.route': '/' };
    const { counts } = assemble([server(1, routed), server(2, { 'http.method': 'GET' }), server(3, {})]);
    expect(counts).toMatchObject({ servers: 2, routedServers: 1, cutLabels: 2 });
  });

  it.each([
    ['short, and rounded into its sibling', 1e6, 1.2e6, 1],
    ['short, and rounded past its parent', 9e6, 9.7e6, 1],
    ['short, but clear of both', 4e6, 4.2e6, 0],
    ['long', 1e6, 8.2e6, 0],
    ['from a finer clock', 1.001e6, 1.2e6, 0],
  ])('flags coarse starts for a child that is %s', (_, start, end, count) => {
    const spans = [span(1, undefined, 'a', 0, 9.5e6), span(2, 1, 'b', start, end), span(3, 1, 'c', 1e6, 3.3e6)];
    expect(assemble(spans).counts.coarseStarts).toBe(count);
  });
});

describe('settings', () => {
  const chain = (middle) => [span(1, undefined, 'a', 0, 100), span(2, 1, 'b', 10, 60, middle), span(3, 2, 'c', 20, 30)];

  it('counts hidden and dropped spans', () => {
    expect(assemble(chain(), { hide: 'b' }).counts).toMatchObject({ hidden: 1, dropped: 0 });
    expect(assemble(chain(), { drop: 'b', hide: 'c' }).counts).toMatchObject({ hidden: 0, dropped: 2 });
  });

  it('renames before the cap', () => {
    const spans = Array.from({ length: 50 }, (_, i) => span(i + 1, undefined, `user ${i}`, 0, 9));
    const rename = [{ pattern: /\d+/, replacement: 'N' }];
    expect(byPath(assemble(spans, { maxNodes: 2, rename }))).toEqual({ 'user N': 50 });
    expect(byPath(assemble(spans, { maxNodes: 2 }))['(other)']).toBeGreaterThan(40);
  });

  it('lifts a flat span to the top, where it covers nothing and parents nothing', () => {
    expect(selves(assemble(chain(scoped('flat'))))).toEqual({ a: 90, 'a > c': 10, b: 50 });
    expect(selves(assemble(chain(), { flatProfile: true }))).toEqual({ a: 100, b: 50, c: 10 });
    expect(selves(assemble(chain(scoped('tree')), { flatProfile: true }))).toEqual({ a: 100, b: 50, c: 10 });
  });

  it('gives each call of a timeline its node, numbered by start', () => {
    const calls = (profile) => [...profile.tree.walk()].map(({ label, site, level }) => [label, level, site.call]);
    const spans = (scope) => [
      span(3, 1, 'b', 5, 6, scope),
      span(2, 1, 'b', 1, 2, scope),
      span(1, undefined, 'a', 0, 9),
    ];
    expect(calls(assemble(spans(), { timelineProfile: true }))).toEqual([
      ['a', 1, 1],
      ['b', 2, 2],
      ['b', 2, 3],
    ]);
    expect(calls(assemble(spans(scoped('flat_timeline'))))).toEqual([
      ['a', 1, 0],
      ['b', 1, 1],
      ['b', 1, 2],
    ]);
  });

  it('measures numeric attributes, and lists wall time only if it was chosen', () => {
    const spans = [3, 4.5, 'many', undefined].map((rows, i) =>
      span(i + 1, undefined, 'a', 0, 9, { attributes: { rows } }),
    );
    const profile = assemble(spans, { components: 'attribute:rows, trip_count, cpu_clock' });
    expect(profile.nodes('attribute:rows')).toMatchObject([{ laps: 2, sum: 7.5, self: { sum: 7.5 } }]);
    expect(profile.nodes('trip_count')).toMatchObject([{ sum: 4 }]);
    expect(profile.components.map(({ id, unlisted }) => [id, unlisted])).toEqual([
      ['wall_clock', true],
      ['attribute:rows', undefined],
      ['trip_count', undefined],
    ]);
  });
});
