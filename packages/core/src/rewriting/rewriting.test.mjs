import { expect, it } from 'vitest';
import { byPath, profileOf } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { assemble, randomSpans } from '../../../../test/support/traces.mjs';
import { Rewriter } from '../index.ts';
import { rewriteProfile } from './index.ts';

const rewrite = (profile, rules) => rewriteProfile(profile, Rewriter.of({ rename: [], hide: [], drop: [], ...rules }));
const figures = (profile, component) => byPath(profile, (node) => [node.laps, node.sum, node.self.sum], component);

const spans = [
  [1, undefined, 'request', 0, 100],
  [2, 1, 'middleware', 5, 80],
  [3, 2, 'middleware', 10, 70],
  [4, 3, 'query 1', 20, 30],
  [5, 1, 'query 2', 85, 95],
].map(([id, parent, name, start, end]) => ({ id, parent, name, start, end, attributes: { rows: id } }));
const rename = [{ pattern: / \d/, replacement: '' }];

it.each([
  [{ rename }, 0],
  [{ hide: ['middleware'] }, 1],
  [{ hide: ['middleware'], rename }, 1],
  [{ hide: ['request'] }, 1],
  [{ drop: ['middleware'] }, 1],
  [{ hide: ['middleware'], drop: ['query 1'] }, 1],
])('gives what recording under %j would, where spans nest and do not overlap', (rules, caveats) => {
  const components = 'wall_clock attribute:rows';
  const stored = assemble(spans, { components });
  const before = figures(stored);
  const [result, recorded] = [rewrite(stored, rules), assemble(spans, { ...rules, components })];
  for (const id of components.split(' ')) expect(figures(result.profile, id)).toEqual(figures(recorded, id));
  const critical = (profile) => byPath(profile, (node) => node.critical);
  if (rules.hide?.[0] === 'request')
    expect(new Set(Object.values(critical(result.profile)))).toEqual(new Set([undefined]));
  else expect(critical(result.profile)).toEqual(critical(recorded));
  expect(result.profile.counts).toEqual(recorded.counts);
  expect(result.profile.rules).toEqual(recorded.rules);
  expect(result.caveats).toHaveLength(caveats);
  expect(figures(stored)).toEqual(before);
});

it("keeps a parent's self time within its total, and withdraws the spread that it no longer knows", () => {
  const stored = profileOf({
    a: [
      [100, 10],
      [100, 20],
    ],
    'a > b': [90, 90, 80, 80],
  });
  const [node] = rewrite(stored, { drop: ['b'] }).profile.nodes();
  expect(node).toMatchObject({ max: 100, self: { sum: 200, min: undefined, max: undefined, variance: undefined } });
});

it('leaves (other) alone, and says so', () => {
  const stored = profileOf(Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`a${i}`, [1]])), { maxNodes: 10 });
  const { profile, caveats } = rewrite(stored, { drop: ['.'] });
  expect(byPath(profile)).toEqual({ '(other)': 6 });
  expect(caveats).toEqual([expect.stringContaining('(other)')]);
});

it('does not apply the rules that a profile was recorded under a second time', () => {
  const rules = { rename: [{ pattern: '^', replacement: 'x' }] };
  expect(byPath(rewrite(assemble(spans.slice(0, 1), rules), rules).profile)).toEqual({ xrequest: 1 });
});

it("keeps each root's critical time equal to its total, in every band", () => {
  const random = seeded(4);
  const sumBelow = (node, pick) =>
    [...(node.children?.values() ?? [])].reduce((sum, it) => sum + sumBelow(it, pick), pick(node));
  for (let round = 0; round < 30; round++) {
    const spans = randomSpans(random, 8).map((span) => ({
      ...span,
      name: span.parent ? random.pick(['a', 'b', 'c', 'd']) : 'root',
    }));
    const stored = assemble(spans);
    const { profile } = rewrite(stored, { hide: ['^a'], drop: ['^b'], rename: [{ pattern: '^c', replacement: 'd' }] });
    const [before, after] = [stored, profile].map(({ tree }) => tree.root.children.get('root'));
    expect(sumBelow(after, (node) => node.knownLatency.critical)).toBe(after.wall.total.sum);
    for (let band = 0; band < before.latency.bands.end; band++) {
      const inBand = (node) => node.latency.bands.sum(band, band).criticalNs;
      expect(sumBelow(after, inBand)).toBe(sumBelow(before, inBand));
    }
  }
});
