import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { app, TRACER } from './support/app.mjs';
import { byPath } from './support/profiles.mjs';

const SAVE = ['run', '--save-traces'];
const unwrapped = (text) => text.replace(/\s+/g, ' ');
const tracePaths = (user) =>
  readdirSync(user.path('timemory-output/traces')).map((name) => user.path('timemory-output/traces', name));

/** A request that goes on in a child process, and in a worker that is ended without notice. */
const FAMILY = `${TRACER}
  const { isMainThread, parentPort, Worker, workerData } = require('worker_threads');
  const under = (carrier, body) => api.context.with(api.propagation.extract(api.ROOT_CONTEXT, carrier), body);
  if (!isMainThread) {
    under(workerData, () => lap('task'));
    parentPort.postMessage('done');
    setInterval(() => {}, 1000);
  } else if (process.argv[2]) {
    under(JSON.parse(process.argv[2]), () => lap('served', (span) => span.setAttribute('tenant.id', 'acme')));
  } else {
    tracer.startActiveSpan('request', (span) => {
      const carrier = {};
      api.propagation.inject(api.context.active(), carrier);
      require('child_process').execFileSync(process.execPath, [__filename, JSON.stringify(carrier)]);
      const worker = new Worker(__filename, { workerData: carrier });
      worker.on('message', () => worker.terminate().then(() => span.end()));
    });
    tracer.startActiveSpan('never ends', () => lap('poll'));
  }`;

test('gives one tree through processes and threads, and answers new questions without a new recording', async () => {
  const user = app({ 'app.js': FAMILY });
  const plain = await user.cli(['run', '--', 'node', 'app.js']);
  expect(unwrapped(plain.stderr)).toContain('--save-traces joins them');

  const env = { OTEL_RESOURCE_ATTRIBUTES: 'host.name=secret,service.version=3', OTEL_SERVICE_NAME: 'shop' };
  const { stdout, stderr } = await user.cli([...SAVE, '--dart-output', '--revision', 'r1', '--', 'node', 'app.js'], {
    env,
  });
  const tree = { request: 1, 'request > served': 1, 'request > task': 1, 'never ends': 0, 'never ends > poll': 1 };
  expect(await user.laps(), stderr).toEqual(tree);
  expect(unwrapped(stderr)).toMatch(/1 span unfinished.*The spans are in timemory-output\/traces/);
  expect(stderr).not.toContain('orphan');
  expect(stdout).toContain('profile.json');
  expect(stdout).not.toContain('traces');

  const [path, ...others] = tracePaths(user);
  expect([path.endsWith('.jsonl'), others, statSync(path).mode & 0o777]).toEqual([true, [], 0o600]);
  const { resource } = JSON.parse(readFileSync(path, 'utf8').trim().split('\n')[0]).resourceSpans[0];
  expect(resource.attributes.map(({ key, value }) => `${key}=${value.stringValue}`).sort()).toEqual([
    'service.name=shop',
    'service.version=3',
    'vcs.ref.head.revision=r1',
  ]);

  const folded = async (...words) => (await user.cli(['report', ...words, '-f', 'folded'])).stdout;
  expect(await folded('timemory-output', '--by', 'tenant.id')).toContain('request [tenant.id=acme];served');
  expect(await folded('timemory-output', '--label', '{service} {name}')).toContain('shop request;shop task');
  await user.cli(['merge', 'timemory-output', 'timemory-output', '--hide', 'task', '-o', 'hidden']);
  expect(await user.laps('hidden')).toEqual({ ...tree, 'request > task': undefined });

  // The next run removes them, and nothing else.
  copyFileSync(path, user.path('timemory-output/traces/kept.jsonl'));
  await user.cli(['run', '--', 'node', 'app.js']);
  expect(readdirSync(user.path('timemory-output/traces'))).toEqual(['kept.jsonl']);
});

test('the saved spans have exact starts, so they give the self times of the live profile', async () => {
  const user = app({
    'app.js': `${TRACER}
      const spin = () => { for (const until = performance.now() + 0.05; performance.now() < until; ); };
      for (let i = 0; i < 300; i++) {
        lap('root', () => {
          for (const name of ['a', 'b', 'c']) lap(name, spin);
          const at = Date.now();
          tracer.startSpan('given', { startTime: at }).end(at);
        });
      }`,
  });
  await user.cli([...SAVE, '--', 'node', 'app.js']);
  const [live] = readdirSync(user.path('timemory-output/ranks'));
  const figures = async (path) =>
    byPath(await user.profile(path), ({ laps, self }) => [laps, self.sum, self.min, self.max]);
  expect(JSON.parse(readFileSync(user.path('timemory-output/profile.json'), 'utf8')).rules.selfTime).toBe('all');
  expect(await figures('timemory-output')).toEqual(await figures(`timemory-output/ranks/${live}`));
});

test.each([
  ['past the limit', ['--max-traces', '1'], 'reached their limit of 1.00 MB'],
  ['with a component that spans do not hold', ['--components', 'wall_clock,cpu_clock'], 'do not hold cpu_clock'],
])('%s, the figures are the live ones, with a note', async (_, flags, note) => {
  const user = app({ 'app.js': `${TRACER} for (let i = 0; i < 6000; i++) lap('a');` });
  const { stderr } = await user.cli([...SAVE, ...flags, '--', 'node', 'app.js']);
  expect(unwrapped(stderr)).toContain(note);
  expect(await user.laps()).toEqual({ a: 6000 });
  if (flags[0] !== '--max-traces') return;
  expect(statSync(tracePaths(user)[0]).size).toBeLessThanOrEqual(1e6);
  expect((await user.cli(['report', 'timemory-output', '--by', 'x'])).stderr).toMatch(
    /spans that were saved, of 6,000/,
  );
});

test("a file of the user's in the place of traces/ stops nothing", async () => {
  const user = app({ 'app.js': `${TRACER} lap('a');`, 'timemory-output/traces': '' });
  writeFileSync(user.path('timemory-output/traces'), 'mine');
  const { status, stderr } = await user.cli([...SAVE, '--', 'node', 'app.js']);
  expect([status, await user.laps(), readFileSync(user.path('timemory-output/traces'), 'utf8')]).toEqual([
    0,
    { a: 1 },
    'mine',
  ]);
  expect(unwrapped(stderr)).toContain('1 span could not be saved');
});
