import { describe, expect, test } from 'vitest';
import { seeded } from '../../../../test/support/random.mjs';
import { assemble } from '../../../../test/support/traces.mjs';
import { profileFromJson, profileJson } from '../../../formats/src/profile/index.ts';
import { latency } from '../figures/latency.ts';
import { explain } from '../findings/index.ts';
import { mergeCallProfiles, Rewriter } from '../index.ts';
import { rewriteProfile } from '../rewriting/index.ts';
import { functionRows, viewOf } from '../views/index.ts';
import { MAX_STACKS } from './cap.ts';
import { CpuUse, costsOf, createFrame } from './index.ts';

const MS = 1e6;

/** `{ 'a b': 3 }` is 3 ms in b, called by a. A name that starts with `_` is one of Node's. */
function useOf(stacks, figures = {}) {
  const use = Object.assign(new CpuUse(), figures);
  for (const [names, ms] of Object.entries(stacks)) {
    const frames = names.split(' ').map((name) => createFrame(name, name[0] === '_' ? 'node:x' : 'app.js', 1));
    use.addSample(frames, ms * MS, use.holds > 0);
  }
  return use;
}

/** Ten requests of each route, whose spans are `[name, start, end, attributes]` in ms, with `uses` by path. */
function profileWith(routes, uses) {
  const spans = routes.flatMap((route, r) =>
    Array.from({ length: 10 }, (_, i) =>
      route.map(([name, start, end, kind], id) => ({
        ...{ trace: 100 * r + i + 1, id: id + 1, parent: id > 0 ? 1 : undefined, name, kind },
        ...{ start: start * MS + 1, end: end * MS + 1 },
      })),
    ).flat(),
  );
  const profile = assemble(spans);
  for (const node of profile.tree.nodes) node.absorb({ cpu: uses[node.path.join(' > ')] });
  return profile;
}

const rowsOf = (profile) =>
  functionRows(profile).map(({ node, frame, self, total }) => [
    node.path.join(' > '),
    frame.name,
    self / MS,
    total / MS,
  ]);

test('recursion is in a total once', () => {
  const costs = costsOf(useOf({ a: 1, 'a b': 2, 'a b a': 4, 'c b': 8 }));
  expect(costs.map(({ frame, self, total }) => [frame.name, self / MS, total / MS])).toEqual([
    ['b', 10, 14],
    ['a', 5, 7],
    ['c', 0, 8],
  ]);
});

describe('a stored profile', () => {
  const stored = () =>
    profileWith(
      [
        [
          ['r', 0, 9],
          ['s', 1, 5],
        ],
      ],
      {
        '': useOf({ timer: 1 }),
        r: useOf({ 'a b': 2 }, { holds: 1, held: 2 * MS, longestHold: 2 * MS, stalled: 5 }),
        'r > s': useOf({ 'a c': 4 }, { behind: 7 }),
      },
    );

  test('reads back whole', () => {
    const text = profileJson(stored());
    expect(profileJson(profileFromJson(text))).toBe(text);
    expect(rowsOf(profileFromJson(text))).toEqual(rowsOf(stored()));
  });

  test.each([
    ['[2,1,', '[3,1,'],
    ['[2,1,', '[2,9,'],
    ['[[0,0,', '[[1,0,'],
  ])('is refused where %s has become %s', (good, bad) => {
    expect(() => profileFromJson(profileJson(stored()).replace(good, bad))).toThrow('expected stacks in pre-order');
  });

  test('gives the functions of a hidden span to its parent, and loses those of a dropped one', () => {
    const under = (rules) =>
      rewriteProfile(stored(), Rewriter.of({ rename: [], hide: [], drop: [], ...rules })).profile;
    expect(rowsOf(under({ hide: ['s'] }))).toEqual([
      ['r', 'c', 4, 4],
      ['r', 'b', 2, 2],
      ['', 'timer', 1, 1],
      ['r', 'a', 0, 6],
    ]);
    expect(rowsOf(under({ drop: ['s'] })).map((row) => row[1])).toEqual(['b', 'timer', 'a']);
  });

  test('is one tree from route to function', () => {
    const { lines } = viewOf(stored(), { kind: 'functions', focus: ['s'] });
    expect(lines.map(({ row }) => [row.label, row.total / MS])).toEqual([
      ['r', 4],
      ['s', 4],
      ['a (app.js:1)', 4],
      ['c (app.js:1)', 4],
    ]);
  });
});

test('past the cap the least costly stacks fold into their callers, and every sum holds', () => {
  const random = seeded(14);
  let whole = 0;
  const parts = Array.from({ length: 12 }, (_, part) => {
    const stacks = Object.fromEntries(
      Array.from({ length: 2000 }, (_, i) => [`main f${part}.${i} leaf`, 1 + random.int(50)]),
    );
    stacks['main hot'] = 100;
    whole += Object.values(stacks).reduce((sum, ms) => sum + ms);
    return Object.assign(profileWith([[['r', 0, 9]]], { r: useOf(stacks) }), { sources: [] });
  });
  const merged = mergeCallProfiles(parts);
  const rows = rowsOf(profileFromJson(profileJson(merged)));
  expect(merged.tree.nodes[1].cpu.size).toBeLessThanOrEqual(2 * MAX_STACKS);
  expect(rows.reduce((sum, row) => sum + row[2], 0)).toBe(whole);
  expect(rows).toContainEqual(['r', 'main', 0, whole]);
  expect(rows).toContainEqual(['r', 'hot', 1200, 1200]);
  expect(rows.map((row) => row[1])).toContain('(other)');
});

describe('findings', () => {
  const CLIENT = 2;
  const login = [
    ['login', 0, 205],
    ['query', 1, 4, CLIENT],
  ];
  const victim = [
    ['get', 0, 202],
    ['redis', 0, 201, CLIENT],
    ['log', 201, 202, CLIENT],
  ];
  const holding = { holds: 10, held: 2000 * MS, stalled: 1900 * MS };
  const found = (routes, uses) =>
    explain(profileWith(routes, uses)).findings.map(({ kind, claim, advice }) => `${kind}: ${claim} ${advice}`);

  test('blame the route that held the loop, and not the call that waited behind it', () => {
    expect(found([login, victim], {}).join()).toContain('get waits for “redis”');
    const uses = {
      login: useOf({ '_tick check _hashSync': 1990 }, holding),
      'get > redis': useOf({}, { behind: 1900 * MS }),
    };
    expect(found([login, victim], uses)).toEqual([
      expect.stringMatching(
        /^blocking: login holds the event loop 10 times, for 200 ms on average, in _hashSync, called from check \(app.js:1\)\. .* 1\.90 s .* asynchronous/,
      ),
    ]);
  });

  test('name the function that fills a gap, also where its callees do the work, and tell waiting from work', () => {
    const spread = useOf({ '_tick render a': 700, '_tick render b': 700, '_tick render c': 590 });
    expect(found([login], { login: spread })).toEqual([
      expect.stringMatching(/^gap: .* Most of that is in render \(app.js:1\)/),
    ]);
    expect(found([login], { login: useOf({ a: 10 }) })).toEqual([
      expect.stringMatching(/^gap: .* the rest is waiting/),
    ]);
  });

  test.each([
    [10_000, /the rest is waiting/],
    [2500, /busy for 80% of the recording/],
  ])('blame a busy event loop for a gap, where 2 s of code ran in %i ms', (end, advice) => {
    const profile = profileWith([login, victim], { login: useOf({ a: 10 }), get: useOf({ b: 1990 }) });
    profile.sources = ['a', 'b'].map((run) => ({ run, rank: 0, start: 0, end: end / 2, threads: 1 }));
    expect(explain(profile).findings.find(({ kind }) => kind === 'gap').advice).toMatch(advice);
  });

  test("do not tell a pool's worker that it holds its loop", () => {
    const profile = profileWith(
      [
        [
          ['request', 0, 205, 1],
          ['task', 1, 204],
        ],
      ],
      { 'request > task': useOf({ resize: 2000 }, { ...holding, stalled: 0 }) },
    );
    const kinds = () => explain(profile).findings.map(({ kind }) => kind);
    expect(kinds()).toContain('blocking');
    profile.tree.nodes[2].threads = [1];
    expect(kinds()).not.toContain('blocking');
  });

  test('take a task in another thread for no gap', () => {
    const profile = profileWith(
      [
        [
          ['request', 0, 100],
          ['task', 5, 95],
        ],
      ],
      {},
    );
    const [, request, task] = profile.tree.nodes;
    // As the recorder has it: the waiting span keeps the time.
    request.wall.self.sum = request.latency.critical = request.latency.selfAfter = 1000 * MS;
    request.kept = undefined;
    latency.underRoot(task.latency, { band: -1, isInOtherThread: true });
    expect(explain(profile).findings.map(({ kind }) => kind)).toEqual(['gap']);
    task.threads = [1];
    expect(explain(profile).findings).toEqual([]);
  });

  test('name a timer that holds the loop', () => {
    expect(found([[['r', 0, 1]]], { '': useOf({ refresh: 2000 }, holding) })).toEqual([
      expect.stringMatching(/^blocking: \(no span\) .* in refresh /),
    ]);
  });

  test.each([
    ['nobody waited', { hash: 2000 }, { ...holding, stalled: 0 }],
    ['only the first call held it', { load: 200 }, { holds: 1, held: 200 * MS, stalled: 900 * MS }],
    ['no one function did', { '_tick a': 700, '_tick b': 700, '_tick c': 600 }, holding],
  ])('say nothing of a hold where %s', (_, stacks, figures) => {
    expect(found([login], { login: useOf(stacks, figures) }).join()).not.toContain('blocking');
  });
});
