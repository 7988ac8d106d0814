// The served page of a program that is running: restarts into one folder, and requests that hang.
import { describe, expect, test } from 'vitest';
import { app, TRACER } from './support/app.mjs';
import { CHROMIUM, eventually, serve, usePages } from './support/page.mjs';
import { BIN } from './support/processes.mjs';

/** Requests with given times: 25 ms of their own, and a query. They come in batches, so that any window has enough. */
const SERVICE = `${TRACER}
  const queryMs = Number(process.env.QUERY_MS);
  const attributes = { 'db.system.name': 'postgresql', 'db.query.text': 'select * from books where id = 1' };
  function request() {
    const now = Date.now() - 400;
    const root = tracer.startSpan('GET /books', { kind: 1, startTime: now });
    tracer.startSpan('query', { kind: 2, attributes, startTime: now }, api.trace.setSpan(api.ROOT_CONTEXT, root)).end(now + queryMs);
    root.end(now + queryMs + 25);
  }
  setInterval(() => { for (let i = 0; i < 10; i++) request(); }, 50);`;

const HANGING = `
  const http = require('node:http');
  const app = require('express')();
  const partner = http.createServer(() => {}).listen(0, '127.0.0.1');
  const get = (port, path) => fetch('http://127.0.0.1:' + port + path).catch(() => {});
  app.get('/orders/:id', () => get(partner.address().port, '/stock'));
  app.get('/board', (_, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write('\\n'));
  app.get('/quick', (_, response) => setTimeout(() => response.end(), 300));
  const server = app.listen(0, '127.0.0.1', () => console.log('port', server.address().port));`;

/** Cases that mostly wait for writes, which come every four seconds under `run`, are left to CI. */
const WAITS = Boolean(process.env.REQUIRE_ALL);
const REGISTER = ['--import', 'otel-timemory/register', 'main.js'];
const RUN = [BIN, 'run', '--', process.execPath, 'main.js'];

describe.skipIf(!CHROMIUM)('the served page', () => {
  const { visit } = usePages();

  test.each([
    ['register with windows', REGISTER, '1s', []],
    ...(WAITS
      ? [
          ['run', RUN, undefined, []],
          ['--last', RUN, '1s', ['--last', '5m']],
        ]
      : []),
  ])(
    'waits for a run, shows only the one after a restart, and compares the two: %s',
    async (_, args, window, flags) => {
      const user = app({ 'main.js': SERVICE });
      const { url } = await serve(['timemory-output', ...flags], { cwd: user.path() });
      const { page, cells } = await visit(url);
      const text = (part) => page.locator(part).textContent();
      expect(await text('.title')).toContain('Waiting for a run');
      async function start(QUERY_MS, TIMEMORY_REVISION) {
        const env = { QUERY_MS, TIMEMORY_REVISION, ...(window && { TIMEMORY_WINDOW: window }) };
        const run = user.start(args, { env, detached: true });
        await eventually(() => text('header')).toMatch(new RegExp(`revision ${TIMEMORY_REVISION}.*Running`));
        return run;
      }

      const first = await start('300', 'slow');
      expect(await text('.lead')).toContain('300 ms of its 325 ms');
      first.child.kill('SIGTERM');
      await first.done;
      if (window) await eventually(() => text('.status')).toMatch(/^Run of \S+ UTC\. Ended at \S+ $/);

      await start('8', 'fixed');
      await page.getByRole('searchbox').fill('query');
      expect(await cells('query')).toMatchObject({ p50: '8.00 ms', p99: '8.00 ms' });
      expect(await text('.lead')).not.toContain('query');
      const href = await page.getByRole('link', { name: 'Compare with the run before' }).getAttribute('href');
      if (window) {
        const marks = page.getByRole('group', { name: 'Runs' }).getByRole('button');
        expect(await marks.allTextContents()).toEqual(
          [/^slow, run at/, /^fixed, restart at/].map((it) => expect.stringMatching(it)),
        );
        await marks.first().click();
        await eventually(() => text('header')).toMatch(/revision slow.*Ended at/);
        expect(await cells('query')).toMatchObject({ p50: '300 ms', p99: '300 ms' });
      }
      await page.goto(url + href);
      expect(await text('.lead')).toMatch(/^Fixed.*bottleneck.*GET \/books went from 325 ms to 33.0 ms/);
    },
  );

  test('names a route that hangs and what it waits in, and no request that is in flight or streams', async () => {
    const user = app({ 'main.js': HANGING });
    const env = {
      TIMEMORY_WINDOW: '1s',
      TIMEMORY_INSTRUMENT: 'ON',
      OTEL_NODE_ENABLED_INSTRUMENTATIONS: 'http,express,undici',
    };
    const [, port] = await user.start(REGISTER, { env }).printed(/port (\d+)/);
    const get = (path) => fetch(`http://127.0.0.1:${port}${path}`).catch(() => {});
    for (const path of ['/board', '/orders/1', '/orders/2', '/orders/3']) get(path);
    await get('/quick');
    const { page, points } = await visit((await serve([user.path('timemory-output')])).url);
    const stuck = async () => (await points()).filter((point) => point.startsWith('Stuck: GET /'));
    await eventually(stuck).toEqual([
      expect.stringMatching(
        /GET \/orders\/:id has 3 requests still open after up to \S+ s, waiting in “GET 127.0.0.1:\d+\/stock”/,
      ),
    ]);
    expect(await page.locator('.bars .stuck').last().getAttribute('title')).toMatch(/\d stuck$/);
  });

  test.runIf(WAITS)('under run, open requests lie under their route, and are no warning', async () => {
    const user = app({ 'main.js': HANGING });
    const env = { TIMEMORY_INSTRUMENT: 'ON', OTEL_NODE_ENABLED_INSTRUMENTATIONS: 'http,express' };
    const [, port] = await user.start(RUN, { env, detached: true }).printed(/port (\d+)/);
    fetch(`http://127.0.0.1:${port}/board`).catch(() => {});
    const { page, names } = await visit((await serve([user.path('timemory-output')])).url);
    await eventually(names).toContain('GET /board');
    expect(await page.locator('.lead').isVisible()).toBe(false);
  });
});
