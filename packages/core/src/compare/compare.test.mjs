import { describe, expect, test } from 'vitest';
import { profileOf } from '../../../../test/support/profiles.mjs';
import { assemble } from '../../../../test/support/traces.mjs';
import { Latency } from '../figures/latency.ts';
import { CpuUse } from '../functions/index.ts';
import {
  attributeComponent,
  CallProfile,
  formatPath,
  InputError,
  Measure,
  PLAIN_SITE,
  siteOf,
  WALL,
  WALL_CLOCK,
} from '../index.ts';
import { compareRuns } from './index.ts';
import { chanceOfAsMany, failureChange } from './rates.ts';

const JITTER = [1, 1.01, 0.99, 1.005, 0.995, 1.002];

/** `costs` has the self time of a call by path, or `[that, calls per root call]`. Parents come first. */
function runOf(costs, { factor = 1, rootCalls = 4, start = 0, ...overrides } = {}) {
  const paths = Object.entries(costs).map(([path, cost]) => [path, ...[cost, 1].flat()]);
  const laps = paths.map(([path, self, calls]) => {
    const below = paths.filter(([other]) => other.startsWith(`${path} > `)).reduce((sum, [, ns, n]) => sum + ns * n, 0);
    return [path, Array(Math.round(calls * rootCalls)).fill([factor * (self + below / calls), factor * self])];
  });
  const profile = profileOf(Object.fromEntries(laps), overrides);
  Object.assign(profile.sources[0], { start, end: start });
  return { name: 'a run', profile };
}

const runsOf = (costs, options = () => ({})) => JITTER.map((factor, i) => runOf(costs, { factor, ...options(i) }));
const compare = (base, head, options) => compareRuns(base, head, { threshold: 0.05, minShare: 0.001, ...options });
/** Each cause, followed by its effects. */
const failures = ({ regressions }) =>
  regressions.flatMap((cause) => [cause, ...cause.effects]).map(({ kind, path }) => `${kind}: ${formatPath(path)}`);
const APP = { GET: 100, 'GET > handler': 100, 'GET > handler > query': 500, 'GET > render': 300 };

describe('time', () => {
  test('the blame is on the path that changed, and its root is judged in total', () => {
    const comparison = compare(runsOf(APP), runsOf({ ...APP, 'GET > handler > query': 750 }));
    expect(failures(comparison)).toEqual(['metric: GET > handler > query', 'total: GET']);
    const { change, interval } = comparison.regressions[0].figure;
    expect(change).toBeCloseTo(0.5, 9);
    expect(interval[0] > 0.45 && interval[0] < 0.5 && interval[1] < 0.55).toBe(true);
  });

  test('critical time blames only what a root waits for, and is refused where a run lacks it', () => {
    const withCritical = (costs) =>
      runsOf(costs).map((run) => {
        for (const node of run.profile.tree.nodes.slice(1)) {
          const critical = node.label === 'render' ? 0 : node.wall.selfValue;
          node.latency = Object.assign(new Latency(), { calls: node.laps, critical });
        }
        return run;
      });
    const head = withCritical({ ...APP, 'GET > handler > query': 750, 'GET > render': 600 });
    const comparison = compare(withCritical(APP), head, { metric: 'critical' });
    expect(failures(comparison)).toEqual(['metric: GET > handler > query', 'total: GET']);
    expect(comparison.regressions[0].effects[0].figure.change).toBeCloseTo(0.55, 9);
    expect(() => compare(runsOf(APP), head, { metric: 'critical' })).toThrow('a run has no critical time');
  });

  test('more requests are not a slower program', () => {
    const comparison = compare(
      runsOf(APP),
      runsOf(APP, () => ({ rootCalls: 40 })),
    );
    expect([comparison.outcome, comparison.warnings]).toEqual(['pass', []]);
  });

  test('a sure change counts only over the threshold, and over the least share', () => {
    const base = { ...APP, 'GET > log': 0.1 };
    const sides = [runsOf(base), runsOf({ ...base, 'GET > render': 312, 'GET > log': 0.5 })];
    expect(failures(compare(...sides))).toEqual([]);
    expect(failures(compare(...sides, { threshold: 0.03, minShare: 0 }))).toEqual([
      'metric: GET > render',
      'metric: GET > log',
    ]);
    expect(failures(compare(sides[0], runsOf({ ...base, 'GET > log': 5 })))).toEqual(['metric: GET > log']);
  });

  test('with no noise at all, any change is sure, and none is none', () => {
    const exact = (costs) => runsOf(costs, () => ({ factor: 1 }));
    expect(compare(exact(APP), exact(APP))).toMatchObject({ outcome: 'pass', sensitivity: { detectable: 0 } });
    expect(failures(compare(exact(APP), exact({ ...APP, 'GET > render': 315 })))).toEqual([]);
    expect(failures(compare(exact(APP), exact({ ...APP, 'GET > render': 316 })))).toEqual(['metric: GET > render']);
    expect(failures(compare(exact({ ...APP, GET: 0 }), exact({ ...APP, GET: 20 })))).toEqual(['metric: GET']);
  });

  test('four runs give the difference and no verdict', () => {
    const comparison = compare(runsOf(APP), runsOf({ ...APP, 'GET > render': 3000 }).slice(0, 4));
    expect(comparison).toMatchObject({ outcome: 'inconclusive', sensitivity: undefined });
    expect(comparison.paths.at(-1).own).toMatchObject({ change: expect.closeTo(9, 1), verdict: 'not judged' });
  });

  test('noisy runs say what they could have seen', () => {
    const noisy = () => runsOf(APP, (i) => ({ factor: JITTER[i] ** 15 }));
    const { outcome, sensitivity } = compare(noisy(), noisy());
    expect(outcome).toBe('inconclusive');
    expect(sensitivity.detectable).toBeGreaterThan(0.2);
    expect(sensitivity.runsNeeded).toBeGreaterThan(50);
  });

  test('a new path counts if it is costly, and a removed one is listed', () => {
    const { 'GET > render': _, ...rest } = APP;
    const comparison = compare(
      runsOf(APP),
      runsOf({ ...rest, 'GET > cheap': 10, 'GET > costly': 590, ping: 1, job: 900 }),
    );
    expect(failures(comparison)).toEqual(['new: GET > costly', 'total: GET']);
    const changed = comparison.paths.filter(({ status }) => status !== 'common');
    expect(changed.map(({ status, path }) => `${status} ${path.at(-1)}`)).toEqual([
      'removed render',
      'new cheap',
      'new costly',
      'new ping',
      'new job',
    ]);
  });

  test('a costly path that one run happened on does not count', () => {
    const head = [...runsOf(APP).slice(1), runOf({ ...APP, 'GET > reconnect': 5000 })];
    expect(failures(compare(runsOf(APP), head))).toEqual([]);
  });

  test('the children of a root that never ended are still judged', () => {
    const unended = (costs) =>
      runsOf(costs).map((run) => {
        Object.assign(run.profile.tree.nodes[1], { wall: undefined, unfinished: new Measure() }).unfinished.add(
          1e9,
          1e9,
        );
        return run;
      });
    expect(failures(compare(unended(APP), unended({ ...APP, 'GET > render': 400 })))).toEqual(['metric: GET > render']);
  });

  test('threads, ranks and timeline calls are one path', () => {
    const split = JITTER.map((factor) => {
      const { profile } = runOf({});
      for (const site of [{ thread: 1 }, { rank: 2 }, { call: 3 }]) {
        profile.tree
          .child(profile.tree.root, 'a', siteOf(PLAIN_SITE, site))
          .measureToAdd(WALL)
          .add(100 * factor, 100 * factor);
      }
      return { name: 'split', profile };
    });
    const { paths } = compare(runsOf({ a: 100 }), split);
    expect(paths).toMatchObject([{ status: 'common', own: { change: 0 } }]);
  });
});

describe('what a route gives back', () => {
  const { 'GET > render': render, ...withoutRender } = APP;
  const noisy = (costs, noise) =>
    JITTER.map((factor, i) => runOf({ ...costs, 'GET > render': render * noise[i] }, { factor }));

  test.each([
    ['a renamed span', { ...withoutRender, 'GET > draw': 300 }],
    ['a span around part of its parent', { ...APP, 'GET > render': 100, 'GET > render > layout': 200 }],
    ['work that moved to another span', { ...APP, GET: 300, 'GET > render': 100 }],
    ['a cache that costs less than it saves', { ...APP, 'GET > handler > query': 100, 'GET > cache': [40, 2] }],
  ])('%s is no regression', (_, head) => {
    expect(failures(compare(runsOf(APP), runsOf(head)))).toEqual([]);
  });

  test('a wrapper that takes a little time from its parent changes nothing, either way round', () => {
    const noisy = (costs, query) =>
      JITTER.map((_, i) => runOf({ ...costs, [query]: 20_000 + 900 * ((i + query.length) % 6) }));
    const plain = noisy({ GET: 200 }, 'GET > query');
    const wrapped = noisy({ GET: 110, 'GET > wrapper': 90 }, 'GET > wrapper > query');
    for (const { regressions, improvements } of [compare(plain, wrapped), compare(wrapped, plain)]) {
      expect([regressions, improvements]).toEqual([[], []]);
    }
  });

  test('a rename is no improvement either, and hides no small path that got slower', () => {
    const renamed = { ...withoutRender, 'GET > draw': 300 };
    expect(compare(runsOf(APP), runsOf(renamed)).improvements).toEqual([]);
    expect(failures(compare(runsOf(APP), runsOf({ ...renamed, 'GET > handler': 112 })))).toEqual([
      'metric: GET > handler',
    ]);
  });

  test('occasional calls pass where a sure gain pays for them, and follow the cause that they come with', () => {
    // The root's own noise hides the change in its total.
    const runs = (wait, connections) =>
      JITTER.map((factor, i) =>
        runOf({ GET: 1000 * (1 + 3 * (i % 2)), 'GET > wait': wait, 'GET > connect': [500, connections] }, { factor }),
      );
    expect(failures(compare(runs(5000, 0.25), runs(1000, 0.75)))).toEqual([]);
    // One more connection in four requests costs 2% of the route's time.
    expect(failures(compare(runs(5000, 0.25), runs(5000, 0.5)))).not.toContain('calls: GET > connect');
    expect(failures(compare(runs(500, 0.25), runs(500, 0.75)))).toContain('calls: GET > connect');
    const { regressions } = compare(runs(100, 0.25), runs(5000, 0.75));
    expect(regressions).toMatchObject([{ kind: 'metric', path: ['GET', 'wait'] }]);
  });

  test('a route that waits behind one that holds the event loop is its effect, and no second cause', () => {
    const runs = (heldMs) =>
      JITTER.map((factor, i) => {
        const spans = Array.from({ length: 20 }, (_, trace) => {
          const end = Math.round(factor * (1 + heldMs) * 1e6);
          return { trace: trace + 1, id: 1, name: trace % 2 ? 'GET /report' : 'GET /hours', kind: 1, start: 0, end };
        });
        const profile = assemble(spans);
        Object.assign(profile.sources[0], { run: `${heldMs} ${i}` });
        const held = 10 * heldMs * 1e6;
        for (const node of profile.tree.nodes.slice(1)) {
          const sums = node.label === 'GET /report' ? { holds: 10, held, stalled: held } : { behind: held };
          if (heldMs > 0) node.cpu = Object.assign(new CpuUse(), sums);
        }
        return { name: 'a run', profile };
      });
    expect(compare(runs(0), runs(200)).regressions).toMatchObject([
      { path: ['GET /report'], finding: { kind: 'blocking' }, effects: [{ path: ['GET /hours'] }] },
    ]);
  });

  test.each([
    [20, { fixed: 1, new: 0, remaining: 0 }],
    [200, { fixed: 0, new: 0, remaining: 1 }],
  ])('a finding about a query of 1 s that now takes %i ms', (ms, expected) => {
    const run = (queryMs) => {
      const attributes = { 'db.system.name': 'postgresql', 'db.query.text': 'select * from books' };
      const spans = Array.from({ length: 10 }, (_, i) => [
        { trace: i + 1, id: 1, name: 'GET /', kind: 1, start: 0, end: (queryMs + 1) * 1e6 },
        { trace: i + 1, id: 2, parent: 1, name: 'query', kind: 2, attributes, start: 0, end: queryMs * 1e6 },
      ]);
      const profile = assemble(spans.flat());
      Object.assign(profile.sources[0], { run: `run ${queryMs}` });
      return [{ name: 'a run', profile }];
    };
    const countsOf = ({ findings }) =>
      Object.fromEntries(Object.entries(findings).map(([name, { length }]) => [name, length]));
    expect(countsOf(compare(run(1000), run(ms)))).toEqual(expected);
    expect(countsOf(compare(run(ms), run(1000)))).toEqual({ ...expected, fixed: 0, new: expected.fixed });
  });

  test('a fall that may be noise gives nothing back', () => {
    const [base, head] = [noisy(APP, [1, 2, 0.5, 1.5, 1, 1]), noisy({ ...APP, GET: 120 }, [1, 0.4, 0.5, 1.5, 0.6, 1])];
    expect(failures(compare(base, head))).toEqual(['metric: GET']);
  });

  test('a gain in one route does not excuse another', () => {
    expect(failures(compare(runsOf({ a: 100, b: 500 }), runsOf({ a: 200, b: 100 })))).toEqual(['metric: a']);
  });

  test('a new subtree of small spans counts with its whole time, and two slower paths are two causes', () => {
    const parts = Object.fromEntries(Array.from({ length: 9 }, (_, i) => [`GET > new > ${i}`, 20]));
    const { regressions } = compare(runsOf(APP), runsOf({ ...APP, 'GET > render': 450, 'GET > new': 20, ...parts }));
    expect(regressions).toMatchObject([{ kind: 'new', figure: { head: expect.closeTo(200, 0) } }, { kind: 'metric' }]);
  });
});

describe('failures', () => {
  const verdictOn = (base, head) =>
    failureChange(
      [base, head].map((counts) => counts.map((count) => ({ requests: 100, failures: count }))),
      4,
      0.05,
    ).verdict;

  test.each([
    ['a steady rise', [1, 0, 2, 1, 1], [9, 12, 8, 10, 11], 'regression'],
    ['a steady fall', [9, 12, 8, 10, 11], [0, 0, 0, 0, 0], 'improvement'],
    ['one bad run', [0, 0, 0, 0, 0], [0, 0, 80, 0, 0], 'unchanged'],
    ['too few to tell', [0, 0, 0, 0, 0], [1, 1, 1, 1, 1], 'unchanged'],
    ['half of one run', [0], [50], 'regression'],
    ['a burst in one run', [0], [9], 'unchanged'],
  ])('%s', (_, base, head, verdict) => expect(verdictOn(base, head)).toBe(verdict));

  test("the exact test gives Fisher's figure for the lady tasting tea", () => {
    expect(chanceOfAsMany({ requests: 4, failures: 3 }, { requests: 4, failures: 1 })).toBeCloseTo(17 / 70, 12);
  });

  test.each([undefined, 'p90', 'critical'])('that are quick hide no slower success, by %s', (metric) => {
    const runs = (ms) =>
      JITTER.map((factor) => {
        const spans = Array.from({ length: 40 }, (_, i) => {
          // The failures are slow in the base and quick in the head, so the mean of all requests falls.
          const [error, trace] = [i % 2 === 0, i + 1];
          const end = Math.round(1e6 * factor * (error ? 5000 / ms ** 2 : ms));
          return [
            { trace, id: 1, name: 'GET', start: 0, end, error },
            { trace, id: 2, parent: 1, name: 'query', start: 0, end },
          ];
        });
        const { profile } = runOf({});
        return { name: 'a run', profile: new CallProfile({ ...assemble(spans.flat()), sources: profile.sources }) };
      });
    const [cause] = compare(runs(10), runs(20), { metric }).regressions;
    expect([cause.path, cause.figure.change]).toEqual([['GET', 'query'], expect.closeTo(1, 1)]);
  });
});

describe('other metrics', () => {
  test('a percentile finds a tail that the mean hides', () => {
    const runs = (laps) =>
      JITTER.map((factor) => ({ name: '', profile: profileOf({ a: laps.map((ns) => ns * factor) }) }));
    const sides = [runs(Array(10).fill(100)), runs([...Array(9).fill(80), 280])];
    expect(failures(compare(...sides))).toEqual([]);
    expect(failures(compare(...sides, { metric: 'p99' }))).toEqual(['metric: a']);
  });

  test("a value's total is the sum over its subtree", () => {
    const rows = attributeComponent('rows');
    const runs = (count) =>
      runsOf(APP, () => ({ components: [WALL_CLOCK, rows] })).map((run) => {
        if (count) run.profile.tree.nodes[3].measureToAdd(rows.id).add(count, count);
        return run;
      });
    const comparison = compare(runs(40), runs(80), { metric: 'attribute:rows' });
    expect(failures(comparison)).toEqual(['metric: GET > handler > query', 'total: GET']);
    expect(comparison.regressions[0].effects[0].figure).toMatchObject({ base: 10, head: 20 });
    expect(() => compare(runs(0), runs(0), { metric: 'attribute:rows' })).toThrow(/no span of any run has a value/);
    expect(() => compare(runs(1), runsOf(APP), { metric: 'attribute:rows' })).toThrow(/a run has no component/);
  });
});

describe('calls, from one run', () => {
  const once = (base, head) => failures(compare([runOf(base)], [runOf(head)]));

  test.each([
    ['an N+1', { 'GET > handler > query': [500, 12] }, ['calls: GET > handler > query']],
    ['a loop over a new path', { 'GET > item': [10, 5], 'GET > item > connect': [10, 5] }, ['calls: GET > item']],
    [
      'a loop, and not what it calls',
      { 'GET > handler': [100, 3], 'GET > handler > query': [500, 3] },
      ['calls: GET > handler'],
    ],
    ['not one new call', { 'GET > audit': 500 }, []],
    ['not a stray retry', { 'GET > handler > query': [500, 1.25] }, []],
  ])('finds %s', (_, changes, expected) => {
    expect(once(APP, { ...APP, ...changes })).toEqual(expected);
  });

  test('calls that vary between runs are tested like times', () => {
    const varying = (counts) => counts.map((calls) => runOf({ GET: 1e4, 'GET > retry': [20, calls] }));
    expect(failures(compare(varying([1, 4, 2, 3, 1]), varying([4, 2, 3, 5, 2])))).toEqual([]);
  });
});

describe('doubts', () => {
  const at = (starts) => (i) => ({ start: starts[i] });
  const alternating = [at([1, 3, 5, 7, 9, 11]), at([2, 4, 6, 8, 10, 12])];

  test('runs that did not take turns', () => {
    const warningsOf = (base, head) => compare(runsOf(APP, base), runsOf(APP, head)).warnings;
    expect(warningsOf(at([1, 2, 3, 4, 5, 6]), at([7, 8, 9, 10, 11, 12]))).toEqual([
      expect.stringContaining('not interleaved'),
    ]);
    expect(warningsOf(...alternating)).toEqual([]);
  });

  test('every path moving alike', () => {
    const sides = [runsOf(APP), runsOf(APP, (i) => ({ factor: 1.3 * JITTER[i] }))];
    expect(compare(...sides).warnings).toEqual([
      'Nearly every path moved alike, by about 30%, as on a slower machine.',
    ]);
    expect(compare(...sides, { isControlled: true }).warnings).toEqual([]);
  });

  test('paths that are only called more often are no sign of a slower machine', () => {
    const mixOf = (share) => ({
      POST: 1,
      'POST > a': [100, share],
      'POST > b': [200, share],
      'POST > c': [300, share],
    });
    const withMore = (share) => ({ ...mixOf(share), 'POST > d': [400, share], 'POST > e': [500, share] });
    expect(compare(runsOf(withMore(0.25)), runsOf(withMore(0.5))).warnings).toEqual([]);
  });

  test('nor are slower queries in requests that got faster', () => {
    const withPool = (waitNs, queryNs) => ({
      GET: waitNs,
      ...Object.fromEntries([...'abcde'].map((name) => [`GET > ${name}`, queryNs])),
    });
    expect(compare(runsOf(withPool(2000, 100)), runsOf(withPool(100, 300))).warnings).toEqual([]);
  });

  test('one run given five times is one run', () => {
    const comparison = compare(Array(5).fill(runOf(APP)), Array(5).fill(runOf(APP, { factor: 1.2 })));
    expect(comparison).toMatchObject({ outcome: 'inconclusive', baseRuns: 1, headRuns: 1 });
  });

  test.each([
    [{ label: '{name}' }, /label rule "default", but a run has the label rule "{name}"/],
    [{ selfTime: 'all' }, /recorded live.*assembled from traces/],
    [{ rewrite: 'hide /x/' }, /no rename, hide or drop rule, but .*hide \/x\//],
  ])('%j is refused', (change, message) => {
    const head = runOf(APP, { rules: { label: 'default', selfTime: 'same-thread', rewrite: '', ...change } });
    expect(() => compare([runOf(APP)], [head])).toThrow(message);
  });

  test('a run with no spans is refused, not passed', () => {
    expect(() => compare([runOf(APP)], [runOf({})])).toThrow(InputError);
  });
});

test('a span that hung fails a time budget, and one that was only in flight does not', () => {
  const verdict = (openNs, laps) => {
    const profile = profileOf({ GET: laps, other: [1] });
    profile.tree.nodes[1].unfinished = new Measure();
    profile.tree.nodes[1].unfinished.add(openNs, openNs);
    const budgets = [{ place: 'here', path: ['GET'], figure: 'p99', unit: 'ns', limit: 100 }];
    return compare([], [{ name: 'a run', profile }], { budgets }).outcome;
  };
  expect([verdict(99, [10]), verdict(101, [10]), verdict(101, [])]).toEqual(['pass', 'regression', 'regression']);
  expect(() => verdict(99, [])).toThrow('no finished span');
});

test('a total that rose while no self time did is explained by critical time', () => {
  const runs = (areInSeries) =>
    JITTER.map((factor) => {
      const [user, cart] = [500, 400].map((ns) => ns * factor);
      const waited = { GET: 100, user, cart: areInSeries ? cart : 0 };
      const profile = profileOf({ GET: [[100 + user + waited.cart, 100]], 'GET > user': [user], 'GET > cart': [cart] });
      for (const node of profile.tree.nodes.slice(1))
        node.latency = Object.assign(new Latency(), { calls: 1, critical: waited[node.label] });
      return { name: 'a run', profile };
    });
  const { regressions } = compare(runs(false), runs(true));
  expect(regressions).toMatchObject([
    { kind: 'total', waits: [{ path: ['GET', 'cart'], base: 0, head: expect.closeTo(400, 0) }] },
  ]);
});

test("what can be seen of the roots' totals is told apart from the paths", () => {
  const runs = () =>
    [1, 1.4, 0.7, 1.2, 0.8, 1].map((share) =>
      runOf({ GET: 100, 'GET > a': 300 * share, 'GET > b': 700 - 300 * share }),
    );
  const { sensitivity, totalSensitivity } = compare(runs(), runs());
  expect([sensitivity.detectable > 0.5, totalSensitivity.detectable < 1e-9]).toEqual([true, true]);
});

test('sides that differ in Node or CPU, and a side of several revisions, are warned of', () => {
  const made = (fields) =>
    runsOf(APP).map((run, i) => {
      Object.assign(run.profile.sources[0], { cpuModel: 'M1', cpuCount: 8 }, fields(i));
      return run;
    });
  const base = made(() => ({ revision: 'aaa', nodeVersion: '20.1.0' }));
  expect(
    compare(
      base,
      made(() => ({ revision: 'bbb', nodeVersion: '20.1.0' })),
    ),
  ).toMatchObject({ warnings: [], baseRevision: 'aaa', headRevision: 'bbb' });
  expect(
    compare(
      base,
      made((i) => ({ revision: `v${i % 2}`, nodeVersion: '22.0.0', cpuCount: 4 })),
    ).warnings,
  ).toEqual([
    expect.stringContaining('The base ran on Node 20.1.0, and the head on Node 22.0.0.'),
    expect.stringContaining('8 × M1, and the head on 4 × M1'),
    'The head has runs of several revisions: v0, v1.',
  ]);
});
