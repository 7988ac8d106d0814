import { once } from 'node:events';
import { appendFileSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { profileJson } from '../packages/formats/src/profile/index.ts';
import { CHROMIUM, drag, eventually, serve, usePages } from './support/page.mjs';
import { cli, scratch } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';
import { MS } from './support/reports.mjs';
import { filesOf, jsonLines } from './support/traces.mjs';

/** One request of a route, with a query under it. */
const traceOf = (trace, route, ms) =>
  jsonLines([
    { trace, id: 1, name: route, start: 0, end: ms * MS },
    { trace, id: 2, parent: 1, name: `query of ${route}`, start: 0, end: (ms * MS) / 2 },
  ]);

async function ask(url, options = {}) {
  const [response] = await once(request(url, options).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('answers only under its own name and secret, and serves no file', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'spans.jsonl'), traceOf(1, 'private-route', 10));
  const { url, child, done } = await serve(['spans.jsonl'], { cwd: folder });
  const { port, pathname } = new URL(url);
  for (const host of [`127.0.0.1:${port}`, 'localhost:8080']) {
    expect(await ask(url, { headers: { host } })).toMatchObject({
      status: 200,
      body: expect.stringContaining('private-route'),
    });
  }
  const refused = [
    ...['other.example', `localhost.other.example:${port}`, '127.0.0.1.other.example'].map((host) => [
      403,
      { path: `${pathname}data`, headers: { host } },
    ]),
    ...['/spans.jsonl', '/../spans.jsonl', '/data/..%2fspans.jsonl', `/${folder}/spans.jsonl`].map((path) => [
      404,
      { path: pathname + path.slice(1) },
    ]),
    ...['/', '/data', `${pathname.slice(0, -2)}x/data`, `${pathname.slice(0, -2)}/data`].map((path) => [403, { path }]),
    [405, { method: 'POST' }],
  ];
  for (const [status, options] of refused) {
    expect(await ask(url, options)).toMatchObject({ status, body: expect.not.stringContaining('private-route') });
  }
  const { headers, body } = await ask(`${url}data?time=nonsense`);
  expect(headers).not.toHaveProperty('access-control-allow-origin');
  expect(JSON.parse((await ask(`${url}data?have=${JSON.parse(body).version}`)).body)).not.toHaveProperty('page');

  expect(await cli(['serve', 'spans.jsonl', '--port', port], { cwd: folder })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`cannot listen on port ${port}`),
  });
  child.kill('SIGINT');
  expect(await done).toMatchObject({ status: 0, stderr: '' });
});

test('refuses an input that cannot be read, and reads standard input once', async () => {
  expect(await cli(['serve', 'missing.json'], { cwd: scratch() })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('missing.json'),
  });
  const { url } = await serve(['-'], { input: traceOf(1, 'piped', 10) });
  for (const route of ['', 'data', 'data?time=1-2']) expect((await ask(url + route)).body).toContain('query of piped');
});

describe.skipIf(!CHROMIUM)('the served page', () => {
  const { visit } = usePages();

  test("keeps the reader's place when data comes, and its data when the input or the server fails", async () => {
    const routes = Array.from({ length: 60 }, (_, i) => traceOf(i + 1, `route ${i}`, 200 - i)).join('');
    const [file] = filesOf(routes);
    utimesSync(file, new Date(), new Date(Date.now() - 7_200_000));
    const { url, child } = await serve([file]);
    const { page, faults, row, chosen, cells, names, frameAt } = await visit(url);
    expect(await page.locator('.status').textContent()).toBe('Data is 2.00 h old');
    await page.getByRole('treegrid').evaluate((table) => table.scrollTo(0, 26 * 30));
    await row('route 35').locator('.twisty').click();
    await row('query of route 35').dblclick();
    await page.getByRole('searchbox').focus();
    const place = async () => [
      await chosen(),
      await frameAt(0.5, 2),
      (await row('query of route 35').boundingBox()).y - (await page.getByRole('treegrid').boundingBox()).y,
      await page.evaluate(() => document.activeElement.type),
    ];
    const before = await place();

    appendFileSync(file, traceOf(100, 'a new and costly route', 199) + traceOf(101, 'route 35', 0.5));
    await eventually(() => cells('query of route 35')).toMatchObject({ Calls: '2' });
    expect(await place()).toEqual(before);
    expect(await page.locator('.status').textContent()).toMatch(/^Data is \d+ s old/);

    const shown = (await names()).slice(0, 10);
    writeFileSync(file, 'no trace at all');
    await eventually(() => page.getByRole('alert').allTextContents()).toEqual([expect.stringContaining('0.in')]);
    expect((await names()).slice(0, 10)).toEqual(shown);
    writeFileSync(file, routes);
    await eventually(() => cells('query of route 35')).toMatchObject({ Calls: '1' });
    expect(await page.getByRole('alert').count()).toBe(0);
    child.kill();
    await eventually(() => page.getByRole('alert').allTextContents()).toEqual([
      expect.stringContaining('does not answer'),
    ]);
    await page.goto('about:blank');
    expect(faults.splice(0).filter((fault) => !fault.includes('net::ERR_'))).toEqual([]);
  });

  test('has a time axis over the windows of all processes, which a link keeps', async () => {
    const folder = scratch();
    mkdirSync(join(folder, 'windows'));
    const stamp = (ms) => new Date(ms).toISOString().replace(/[-:.]/g, '');
    for (const [minute, ms] of Object.entries({ 0: 10, 1: 10, 2: 80, 3: 40, 9: 10 })) {
      for (const rank of [0, 1]) {
        const start = Date.UTC(2026, 0, 1, 12, minute) + 20 * rank;
        const profile = profileOf(
          { job: [ms * MS] },
          { sources: [{ run: 'abc', rank, start, end: start + 60_000, threads: 1 }] },
        );
        writeFileSync(
          join(folder, 'windows', `${stamp(start)}_${stamp(start + 60_000)}.abc.${rank}.${2 * minute + rank + 1}.json`),
          profileJson(profile),
        );
      }
    }
    const { page, cells } = await visit((await serve([folder])).url);
    expect(await cells('job')).toMatchObject({ Calls: '10', Total: '300 ms' });
    expect(await page.getByTitle('12:02:00 to').getAttribute('title')).toBe(
      '12:02:00 to 12:03:00: 2 requests, mean 80.0 ms',
    );
    expect(await page.getByTitle('12:04:00 to').getAttribute('title')).toBe('12:04:00 to 12:09:00: 0 requests');
    await drag(page.getByRole('slider', { name: 'Time windows' }), '12:03:00 to', '12:02:00 to');
    await eventually(() => cells('job')).toMatchObject({ Calls: '4', Total: '240 ms' });
    await page.reload();
    await eventually(() => cells('job')).toMatchObject({ Calls: '4' });
    await page.getByRole('button', { name: 'Clear the choice' }).click();
    await eventually(() => cells('job')).toMatchObject({ Calls: '10' });
    expect(await page.evaluate(() => document.activeElement.id)).toBe('time');

    // A time with no window, and one whose windows have been pruned since the axis was drawn, have no figures.
    const axis = page.getByRole('slider', { name: 'Time windows' });
    const isBlank = async () => {
      await eventually(() => page.locator('.title').textContent()).toContain('Nothing to show for the chosen time');
      expect(await cells('job')).toBeUndefined();
    };
    await drag(axis, '12:04:00 to', '12:04:00 to');
    await isBlank();
    await page.goBack();
    await eventually(() => cells('job')).toMatchObject({ Calls: '10' });
    await page.getByTitle('12:00:00 to').hover();
    await page.mouse.down();
    for (const name of readdirSync(join(folder, 'windows')).slice(0, 2)) rmSync(join(folder, 'windows', name));
    await page.mouse.up();
    await isBlank();
  });

  test('new data leaves the tooltip, a selection, a click and the trace that is being read', async () => {
    const [file] = filesOf(traceOf(1, 'route', 100));
    const { page, cells, frameAt, chosen } = await visit(`${(await serve([file])).url}#trace=any`);
    const isOffered = () => page.waitForResponse(async (response) => 'page' in (await response.json()));
    const trace = () => page.locator('.trace .waterfall').textContent();
    const read = await trace();
    await frameAt(0.5, 1);
    // It takes the first one's place among the kept traces.
    appendFileSync(file, traceOf(2, 'route', 110));
    await eventually(() => cells('route')).toMatchObject({ Calls: '2' });
    expect(await page.getByRole('tooltip').filter({ visible: true }).textContent()).toContain('2 calls');
    expect(await trace()).toBe(read);

    await page.locator('aside h2').selectText();
    const selected = await chosen();
    appendFileSync(file, traceOf(3, 'route', 110));
    await isOffered();
    await eventually(() => page.locator('.status').textContent()).toContain('Paused');
    expect(await page.evaluate(() => String(getSelection()))).toBe(selected);

    await page.getByRole('button', { name: 'Close' }).hover();
    await page.mouse.down();
    await page.evaluate(() => getSelection().empty());
    await isOffered();
    await page.mouse.up();
    expect(await page.locator('.trace').isVisible()).toBe(false);
    await eventually(() => cells('route')).toMatchObject({ Calls: '3' });
  });

  // It waits out the page's patience, so it is left to CI.
  test.runIf(process.env.REQUIRE_ALL)(
    'says so when the server stalls with its connection open, and recovers',
    async () => {
      const { url, child } = await serve(filesOf(traceOf(1, 'route', 100)));
      const { page } = await visit(url);
      const age = async () => Number(/(\d+) s old/.exec(await page.locator('.status').textContent())[1]);
      const before = await age();
      child.kill('SIGSTOP');
      await eventually(() => page.getByRole('alert').allTextContents()).toEqual([
        expect.stringContaining('does not answer'),
      ]);
      expect(await age()).toBeGreaterThanOrEqual(before + 5);
      child.kill('SIGCONT');
      await eventually(() => page.getByRole('alert').count()).toBe(0);
    },
  );
});
