// The same spans must give the same profile through the processor, a worker, the exporter and a file.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { JsonTraceSerializer } from '@opentelemetry/otlp-transformer';
import { describe, expect, test } from 'vitest';
import { notesOf } from '../packages/core/src/index.ts';
import { loadInputs } from '../packages/io/src/inputs/index.ts';
import { resolveSettings } from '../packages/settings/src/index.ts';
import { bruteForce, bruteForceLatency, figuresOf, latencyOf, randomForest, randomOrder } from './support/forest.mjs';
import { fixture, scratch } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { seeded } from './support/random.mjs';
import { at, timemory, traced } from './support/tracing.mjs';

const player = fixture('replay-events.js');
const { optionsOf, play } = createRequire(import.meta.url)(player);
const NAMES = ['a', 'b', 'c', 'a', 'b', 'c', 'a', 'b', 'hide', 'hide', 'long', 'drop'];

function eventsFile(random, spans) {
  const described = new Map(
    spans.map(({ id, parent, name, start, end }) => {
      const kind = random.int(5);
      const http = kind === 1 ? { 'http.request.method': 'GET', ...(random() < 0.5 && { 'http.route': '/' }) } : {};
      const call =
        kind === 2 &&
        random.pick([
          { 'db.statement': `select a from t${random.int(3)} where b = ${id}` },
          { 'url.full': `http://h/a/${id}` },
        ]);
      const tenant = !parent && random() < 0.7 && { tenant: random.pick(['x', ['y']]) };
      const attributes = {
        rows: random.int(50),
        'error.type': random.pick([undefined, 'A', 'B']),
        ...http,
        ...call,
        ...tenant,
      };
      return [id, { id, parent: parent?.id, name, start, end, kind, attributes, error: random() < 0.1 }];
    }),
  );
  const file = join(scratch(), 'events.json');
  writeFileSync(file, JSON.stringify(randomOrder(random, spans).map(([event, { id }]) => [event, described.get(id)])));
  return file;
}

async function snapshotAfter(sink, work) {
  await work();
  const profile = sink.snapshot();
  await sink.shutdown();
  return profile;
}

const onEnd = (take) => ({ onStart() {}, onEnd: take });
const WAYS = {
  processor(events, withOwn) {
    const processor = new timemory.TimemorySpanProcessor(optionsOf(withOwn));
    return snapshotAfter(processor, () => play(events, [processor]));
  },
  worker(events, withOwn) {
    const processor = new timemory.TimemorySpanProcessor(optionsOf(withOwn));
    return snapshotAfter(processor, () => once(new Worker(player, { workerData: { events, withOwn } }), 'exit'));
  },
  exporter(events, withOwn) {
    const exporter = new timemory.TimemorySpanExporter(optionsOf(withOwn));
    return snapshotAfter(exporter, () => play(events, [onEnd((span) => exporter.export([span], () => {}))]));
  },
  file(events) {
    const spans = [];
    play(events, [onEnd((span) => spans.push(span))]);
    const file = join(scratch(), 'traces.json');
    writeFileSync(file, JsonTraceSerializer.serializeRequest(spans));
    return loadInputs([file], resolveSettings(optionsOf(false), {}));
  },
};

/** Sums of squares depend on the order of the additions. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value), (key, item) => (key === 'variance' ? Math.fround(item) : item));

function contentOf(profile) {
  const isSecondary = ({ label }) => label === 'read' || label === 'write';
  const nodes = profile.components.map(({ id }) => byPath(profile, rounded, id));
  const bands = profile.tree.nodes.map((node) => [node.path.join(' > '), node.latency?.bands]);
  const byNode = (read) =>
    rounded(Object.fromEntries(profile.tree.nodes.map((node) => [node.path.join(' > '), read(node)])));
  const orders = profile.tree.nodes.map((node) => [...(node.children?.values() ?? [])].filter(isSecondary));
  return {
    nodes,
    details: byNode(({ details }) => details?.list().map(({ lastRequest, headStart, ...stored }) => stored)),
    kept: byNode(({ kept }) =>
      kept?.list().map(({ spans }) => spans.map(({ parent, ...span }) => JSON.stringify(span)).sort()),
    ),
    bands: rounded(Object.fromEntries(bands)),
    secondaryOrders: new Set(orders.map((children) => children.map(({ label }) => label).join())),
    counts: profile.counts,
    notes: notesOf(profile),
  };
}

describe.each([
  ['fine times', 1, 2500, 1],
  ['whole-millisecond starts', 2, 2500, 1e3],
  ["more spans than a segment of a worker's log holds", 3, 9000, 1],
])('%s', (_, seed, size, scale) => {
  test.each([
    ['worker', true],
    ['exporter', true],
    ['file', false],
  ])('the %s gives what the processor gives', async (way, withOwn) => {
    const random = seeded(seed);
    const spans = randomForest(random, size, NAMES, 6);
    for (const span of scale > 1 ? spans : []) {
      span.start = Math.floor((span.start * scale) / 1e6) * 1e6;
      span.end *= scale;
    }
    const events = eventsFile(random, spans);
    const expected = contentOf(await WAYS.processor(events, withOwn));
    expect(expected.counts).toMatchObject({ cutLabels: expect.toSatisfy((count) => count > 0), approximateSelf: 0 });
    expect(expected.secondaryOrders).toEqual(new Set(withOwn ? ['', 'write,read'] : ['']));
    expect(contentOf(await WAYS[way](events, withOwn))).toEqual(expected);
  });
});

test("an open span's self time counts concurrent children once, in a worker as in the main thread", async () => {
  const children = Array.from({ length: 16 }, (_, i) => ({ id: i + 1, parent: 0, name: 'a', start: 1e6, end: 64e6 }));
  const all = (event) => children.map((span) => [event, { ...span, attributes: {} }]);
  const events = join(scratch(), 'events.json');
  writeFileSync(events, JSON.stringify([['start', { id: 0, start: 0 }], ...all('start'), ...all('end')]));
  for (const way of ['processor', 'worker']) {
    const { total, self } = (await WAYS[way](events, false)).tree.nodes[1].unfinished;
    expect(total.sum - self.sum).toBeCloseTo(63e6, -1);
  }
});

describe('a trace that is settled in pieces', () => {
  const subtreeCritical = (profile) => [...profile.nodes()].reduce((sum, node) => sum + node.critical, 0);

  test.each([
    ['in order', (i) => i],
    ['reversed', (i) => 39_999 - i],
  ])('is exact where its spans do not overlap, %s, and is counted', (_, position) => {
    const { processor, open, lap } = traced();
    const root = open('GET', undefined, 0);
    for (let i = 0; i < 40_000; i++) lap('query', root, 7 + position(i) * 10, 11 + position(i) * 10);
    root.updateName('GET /report').end(at(500_000));
    const profile = processor.snapshot();
    expect(byPath(profile, (node) => [node.self.sum, ...latencyOf(node)])).toEqual({
      'GET /report': [340_000, 340_000, 0, 0, 7, 99_999],
      'GET /report > query': [160_000, 160_000, 0, 0, 0, 0],
    });
    expect(profile.counts).toMatchObject({ settledInPieces: 1, approximateSelf: 0 });
    const [, { latency }, { latency: below }] = profile.tree.nodes;
    expect(below.bands).toMatchObject({ first: latency.bands.first, values: [40_000, 160_000] });
  });

  test('has exact self times, and adds up to its root, where they do', () => {
    const random = seeded(4);
    const spans = [{ id: 0, name: 'root', start: 0, end: 4e6 }];
    for (let id = 1; id < 40_000; id++) {
      const parent = random() < 0.3 ? spans[0] : spans[Math.max(0, id - 1 - random.int(4))];
      const start = Math.max(parent.start + 1, id * 90 + random.int(80));
      spans.push({ id, name: random.pick(['a', 'b']), parent, start, end: start + 1 + random.int(900) });
    }
    const { processor, open } = traced({ maxNodes: 1e6 });
    const live = new Map();
    const events = spans.flatMap((span) => [span.start, span.end].map((time) => [time, span]));
    for (const [time, span] of events.sort((a, b) => a[0] - b[0])) {
      if (live.has(span)) live.get(span).updateName(span.name).end(at(time));
      else live.set(span, open('unnamed', live.get(span.parent), time));
    }
    const profile = processor.snapshot();
    expect(byPath(profile, figuresOf)).toEqual(bruteForce(spans));
    expect([subtreeCritical(profile), profile.counts.settledInPieces]).toEqual([4e6, 1]);
  });
});

test.each([{ flatProfile: true }, { maxNodes: 5 }])('under %j, critical times add up to the roots', (options) => {
  const spans = randomForest(seeded(6), 600);
  const { processor, open } = traced(options);
  const live = new Map();
  for (const span of spans) live.set(span, open(span.name, live.get(span.parent), span.start));
  for (const span of spans) live.get(span).end(at(span.end));
  const sum = (values) => values.reduce((all, value) => all + value, 0);
  const roots = sum(spans.map(({ parent, start, end }) => (parent ? 0 : end - start)));
  expect(sum(Object.values(bruteForceLatency(spans)).map(([critical]) => critical))).toBe(roots);
  expect(sum([...processor.snapshot().nodes()].map(({ critical }) => critical))).toBe(roots);
});

test("the first release's profile lacks the new figures, alone and merged with a new one", async () => {
  const old = await timemory.readProfile(join(import.meta.dirname, 'data/formats/1.json'));
  const { processor, lap } = traced();
  lap('db', lap('GET /a', undefined, 0, 100), 10, 30);
  lap('new', undefined, 0, 50);
  const newFigures = (profile) => byPath(profile, (node) => [...latencyOf(node), node.details]);
  const unknown = new Array(6).fill(undefined);
  expect(newFigures(old)).toMatchObject({ 'GET /a': unknown, 'GET /a > db': unknown });
  const merged = timemory.mergeProfiles([old, processor.snapshot()]);
  expect(newFigures(merged)).toMatchObject({ 'GET /a': unknown, 'GET /a > db': unknown, new: [50, 0, 0, 0, 0, []] });
  expect(byPath(merged)['GET /a']).toBe(4);
});
