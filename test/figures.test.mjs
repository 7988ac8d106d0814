// The caps on figures, and the counts of requests that outlast a piece or a window.
import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { MAX_DETAILS_SIZE } from '../packages/core/src/figures/details.ts';
import { CallTree, restoreTree, storeNode } from '../packages/core/src/index.ts';
import { MAX_KEPT_SPANS } from '../packages/core/src/kept-traces.ts';
import { criticalShareOf, viewOf } from '../packages/core/src/views/index.ts';
import { absorbInSteps } from '../packages/output/src/publisher/aggregator.ts';
import { scratch } from './support/processes.mjs';
import { at, timemory, traced } from './support/tracing.mjs';

const query = (text) => ({ kind: 2, attributes: { 'db.system.name': 'postgresql', 'db.query.text': text } });
const sum = (items, figure) => items.reduce((total, item) => total + figure(item), 0);

test('details have a cap over all paths, under which the busiest stay and the totals add up', () => {
  const { processor, open, lap } = traced();
  const columns = Array.from({ length: 25 }, (_, i) => `"users"."column_${i}"`).join();
  for (let round = 0; round < 16; round++) {
    for (let route = 0; route < 400; route++) {
      const root = open(`GET /${route}`, undefined, 0);
      for (let i = 0; i < 9; i++) lap(`q${i}`, root, i, i + 1, query(`select ${columns} from t${route}_${i}_${round}`));
      lap('q0', root, 10, 1000, query('select 1 from busy'));
      root.end(at(1000));
    }
  }
  // Uncapped, they would have nearly twice the limit.
  expect(sum(processor.recorder.graph.tree.nodes, ({ details }) => details?.size ?? 0)).toBeLessThan(
    1.3 * MAX_DETAILS_SIZE,
  );
  for (const { label, depth, laps, details } of processor.snapshot().nodes()) {
    if (depth > 0) expect(sum(details, ({ calls }) => calls)).toBe(laps);
    if (label === 'q0') expect(details[0]).toMatchObject({ value: 'select ? from busy', calls: 16 });
  }
});

test('kept traces stay under their cap in the sum of many windows', () => {
  const { processor, open, lap } = traced();
  const run = processor.recorder.take(true);
  for (let window = 0; window < 30; window++) {
    for (let route = 0; route < 10; route++) {
      const root = open(`GET /${window}/${route}`, undefined, 0);
      for (let i = 0; i < 200; i++) lap('query', root, i, i + 1);
      root.end(at(1000));
    }
    Array.from(absorbInSteps(run, processor.recorder.take(true)));
  }
  const kept = run.tree.nodes.flatMap((node) => node.kept?.list() ?? []);
  expect(sum(kept, ({ spans }) => spans.length)).toBeLessThanOrEqual(2 * MAX_KEPT_SPANS);
  expect(kept.length).toBeGreaterThan(40);
});

test('a request that is settled in pieces counts once for a statement, among requests without it', () => {
  const { processor, open, lap } = traced();
  for (let i = 0; i < 9; i++) lap('other', lap('POST /import'));
  const roots = [open('POST /import'), open('POST /import')];
  for (let i = 0; i < 20_000; i++)
    for (const root of roots) lap('insert', root, undefined, undefined, query(`insert into t values (${i})`));
  for (const root of roots) root.end();
  expect(timemory.explain(processor.snapshot())).toContainEqual(
    expect.objectContaining({ kind: 'repeated', text: expect.stringContaining('20,000 times') }),
  );
  const { details } = processor.snapshot().tree.nodes.find(({ label }) => label === 'insert');
  expect(details.list()).toMatchObject([{ calls: 40_000, requests: 2 }]);
});

test('a statement that runs late, again and again, is in no more requests than there were', () => {
  const { processor, lap } = traced();
  const roots = [lap('GET /'), lap('GET /')];
  for (let i = 0; i < 50; i++) {
    for (const root of roots) lap('late', root, undefined, undefined, query('select a'));
    for (let other = 0; other < 300; other++) lap('other');
  }
  const { details } = processor.snapshot().tree.nodes.find(({ label }) => label === 'late');
  expect(details.list()).toMatchObject([{ calls: 100, requests: 2 }]);
});

test('in any one window, a root that outlasts several has critical shares that add up to all of it', async () => {
  const outputPath = scratch();
  const { open, lap } = traced({ outputPath, window: '20ms', autoOutput: true, coutOutput: false });
  const windows = () => readdirSync(outputPath, { recursive: true }).filter((name) => /^windows.\d.*json$/.test(name));
  const long = open('job');
  await vi.waitUntil(
    async () => {
      for (const parent of [long, undefined]) {
        const root = parent ?? open('job');
        const step = open('step', root);
        await new Promise((resolve) => setTimeout(resolve, 2));
        step.end();
        if (!parent) root.end();
      }
      return windows().length > 5;
    },
    { timeout: 60_000, interval: 1 },
  );
  lap('last');
  const views = await Promise.all(
    windows().map(async (name) => viewOf(await timemory.readProfile(`${outputPath}/${name}`))),
  );
  const jobs = views.flatMap(({ lines }) => lines.filter(({ row }) => row.label === 'job' && row.calls > 0));
  expect(jobs.some(({ row }) => row.criticalTotal > 1.05 * row.total)).toBe(true);
  expect(new Set(jobs.map(({ row }) => criticalShareOf(row).toFixed(6)))).toEqual(new Set(['1.000000']));
});

test('a kind of detail that a later version has stored is passed over, and is not taken for a request', () => {
  const { processor, open, lap } = traced();
  const root = open('GET /', undefined, 0);
  lap('known', root, 1, 2, query('select a'));
  lap('later', root, 3, 4, query('select b'));
  root.end(at(5));
  const stored = JSON.stringify(processor.snapshot().tree.walk().map(storeNode));
  const { nodes } = restoreTree(JSON.parse(stored.replaceAll('"sselect b"', '"zorders"')), 10);
  expect(nodes.slice(2).map(({ details }) => details.keys())).toEqual([['sselect a'], []]);
  expect(nodes[1].kept.list()[0].spans.map(({ detail }) => detail)).toEqual([undefined, 'sselect a', undefined]);
});

test.each([
  [{ details: [{ key: '' }] }, 'nodes.0.details.0.key: expected a letter'],
  [{ latency: { bands: [1, 2] } }, 'nodes.0.latency.bands: expected a band'],
  [{ latency: { critical: -1 } }, 'nodes.0.latency.critical: expected 0 or more'],
  [{ traces: [{ spans: [{ parent: 0 }] }] }, 'nodes.0.traces.0.spans.0.parent: expected an earlier span'],
  [
    {
      cpu: {
        frames: [],
        stacks: [
          [0, 0, 0, 0, 0],
          [1, 0, 1, 0, 0],
        ],
      },
    },
    'nodes.0.cpu.stacks.1: expected stacks in pre-order',
  ],
  [{ wall: null }, 'nodes.0.wall: expected an object'],
  [{ services: 'shop' }, 'nodes.0.services: expected a list'],
])('a stored node with %j is refused by its place', (damage, message) => {
  const tree = new CallTree();
  expect(() => restoreTree([{ ...storeNode(tree.child(tree.root, 'a')), ...damage }], 10)).toThrow(message);
});
