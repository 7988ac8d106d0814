import { CallProfile, CallTree, PLAIN_SITE, siteOf, WALL, WALL_CLOCK } from '../../packages/core/src/index.ts';
import { profileOf } from './profiles.mjs';

export const MS = 1e6;

/** Names that would become markup, formulas, separators or terminal commands if they were not kept as text. */
export const HOSTILE_NAMES = [
  '</script><img src=x onerror="document.title=1">',
  '<!--<script>',
  '=1+1',
  '@SUM(A1)',
  'a;b',
  'x | y',
  'two\nlines',
  '\u001b[31mred\u009b2J',
  '\u202eesrever',
  '"quoted", with \\',
  '[link](https://example.com) *bold*',
  'retry 3',
  'lone \ud800',
  '__proto__',
];

/**
 * A profile from rows of `{ path, laps, others, errors, services, open, thread, rank, call }`. `path` is a list of
 * labels, a lap is its amount or `[total, self]`, and `others` holds the laps of other components by id.
 */
export function profileFrom(rows, overrides = {}) {
  const tree = new CallTree(10_000);
  for (const { path, laps = [], others = {}, errors = 0, services = [], open, trace, ...place } of rows) {
    const node = path.reduce((parent, label) => tree.child(parent, label, siteOf(PLAIN_SITE, place)), tree.root);
    for (const [id, amounts] of Object.entries({ [WALL]: laps, ...others })) {
      for (const [total, self = total] of amounts.map((lap) => [lap].flat())) {
        node.measureToAdd(id).add(total, self, trace);
      }
    }
    if (open) node.unfinished = profileOf({ open }).tree.nodes[1].wall;
    Object.assign(node, { errors, services });
  }
  return new CallProfile({ ...profileOf({}), components: [WALL_CLOCK], tree, ...overrides });
}

export function hostileProfile() {
  const named = (name, i) => ({ path: ['root', name], laps: [(i + 1) * MS], services: [name], trace: name });
  return profileFrom([{ path: ['root'], laps: [[200 * MS, 5 * MS]] }, ...HOSTILE_NAMES.map(named)]);
}

const times = (count, lap) => Array.from({ length: count }, (_, i) => (typeof lap === 'function' ? lap(i) : lap));

/** A small service, with pass-through spans, an N+1 query, concurrent calls to another service, and errors. */
export function shopProfile() {
  const web = (path, laps, more) => ({ path: path.split('|'), laps, services: ['web'], ...more });
  const handler = 'GET /users|router|middleware|handler';
  return profileFrom([
    web('GET /users', times(10, [100 * MS, 0.1 * MS])),
    web('GET /users|router', times(10, [99.9 * MS, 0.1 * MS])),
    web('GET /users|router|middleware', times(10, [99.8 * MS, 0.1 * MS])),
    web(handler, times(10, [99.7 * MS, 17.7 * MS])),
    web(
      `${handler}|query`,
      times(400, (i) => (((i % 40) + 1) * MS) / 10),
      { trace: 'abc123' },
    ),
    web('GET /cart', times(10, [50 * MS, 10 * MS]), { errors: 2 }),
    web('GET /cart|price', times(30, 40 * MS), { services: ['pricing'] }),
    web('GET /health', times(5, MS)),
  ]);
}

/** Two threads in rank 0 and one in rank 1, with a second component. */
export function placesProfile() {
  const tokens = { id: 'tokens', label: 'tokens', kind: 'value', description: '', unit: 'tok' };
  return profileFrom(
    [
      { path: ['job'], laps: [[10 * MS, 4 * MS]] },
      { path: ['job', 'ask'], laps: [6 * MS], others: { tokens: [700] } },
      { path: ['job'], laps: [20 * MS], thread: 1 },
      { path: ['job'], laps: [40 * MS], rank: 1 },
    ],
    { byThread: true, byRank: true, components: [WALL_CLOCK, tokens] },
  );
}
