import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { formatPath, notesOf } from '../packages/core/src/index.ts';
import {
  bruteForce,
  bruteForceLatency,
  figuresOf,
  latencyOf,
  randomForest,
  randomOrder,
  timeOrder,
} from './support/forest.mjs';
import { byPath } from './support/profiles.mjs';
import { seeded, trials } from './support/random.mjs';
import { api, at, BasicTracerProvider, timemory, traced, under } from './support/tracing.mjs';

afterEach(() => {
  vi.restoreAllMocks();
  api.diag.disable();
});

const selfOf = (node) => node.self.sum;

/** Makes the SDK's monotonic clock read what the test says, in nanoseconds, so that live spans have known times. */
function scriptedClock() {
  const clock = { ns: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => clock.ns / 1e6);
  return clock;
}

describe('random forests match brute force', () => {
  const seeds = Array.from({ length: trials(12) }, (_, i) => i + 1);

  test.each(seeds)('given times, in any order, renamed late (seed %i)', (seed) => {
    const random = seeded(seed);
    const rules = seed % 2 ? { hide: '^hide$', drop: '^drop$' } : {};
    const spans = randomForest(random, 220, [
      'a',
      'b',
      'c',
      'd',
      ...(seed % 2 ? ['a', 'b', 'hide', 'hide', 'drop'] : []),
    ]);
    const { processor, open } = traced(rules);
    const live = new Map();
    for (const [event, span] of randomOrder(random, spans)) {
      if (event === 'start') live.set(span, open('unnamed', live.get(span.parent), span.start));
      else live.get(span).updateName(span.name).end(at(span.end));
    }
    expect(byPath(processor.snapshot(), figuresOf)).toEqual(bruteForce(spans));
    expect(byPath(processor.snapshot(), latencyOf)).toEqual(bruteForceLatency(spans));
  });

  test.each(seeds)('live spans, with snapshots between (seed %i)', (seed) => {
    const random = seeded(seed);
    const spans = randomForest(random, 1500);
    for (const span of spans) {
      span.start = Math.max(span.start, (span.parent?.start ?? 0) + 1);
      span.end = Math.max(span.end, span.start + 1);
    }
    const clock = scriptedClock();
    const { processor, open } = traced();
    const live = new Map();
    for (const [event, span, time] of timeOrder(spans)) {
      clock.ns = time;
      if (event === 'start') live.set(span, open('unnamed', live.get(span.parent)));
      else live.get(span).updateName(span.name).end();
      if (random() < 0.003) processor.snapshot();
    }
    expect(byPath(processor.snapshot(), figuresOf)).toEqual(bruteForce(spans));
    expect(byPath(processor.snapshot(), latencyOf)).toEqual(bruteForceLatency(spans));
  });
});

test('the capture of a real service, replayed live with its renames, gives its expected paths', () => {
  const data = (name) => readFileSync(new URL(`data/otlp/frontend.${name}`, import.meta.url));
  const lines = (name) => gunzipSync(data(name)).toString().trim().split('\n').map(JSON.parse);
  const exported = lines('otlp.jsonl.gz').flatMap((line) =>
    line.resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans)),
  );
  const parents = new Map(exported.map((span) => [span.spanId, span.parentSpanId]));
  const events = lines('live.jsonl.gz').flatMap((span) => [
    [span.startSeq, 'start', span],
    [span.endSeq, 'end', span],
  ]);
  const { processor, open } = traced({ label: '{name}' });
  const live = new Map();
  for (const [, event, { id, startName, name }] of events.sort((a, b) => a[0] - b[0])) {
    if (event === 'start') live.set(id, open(startName, live.get(parents.get(id))));
    else live.get(id).updateName(name).end();
  }
  const expected = JSON.parse(data('expected.json')).paths.map(({ path, count }) => [formatPath(path), count]);
  expect(expected).toHaveLength(65);
  expect(byPath(processor.snapshot())).toEqual(Object.fromEntries(expected));
});

describe('paths', () => {
  test('siblings keep the order of their first start, not of their end', () => {
    const { processor, open, lap } = traced();
    const root = open('root');
    const slow = open('first', root);
    lap('second', root);
    slow.end();
    root.end();
    expect(Object.keys(byPath(processor.snapshot()))).toEqual(['root', 'root > first', 'root > second']);
  });

  test('a child long after its parent goes under the final name, across a reset', () => {
    const { processor, open, lap } = traced();
    const root = open('GET');
    const handler = open('handler', root);
    for (let i = 0; i < 1000; i++) lap('query', handler);
    handler.end();
    root.updateName('GET /users').end();
    expect(byPath(processor.snapshot())['GET /users > handler > query']).toBe(1000);
    processor.reset();
    lap('timer', handler);
    expect(byPath(processor.snapshot())).toEqual({
      'GET /users': 0,
      'GET /users > handler': 0,
      'GET /users > handler > timer': 1,
    });
  });

  test('a re-wrapped parent is found by id, open or just ended; an unknown one makes an orphan', () => {
    const { processor, open, lap } = traced();
    const root = open('root', undefined, 0);
    const wrapped = api.trace.wrapSpanContext(root.spanContext());
    lap('during', wrapped, 10, 40);
    root.end(at(100));
    lap('after', wrapped, 200, 210);
    lap('root', api.trace.wrapSpanContext({ ...root.spanContext(), spanId: '00000000000000ab', isRemote: true }), 0, 5);
    expect(byPath(processor.snapshot(), ({ laps, orphans, self }) => [laps, orphans, self.sum])).toEqual({
      root: [2, 1, 75],
      'root > during': [1, 0, 30],
      'root > after': [1, 0, 10],
    });
  });

  test.each([
    [undefined, ['GET api.example.com', 'GET', 'find']],
    ['{name}', ['GET', 'find']],
    ['{service}: {name} {db.collection.name}', ['unknown_service: GET', 'unknown_service: find users']],
    [(span) => span.name.toLowerCase(), ['get', 'find']],
  ])('label %s', (label, labels) => {
    const { processor, lap } = traced({ label });
    const attributes = { 'server.address': 'api.example.com' };
    lap('GET', undefined, 0, 1, { kind: api.SpanKind.CLIENT, attributes });
    lap('GET', undefined, 0, 1, { kind: api.SpanKind.SERVER, attributes });
    lap('find', undefined, 0, 1, {
      kind: api.SpanKind.CLIENT,
      attributes: { ...attributes, 'db.collection.name': 'users' },
    });
    expect(Object.keys(byPath(processor.snapshot()))).toEqual(labels);
  });

  test('a child that is reported before its parent, as by Prisma, finds it', () => {
    const { processor } = traced();
    let spanId;
    const idGenerator = { generateTraceId: () => '1'.repeat(32), generateSpanId: () => spanId.repeat(16) };
    const tracer = new BasicTracerProvider({ spanProcessors: [processor], idGenerator }).getTracer('test');
    const start = (name, id, parentId, from) => {
      spanId = id;
      const parent = parentId && { traceId: '1'.repeat(32), spanId: parentId.repeat(16), traceFlags: 1 };
      return tracer.startSpan(name, { startTime: at(from) }, under(parent && api.trace.wrapSpanContext(parent)));
    };
    const root = start('operation', 'a', undefined, 0);
    start('row', 'd', 'c', 3).end(at(4));
    start('query', 'c', 'b', 2).end(at(7));
    processor.snapshot();
    start('engine', 'b', 'a', 1).end(at(9));
    root.end(at(10));
    expect(byPath(processor.snapshot(), ({ self, orphans, critical }) => [self.sum, critical, orphans])).toEqual({
      operation: [2, 2, 0],
      'operation > engine': [3, 3, 0],
      'operation > engine > query': [4, 4, 0],
      'operation > engine > query > row': [1, 1, 0],
    });
  });

  test('renames come before the caps', () => {
    const { processor, lap } = traced({ maxNodes: 5, rename: [{ pattern: /\d+/, replacement: ':id' }] });
    for (let i = 0; i < 100; i++) lap(`GET /users/${i}/posts/${i}`);
    expect(byPath(processor.snapshot())).toEqual({ 'GET /users/:id/posts/:id': 100 });
  });
});

describe('times', () => {
  test('statistics, percentiles, errors and the slowest trace', () => {
    const { processor, open } = traced();
    let slowest;
    for (let ms = 1; ms <= 100; ms++) {
      slowest = open('job', undefined, 0).setStatus({
        code: ms % 10 ? api.SpanStatusCode.OK : api.SpanStatusCode.ERROR,
      });
      slowest.end(at(ms * 1e6));
    }
    const [node] = processor.snapshot().nodes();
    expect(node).toMatchObject({
      laps: 100,
      sum: 5050e6,
      min: 1e6,
      max: 100e6,
      errors: 10,
      slowestTraceId: slowest.spanContext().traceId,
    });
    expect(node.variance / 1e12).toBeCloseTo((100 * 101) / 12, 9);
    for (const p of [50, 90, 99]) expect(Math.abs(node[`p${p}`] / (p * 1e6) - 1)).toBeLessThanOrEqual(0.01);
  });

  test('a live span with backdated children in reverse order', () => {
    const clock = scriptedClock();
    const { processor, tracer, open } = traced();
    const root = open('root');
    const after = (ms) => [root.startTime[0], root.startTime[1] + ms * 1e6];
    clock.ns = 100e6;
    for (const start of [70, 40, 10])
      tracer.startSpan('child', { startTime: after(start) }, under(root)).end(after(start + 20));
    root.end();
    expect(byPath(processor.snapshot(), selfOf)).toEqual({ root: 40e6, 'root > child': 60e6 });
  });

  test('only an end is given', () => {
    const clock = scriptedClock();
    const { processor, open } = traced();
    const root = open('root');
    clock.ns = 10e6;
    const child = open('child', root);
    clock.ns = 100e6;
    child.end([child.startTime[0], child.startTime[1] + 25e6]);
    root.end();
    expect(byPath(processor.snapshot(), selfOf)).toEqual({ root: 75e6, 'root > child': 25e6 });
  });

  test('only a start is given', () => {
    const clock = scriptedClock();
    vi.spyOn(Date, 'now').mockImplementation(() => 1_790_000_000_000 + clock.ns / 1e6);
    const { processor, open } = traced();
    clock.ns = 50e6;
    const root = open('root', undefined, 0);
    const live = open('live', root);
    clock.ns = 60e6;
    live.end();
    open('given', root, 30e6).end();
    clock.ns = 100e6;
    root.end();
    expect(byPath(processor.snapshot(), selfOf)).toEqual({ root: 70e6, 'root > live': 10e6, 'root > given': 30e6 });
  });

  test.each([
    ['in order', (i) => i],
    ['reversed', (i) => 4999 - i],
  ])('5,000 separate children, %s', (_, position) => {
    const { processor, open, lap } = traced();
    const root = open('root', undefined, 0);
    for (let i = 0; i < 5000; i++) lap('child', root, position(i) * 10, position(i) * 10 + 4);
    root.end(at(50_000));
    expect(byPath(processor.snapshot(), selfOf).root).toBe(30_000);
  });

  test('a long child is not subtracted twice with the thousands that it spans', () => {
    const { processor, open, lap } = traced();
    const root = open('root', undefined, 0);
    let long;
    for (let i = 0; i < 5000; i++) {
      if (i === 2000) long = open('long', root, i * 10);
      lap('short', root, i * 10, i * 10 + 4);
    }
    long.end(at(50_000));
    root.end(at(60_000));
    expect(byPath(processor.snapshot(), selfOf).root).toBe(12_000 + 10_000);
  });

  test('a child that comes too late to be subtracted is counted', () => {
    const { processor, lap } = traced();
    const root = lap('root', undefined, 0, 1e6);
    processor.reset();
    lap('child', root, 0, 5e5);
    expect(processor.snapshot().counts.approximateSelf).toBe(1);
  });
});

describe('unfinished spans', () => {
  test('are kept apart under their present names, with what finished below them', () => {
    const { processor, open, lap } = traced();
    const root = open('GET', undefined, undefined, { startTime: Date.now() - 5000 });
    lap('query', root);
    const [first, query] = processor.snapshot().nodes();
    expect(first).toMatchObject({ label: 'GET', laps: 0, sum: 0, p50: undefined, unfinished: { laps: 1 } });
    expect(first.unfinished.sum).toBeGreaterThan(4.99e9);
    expect(query).toMatchObject({ path: ['GET', 'query'], laps: 1 });
    root.updateName('GET /users').end();
    expect(byPath(processor.snapshot(), (node) => [node.laps, node.unfinished.laps])).toEqual({
      'GET /users': [1, 0],
      'GET /users > query': [1, 0],
    });
  });

  test('past the limit of open spans, each is still counted once, and covers its parent', () => {
    const { processor, open } = traced();
    const root = open('root', undefined, 0);
    const spans = Array.from({ length: 30_000 }, (_, i) => open('job', root, 100 + i));
    const counts = () => byPath(processor.snapshot(), (node) => [node.laps, node.unfinished.laps]);
    expect(counts()).toEqual({ root: [0, 1], 'root > job': [0, 30_000] });
    for (const span of spans.slice(0, 25_000)) span.end(at(90_000));
    root.end(at(100_000));
    expect(counts()).toEqual({ root: [1, 0], 'root > job': [25_000, 5000] });
    expect(byPath(processor.snapshot(), selfOf).root).toBe(100);
    expect(processor.snapshot().counts.pastOpenLimit).toBe(10_001);
  });
});

describe('caps', () => {
  test('a noisy parent folds with its totals intact, and leaves room for a new route', () => {
    const { processor, open, lap } = traced({ maxNodes: 100 });
    const noisy = open('noisy', undefined, 0);
    for (let i = 0; i < 5000; i++) lap('db', lap(`user ${i}`, noisy, i * 10, i * 10 + 7), i * 10, i * 10 + 2);
    noisy.end(at(50_000));
    lap('query', lap('GET /new', undefined, 0, 9), 1, 2);
    const nodes = [...processor.snapshot().nodes()];
    const users = nodes.filter(({ path }) => path.length === 2 && path[0] === 'noisy');
    expect(nodes.length).toBeLessThan(115);
    expect(users.at(0).label).toBe('user 0');
    expect(users.at(-1)).toMatchObject({ label: '(other)', folded: true });
    expect(users.reduce((sum, node) => sum + node.sum, 0)).toBe(35_000);
    expect(nodes.reduce((sum, node) => sum + node.laps, 0)).toBe(10_003);
    expect(byPath(processor.snapshot())['GET /new > query']).toBe(1);
  });

  test.each(['innermost', 'outermost'])('a chain 15,000 deep folds below 256, ended %s first', (first) => {
    const { processor, open } = traced();
    const chain = [];
    for (let i = 0; i < 15_000; i++) chain.push([open('f', chain.at(-1)?.[0], i), 40_000 - i]);
    for (const [span, end] of first === 'innermost' ? chain.reverse() : chain) span.end(at(end));
    const nodes = [...processor.snapshot().nodes()];
    expect(nodes).toHaveLength(257);
    expect(nodes.at(-1)).toMatchObject({ label: '(other)', folded: true, laps: 15_000 - 256 });
    expect(nodes.reduce((sum, node) => sum + node.self.sum, 0)).toBe(40_000);
  });

  test.each([
    ['after', (i) => i >= 30_000],
    ['among', (i) => i % 61 === 0],
  ])('a route keeps its row %s a flood of ids, and a note gives the rename that cures it', (_, isRoute) => {
    const play = (options) => {
      const { processor, open, lap } = traced(options);
      for (let i = 0; i < 30_500; i++) {
        const root = open(isRoute(i) ? 'GET /orders' : `GET /users/${(i * 7919).toString(36)}/posts`, undefined, 0);
        lap('query', root, 1, 2);
        root.end(at(9));
      }
      return processor.snapshot();
    };
    const flooded = play();
    expect(byPath(flooded)).toMatchObject({ 'GET /orders': 500, 'GET /orders > query': 500 });
    expect(flooded.tree.nodes.length).toBeLessThan(11_100);
    expect([...flooded.nodes()].reduce((sum, { laps }) => sum + laps, 0)).toBe(61_000);
    const [, pattern, replacement] = /--rename '(.*)=>(.*)'/.exec(notesOf(flooded).join('\n'));
    expect(Object.keys(byPath(play({ rename: [{ pattern, replacement }] }))).sort()).toEqual(
      ['GET /orders', 'GET /users/:id/posts'].flatMap((path) => [path, `${path} > query`]),
    );
  });

  test('a chain 1,000 deep, in which each span outlasts its parent, has exact self times', () => {
    const { processor, open } = traced();
    const chain = [];
    for (let i = 0; i < 1000; i++) chain.push(open('f', chain.at(-1), 3 * i));
    for (const [i, span] of chain.entries()) span.end(at(5000 + 2 * i));
    const nodes = [...processor.snapshot().nodes()];
    expect(nodes.map(selfOf)).toEqual([...Array(256).fill(3), 3 * 743 + 6998 - 2997]);
  });

  test('a span named (other) is not the fold, and a long label is cut', () => {
    const { processor, lap } = traced({ maxNodes: 2 });
    for (const name of ['(other)', 'x'.repeat(5000), ...'abcdefghijklmnop']) lap(name, undefined, 0, 1);
    const nodes = [...processor.snapshot().nodes()];
    expect(nodes.filter(({ label }) => label === '(other)').map(({ folded }) => folded)).toEqual([false, true]);
    expect(nodes[1].label).toBe(`${'x'.repeat(1023)}…`);
  });

  test('the timeline folds too', () => {
    const { processor, open, lap } = traced({ timelineProfile: true, maxNodes: 50 });
    const root = open('root');
    for (let i = 0; i < 1000; i++) lap('tick', root);
    root.end();
    const nodes = [...processor.snapshot().nodes()];
    expect(nodes).toHaveLength(51);
    expect(nodes.at(-1)).toMatchObject({ folded: true, laps: 951 });
  });
});

describe('control', () => {
  test('a span is recorded if collection was on at its start', () => {
    const { processor, open, lap } = traced();
    const root = open('root');
    const before = open('before', root);
    processor.pause();
    const paused = open('paused', root);
    before.end();
    processor.resume();
    lap('resumed', paused);
    paused.end();
    root.end();
    expect(byPath(processor.snapshot())).toEqual({ root: 1, 'root > before': 1, 'root > resumed': 1 });
  });

  test('reset forgets finished spans, keeps open ones, and leaves earlier snapshots alone', () => {
    const { processor, open, lap } = traced();
    const root = open('root');
    lap('early', root);
    const first = processor.snapshot();
    processor.reset();
    lap('late', root);
    root.end();
    expect(byPath(processor.snapshot())).toEqual({ root: 1, 'root > late': 1 });
    expect(byPath(first)).toEqual({ root: 0, 'root > early': 1 });
    expect(byPath(timemory.mergeProfiles([first, processor.snapshot()]))).toEqual({
      root: 1,
      'root > early': 1,
      'root > late': 1,
    });
  });

  test('two snapshots of one processor merge to the later', () => {
    const { processor, lap } = traced();
    lap('a');
    const first = processor.snapshot();
    lap('a');
    expect(byPath(timemory.mergeProfiles([first, processor.snapshot()]))).toEqual({ a: 2 });
  });

  test('nothing is recorded when disabled, or after shutdown', async () => {
    const off = traced({ enabled: false });
    off.lap('a');
    const done = traced();
    await done.processor.shutdown();
    done.lap('a');
    expect([byPath(off.processor.snapshot()), byPath(done.processor.snapshot())]).toEqual([{}, {}]);
  });

  test('two processors on one provider keep their own graphs', () => {
    const [tree, flat] = [traced().processor, traced({ flatProfile: true }).processor];
    const tracer = new BasicTracerProvider({ spanProcessors: [tree, flat] }).getTracer('test');
    const root = tracer.startSpan('root');
    tracer.startSpan('child', {}, under(root)).end();
    root.end();
    expect(byPath(tree.snapshot())).toEqual({ root: 1, 'root > child': 1 });
    expect(byPath(flat.snapshot())).toEqual({ root: 1, child: 1 });
  });
});

describe('bad input never reaches the application', () => {
  function collectErrors() {
    const errors = [];
    api.diag.setLogger({ error: (message) => errors.push(message) }, api.DiagLogLevel.ERROR);
    return errors;
  }

  test('a label function that throws is reported once, and the name is used', () => {
    const errors = collectErrors();
    const { processor, lap } = traced({ label: (span) => span.attributes.missing.length });
    for (let i = 0; i < 3; i++) lap('job');
    expect(byPath(processor.snapshot())).toEqual({ job: 3 });
    expect(errors).toEqual([expect.stringMatching(/^otel-timemory: .*length/)]);
    expect(processor.snapshot().counts.failed).toBe(3);
  });

  test('odd names and times', () => {
    const { processor, tracer, open } = traced();
    const root = open('root');
    for (const name of [42, undefined, '__proto__', '\0', Object.create(null)]) open(name, root).end();
    open('nan end', root).end(Number.NaN);
    tracer.startSpan('nan start', { startTime: new Date(Number.NaN) }, under(root)).end();
    open('backwards', root, 100).end(at(0));
    open('endless', root).end(Number.POSITIVE_INFINITY);
    root.end();
    const nodes = [...processor.snapshot().nodes()];
    expect(nodes.map(({ label, laps }) => [label, laps])).toEqual([
      ['root', 1],
      ['42', 1],
      ['', 2],
      ...['__proto__', '\0', 'nan end', 'nan start', 'backwards', 'endless'].map((label) => [label, 1]),
    ]);
    expect(nodes.slice(-4).map(({ sum }) => sum)).toEqual([0, 0, 0, 0]);
    expect(nodes[0].self.sum).toBeGreaterThanOrEqual(0);
    expect(processor.snapshot().counts.invalidTimes).toBe(3);
  });

  test('things that are no span', () => {
    const errors = collectErrors();
    const { processor, lap } = traced();
    for (const thing of [undefined, null, {}, 7, Object.freeze({ spanContext: () => ({}) })]) {
      processor.onStart(thing, undefined);
      processor.onEnd(thing);
    }
    lap('real');
    expect(byPath(processor.snapshot())).toEqual({ real: 1 });
    expect(errors).toHaveLength(1);
  });
});
