// What the page shows beyond the call tree: findings, critical time, slow requests, traces, details and functions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { formatCount, formatQuantity } from '../packages/core/src/index.ts';
import { htmlReport } from '../packages/formats/src/html/index.ts';
import { profileFromJson, profileJson } from '../packages/formats/src/profile/index.ts';
import { loadInputs } from '../packages/io/src/inputs/index.ts';
import { app, setUp } from './support/app.mjs';
import { sharedData } from './support/outside.mjs';
import { CHROMIUM, DESK, drag, eventually, isInSight, PHONE, usePages } from './support/page.mjs';
import { cli, ROOT } from './support/processes.mjs';
import { HOSTILE_NAMES, MS } from './support/reports.mjs';
import { assemble, captureBytes, filesOf, jsonLines, load, settingsFor } from './support/traces.mjs';

const SHOP = sharedData('shop/shop.otlp.jsonl.gz');
const SMARTTHINGS = sharedData('traces/zipkin/smartthings-mobile-web-install.json');
const jsonOf = (path) => JSON.parse(readFileSync(path, 'utf8'));
const time = (ns) => formatQuantity(ns, 'ns');
const TALL = { width: 1280, height: 5000 };

describe.skipIf(!CHROMIUM)('the HTML page', () => {
  const { open } = usePages();

  /** Every row, by its path. A search that finds every leaf opens them all. */
  async function everyRow(html, view, search) {
    const { page, rows } = await open(html, `#all=yes&view=${view}&search=${search}`, TALL);
    const levels = await page
      .locator('[aria-level]')
      .evaluateAll((all) => all.map(({ ariaLevel }) => Number(ariaLevel)));
    const path = [];
    return new Map(
      (await rows()).map((row, i) => {
        path.splice(levels[i] - 1, path.length, row.Name);
        return [path.join('|'), row];
      }),
    );
  }

  test('calls, totals and self times are those of the independent expected file', async () => {
    const { paths } = jsonOf(join(ROOT, 'test/data/otlp/frontend.expected.json'));
    const rows = await everyRow(
      htmlReport(await load([captureBytes('frontend.otlp.jsonl')], { label: '{name}' })),
      'tree',
      'frontend',
    );
    expect(rows.size).toBe(paths.length);
    for (const { path, count, sumNs, selfNs } of paths) {
      expect(rows.get(path.join('|')), path.join()).toMatchObject({
        Calls: formatCount(count),
        Total: time(sumNs),
        Self: time(selfNs),
      });
    }
  });

  test.skipIf(!SMARTTHINGS)("bottom-up, each name has the sum of the expected file's self times", async () => {
    const sums = new Map();
    for (const { path, selfNs } of jsonOf(`${SMARTTHINGS}.expected.json`).paths)
      sums.set(path.at(-1), (sums.get(path.at(-1)) ?? 0) + selfNs);
    const html = htmlReport(await loadInputs([SMARTTHINGS], settingsFor({ label: '{name}' })), { view: 'bottom-up' });
    const rows = await (await open(html)).rows();
    expect(rows.length).toBeGreaterThan(10);
    expect(rows.map(({ Self }) => Self)).toEqual(
      [...sums.values()]
        .sort((a, b) => b - a)
        .slice(0, rows.length)
        .map(time),
    );
  });

  describe.skipIf(!SHOP)('of the shop capture', () => {
    let html;
    beforeAll(async () => {
      html = htmlReport(await loadInputs([SHOP], settingsFor({ by: 'tenant.id' })));
    });

    test('critical times are those of the independent expected file', async () => {
      const expected = jsonOf(sharedData('critical/shop.json'));
      const rows = await everyRow(
        htmlReport(await loadInputs([SHOP], settingsFor({ label: '{name}' }))),
        'critical',
        'a',
      );
      expect(rows.size).toBe(expected.length);
      for (const { path, criticalNs } of expected)
        expect(rows.get(path.join('|'))?.Own, path.join()).toBe(time(criticalNs));
    });

    test.each([DESK, PHONE])('each kind of finding is named on the first screen at $width px', async (viewport) => {
      const { points } = await open(html, '', viewport);
      expect([...new Set((await points()).map((text) => text.split(':')[0]))].sort()).toEqual([
        'Background',
        'Bottleneck',
        'Calls in series',
        'Errors',
        'Gap',
        'Repeated calls',
        'Slow segment',
        'Slow tail',
        'Wait',
      ]);
    });

    test('choosing a finding shows its evidence', async () => {
      const { page, chosen, figure } = await open(html);
      const choose = (title, root) =>
        page.locator('.lead [aria-pressed]', { hasText: title }).filter({ hasText: root }).first().click();
      const marked = page.locator('.evidence .evident');

      await choose('Wait', '/reports');
      // In a burst of ten on a pool of two, eight wait. Over all requests that is 128 ms.
      expect(await page.locator('.evidence').textContent()).toMatch(
        /193 ms.*40 of 50.*160 ms.*It takes 252 ms\. .* 187 ms/,
      );

      await choose('Repeated calls', '/users/:id/orders');
      expect(await marked.count()).toBeGreaterThanOrEqual(20);
      expect(await page.locator('aside .listing').textContent()).toMatch(/select .* from "\w+" where/);

      await choose('Bottleneck', '/home');
      expect(await page.getByLabel('View').inputValue()).toBe('critical');
      expect(await page.locator('aside').textContent()).toContain('/recs');

      await choose('Slow tail', '/products/:id');
      expect(await page.locator('.groups').textContent()).toContain('Chosen 8 requests');
      expect(await page.locator('.evidence').textContent()).toContain('pg_sleep');

      await choose('Background', '/signup');
      expect([await figure('Not waited for'), await isInSight(marked.first())]).toEqual(['25 calls', true]);
      // The view before was sorted by another column.
      const selected = page.locator('[role=treegrid] [aria-selected=true]');
      expect(await selected.evaluate((row) => row.closest('[role=treegrid]').scrollTop)).toBeGreaterThan(0);

      await choose('Errors', '/pay');
      expect(await page.locator('.evidence .bad').count()).toBeGreaterThan(0);
      const last = await chosen();
      await page.goBack();
      await eventually(() => figure('Not waited for')).toBe('25 calls');
      expect(await chosen()).not.toBe(last);
    });
  });

  /** 90 requests of 10 ms, 6 of 50 ms that also retry, and 4 of 200 ms that also miss the cache. Each sends a mail later. */
  function threeSpeeds(statement = 'select * from users where id = 7') {
    const spans = Array.from({ length: 100 }, (_, i) => {
      const [extra, ms] = i < 4 ? ['miss', 190] : i < 10 ? ['retry', 40] : [undefined, 0];
      const span = (id, name, start, end, more) => ({
        trace: i + 1,
        id,
        parent: id > 1 ? 1 : undefined,
        name,
        start: start * MS,
        end: end * MS,
        ...more,
      });
      const attributes = { 'db.system.name': 'postgresql', 'db.query.text': statement };
      return [
        span(1, 'GET /user', 0, 10 + ms, { kind: 1 }),
        span(2, 'query', 1, 9, { kind: 2, attributes }),
        ...(extra ? [span(3, extra, 9, 9 + ms)] : []),
        span(4, 'mail', 10 + ms, 310 + ms),
      ];
    });
    return assemble(spans.flat());
  }

  test('dragging over the latency histogram compares those requests with typical ones, and draws one', async () => {
    const { page, cells, colorAt } = await open(htmlReport(threeSpeeds(), { view: 'tree' }), '#path=/GET /user');
    await drag(page.getByRole('slider'), /^6 requests/, /^6 requests/);
    expect(await cells('GET /user')).toMatchObject({ Chosen: '50.0 ms', Typical: '10.0 ms' });
    expect(await cells('retry')).toMatchObject({
      Chosen: '40.0 ms',
      Typical: '0',
      'Calls, chosen': '1',
      'Calls, typical': '0',
    });
    const [red, , blue] = await colorAt(0.4, 2);
    expect(red - blue).toBeGreaterThan(70);
    const lines = () =>
      page
        .locator('button.line')
        .evaluateAll((all) =>
          all.map((line) => [
            line.querySelector('.label').textContent,
            line.querySelector('.figure').textContent,
            line.querySelectorAll('.critical').length,
          ]),
        );
    expect(await lines()).toEqual([
      ['GET /user', '50.0 ms', 2],
      ['query', '8.00 ms', 1],
      ['retry', '40.0 ms', 1],
      ['mail', '300 ms', 0],
    ]);
    const [track, bar] = await Promise.all(
      ['.track', '.span'].map((part) => page.locator(`#span-3 ${part}`).boundingBox()),
    );
    expect((bar.x - track.x) / track.width).toBeCloseTo(50 / 350, 2);

    await drag(page.getByRole('slider'), /^6 requests/, /^4 requests/);
    expect(await cells('miss')).toMatchObject({ Chosen: '76.0 ms', 'Calls, chosen': '0.4' });
    expect((await lines())[0][1]).toBe('200 ms');
    await page.getByRole('slider').press('ArrowLeft');
    expect(await page.locator('.groups').textContent()).toMatch(/Chosen 90 requests.*overlap/);
    await eventually(() => page.url()).toContain('range=');
    await page.reload();
    expect(await cells('GET /user')).toMatchObject({ Chosen: '10.0 ms' });
  });

  test('the critical view leaves out what nothing waited for, and a path lists its statements', async () => {
    const { page, row, cells, frameAt } = await open(htmlReport(threeSpeeds(), { view: 'critical' }));
    expect(await cells('mail')).toMatchObject({ Critical: 'after', Waited: '0', Total: '30.0 s' });
    expect(await cells('query')).toMatchObject({ Critical: '40.0%', Waited: '800 ms', 'Per request': '8.00 ms' });
    expect([await frameAt(0.39, 2), await frameAt(0.41, 2), await frameAt(0.95, 2)]).toEqual([
      'query',
      'miss',
      undefined,
    ]);
    await row('query').click();
    expect(await page.locator('aside .listing li > *').allTextContents()).toEqual([
      'select * from users where id = ?',
      '100 calls, 800 ms, 800 ms own critical',
    ]);
  });

  test('--slow-from chooses the slow requests of a page', async () => {
    const [file] = filesOf(profileJson(threeSpeeds()));
    const { stdout } = await cli(['report', file, '-f', 'html', '--view', 'tail', '--slow-from', '50ms']);
    expect(await (await open(stdout)).page.locator('.groups').textContent()).toContain('Chosen 10 requests');
  });

  test('a run of spans that take no time is one row, in the page and in the terminal', async () => {
    const spans = [
      { id: 1, name: 'GET /', start: 0, end: 20 * MS },
      ...Array.from({ length: 30 }, (_, i) => ({
        id: i + 2,
        parent: i % 2 ? i + 1 : 1,
        name: `middleware ${i}`,
        start: (i >> 1) * 2e4,
        end: (i >> 1) * 2e4 + 1e4,
      })),
      { id: 40, parent: 1, name: 'query', start: MS, end: 19 * MS },
    ];
    const [file] = filesOf(jsonLines(spans.map((span) => ({ ...span, trace: 1 }))));
    const report = async (...flags) => (await cli(['report', file, ...flags])).stdout;
    expect(await report('--view', 'trace')).toMatch(/\n … 30 spans: middle.* 150 µs\n query /);
    expect((await report('--view', 'trace', '--all')).match(/middleware/g)).toHaveLength(30);
    const { page } = await open(await report('-f', 'html'), '#trace=any');
    expect(await page.locator('button.line').count()).toBe(3);
    await page.locator('button.line', { hasText: '30 spans' }).click();
    expect(await page.locator('button.line').count()).toBe(32);
  });

  test('bottom-up, the time after the root counts a recursive span once', async () => {
    const nested = [1, 2, 3].map((id) => ({
      trace: 1,
      id,
      parent: id - 1 || undefined,
      name: id > 1 ? 'step' : 'root',
      start: 0,
      end: (id > 1 ? 110 : 10) * MS,
    }));
    const { figure } = await open(htmlReport(assemble(nested), { view: 'bottom-up' }), '#path=^step');
    expect([await figure('Total'), await figure('After the root')]).toEqual(['110 ms', '100 ms']);
  });

  test('a focus keeps the slow requests and the traces of its root', async () => {
    const { page, cells } = await open(htmlReport(threeSpeeds(), { focus: ['miss'], view: 'tail' }));
    expect(await cells('miss')).toMatchObject({ Chosen: '190 ms' });
    expect(await page.locator('button.line').count()).toBe(4);
  });

  test('hostile statements stay text, and nonsense in the URL does no harm', async () => {
    const html = htmlReport(threeSpeeds(`select "${HOSTILE_NAMES[0].replaceAll('"', '')}\u202e" from t`));
    const { page } = await open(html, '#view=tail&root=x&range=9-1&trace=%3Cb%3E&time=2&path=/GET /user > query');
    for (const part of ['aside', '.trace'])
      expect(await page.locator(part).textContent()).toMatch(/<img src=x.*\\u202e/);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('a profile of the first release has its tree, and no figure that it lacks', async () => {
    const profile = profileFromJson(readFileSync(join(ROOT, 'test/data/formats/1.json'), 'utf8'));
    const { page, rows } = await open(htmlReport(profile), '#view=critical&trace=any');
    expect(await page.getByLabel('View').locator('option').allTextContents()).toEqual([
      'Top-down',
      'Top-down, summed',
      'Bottom-up',
    ]);
    expect((await rows())[0]).toMatchObject({ Total: expect.stringMatching(/\d/) });
    expect((await rows())[0]).not.toHaveProperty('Critical');
    expect(await page.locator('.remarks').textContent()).toContain('version 0.1');
    expect(await page.locator('aside').textContent()).not.toMatch(/Waited|NaN|Slow against/);
  });

  test('with cpu the graph goes on into functions, and the blocking finding leads to its function', async () => {
    const program = app({
      'main.js': `${setUp({ cpu: true, htmlOutput: true })}
      const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
      const job = (name, body) => tracer.startActiveSpan(name, async (span) => { await body(); span.end(); });
      function hashPassword() { const from = performance.now(); let sum = 0; do { for (let i = 0; i < 9000; i++) sum += i * i; } while (performance.now() - from < 60); return sum; }
      (async () => {
        for (let i = 0; i < 8; i++) {
          const others = [1, 2, 3].map(() => job('GET /home', () => job('get', () => sleep(5))));
          await Promise.all([...others, job('POST /login', async () => { await sleep(1); lap('hash', hashPassword); })]);
        }
      })();`,
    });
    await program.node('main.js');
    const { page, row, points, figure, chosen } = await open(
      readFileSync(program.path('timemory-output/report.html'), 'utf8'),
    );
    expect(await points()).toContainEqual(expect.stringMatching(/^Blocking: .*POST \/login/));
    await page.getByRole('searchbox').fill('POST /login > hashPassword');
    await row('hashPassword').first().click();
    expect([await page.getByLabel('View').inputValue(), await figure('Source')]).toEqual([
      'tree',
      expect.stringMatching(/^main\.js:\d+$/),
    ]);
    // Node may call it from more than one stack, depending on which timers are due together.
    let sampledMs = 0;
    for (const each of await row('hashPassword').all()) {
      await each.click();
      sampledMs += Number.parseFloat(await figure('Sampled time'));
    }
    expect(sampledMs).toBeGreaterThan(240);
    await page.getByRole('button', { name: 'Blocking' }).click();
    expect([await page.getByLabel('View').inputValue(), await chosen()]).toEqual([
      'functions',
      expect.stringMatching(/^hashPassword/),
    ]);
    await row('POST /login').click();
    expect(await page.locator('aside').textContent()).toMatch(/here and below.*hashPassword/);
  });
});
