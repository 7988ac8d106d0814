import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { app, TRACER } from './support/app.mjs';
import { BIN, scratch } from './support/processes.mjs';
import { at, timemory, traced } from './support/tracing.mjs';

const visibleFiles = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && (!entry.name.startsWith('.') || entry.name.endsWith('.json')))
    .map(({ name }) => name);
const soon = { timeout: 30_000, interval: 200 };

test.each([
  ['', []],
  [', with windows', ['--window', '1s']],
])('a run can be read while it goes, and after all of it is killed%s', async (_, flags) => {
  const user = app({
    'old.js': `${TRACER} lap('yesterday');`,
    'app.js': `${TRACER}
      const { isMainThread, Worker } = require('worker_threads');
      if (!isMainThread) lap('task');
      else {
        process.once('SIGWINCH', () => { lap('request', () => lap('query')); lap('request'); new Worker(__filename); });
        console.log('ready', process.pid);
      }
      setInterval(() => {}, 1000);`,
  });
  await user.cli(['run', '--', 'node', 'old.js']);
  const before = visibleFiles(user.path('timemory-output'));
  const run = user.start([BIN, 'run', ...flags, '--', 'node', 'app.js'], { detached: true });
  const [, pid] = await run.printed(/ready (\d+)/);
  const early = await user.cli(['report', 'timemory-output']);
  expect(early.stdout).toContain('yesterday');
  expect(early.stderr).toMatch(/has a run that is going, and has written no span yet. These figures are an earlier/);

  process.kill(Number(pid), 'SIGWINCH');
  const expected = { request: 2, 'request > query': 1, task: 1 };
  await expect.poll(() => user.laps(), soon).toEqual(expected);
  const live = await user.cli(['report', 'timemory-output']);
  expect(live.stderr).toMatch(/is still going\. These figures are from its last write, [\d.]+ s ago/);
  if (flags.length === 0) expect(visibleFiles(user.path('timemory-output'))).toEqual(before);

  process.kill(-run.child.pid, 'SIGKILL');
  await run.done;
  const after = await user.cli(['report', 'timemory-output']);
  expect(after.stderr).toMatch(/has ended without its final files/);
  expect(after.stdout).toContain('query');

  await user.cli(['run', '--', 'node', 'old.js']);
  expect(readdirSync(user.path('timemory-output/ranks'))).toEqual([expect.stringMatching(/^\w+\.0\.json$/)]);
  if (flags.length === 0) expect((await user.cli(['report', 'timemory-output'])).stderr).toBe('');
});

test('a run that is killed when it has written only windows is said to have been cut short', async () => {
  const user = app({
    'old.js': `${TRACER} lap('yesterday');`,
    'app.js': `${TRACER} lap('request');
      const { existsSync, readdirSync } = require('fs');
      const hasWindow = () => readdirSync('timemory-output/windows').some((name) => /^[^.].*json$/.test(name));
      setInterval(() => existsSync('timemory-output/windows') && hasWindow() && process.kill(0, 'SIGKILL'), 20);`,
  });
  await user.cli(['run', '--', 'node', 'old.js']);
  await user.start([BIN, 'run', '--window', '1s', '--', 'node', 'app.js'], { detached: true }).done;
  const { stdout, stderr } = await user.cli(['report', 'timemory-output']);
  expect(stdout).toContain('request');
  expect(stderr).toMatch(/has ended without its final files/);
});

test('a flush writes what a snapshot holds, and changes nothing', async () => {
  const record = async (flushes) => {
    const outputPath = scratch();
    const { processor, open, lap } = traced({ outputPath, maxNodes: 60, by: 'tenant', fileOutput: true });
    for (let i = 0; i < 120; i++) {
      const root = open(`route ${i % 50}`, undefined, i * 1e7).setAttribute('tenant', `t${i % 3}`);
      lap('query', root, i * 1e7, 1e6 + i);
      // More statements than a profile keeps under one path, and the first ones are not the slowest.
      const attributes = { 'db.system.name': 'postgresql', 'db.query.text': `select c${i % 24} from t` };
      lap('select', undefined, i * 1e7, i * 1e7 + 1e3 * i * i, { kind: 2, attributes });
      root.end(at(i * 1e7 + 2e6 + 1e4 * i));
      // It settles the traces so far. The next one then waits, as those with given starts do.
      processor.recorder.ledger.closeWindow();
      lap(`route ${i % 50}`, undefined, i * 1e7, 3e6);
      if (!flushes || i % 15 > 0) continue;
      await processor.forceFlush();
      expect((await timemory.readProfile(join(outputPath, 'profile.json'))).nodes()).toEqual(
        processor.snapshot().nodes(),
      );
    }
    const nodes = processor.snapshot().nodes();
    await processor.shutdown();
    return nodes.map((node) => ({ ...node, slowestTraceId: undefined }));
  };
  expect(await record(true)).toEqual(await record(false));
});

test('live writes of many paths change no figure, not even under a root that is renamed after them', async () => {
  const user = app({
    'app.js': `${TRACER}
      const { readProfile } = require('otel-timemory');
      const root = tracer.startSpan('GET');
      tracer.startSpan('early', {}, api.trace.setSpan(api.ROOT_CONTEXT, root)).end();
      let rounds = 0;
      const round = () => { for (let i = 0; i < 1500; i++) lap('route ' + i, () => lap('query')); rounds++; };
      const timer = setInterval(async () => {
        round();
        const nodes = await readProfile('timemory-output').then((profile) => profile.nodes(), () => undefined);
        if (!nodes) return;
        clearInterval(timer);
        const unequal = nodes.filter((node, i) => node.label === 'query' && node.laps !== nodes[i - 1].laps + nodes[i - 1].unfinished.laps);
        root.updateName('GET /late').end();
        console.log(JSON.stringify({ rounds, live: nodes.length, unequal: unequal.length }));
      }, 250);`,
  });
  const { stdout } = await user.cli(['run', '--', 'node', 'app.js']);
  const { rounds, ...live } = JSON.parse(stdout.split('\n')[0]);
  expect(live).toEqual({ live: 3002, unequal: 0 });
  const laps = await user.laps();
  expect(laps).toMatchObject({
    'GET /late': 1,
    'GET /late > early': 1,
    'route 0': rounds,
    'route 1499 > query': rounds,
  });
  expect(Object.keys(laps)).toHaveLength(3002);
});
