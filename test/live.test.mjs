import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { app, TRACER } from './support/app.mjs';
import { BIN } from './support/processes.mjs';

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
        const unequal = nodes.filter((node, i) => node.label === 'query' && node.laps !== nodes[i - 1].laps);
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
