// From each kind of finding to its evidence, and the waterfall that shows it.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { explain, FINDING_KINDS } from '../packages/core/src/findings/index.ts';
import { htmlReport } from '../packages/formats/src/html/index.ts';
import { app, setUp } from './support/app.mjs';
import { CHROMIUM, DESK, eventually, isInSight, PHONE, usePages } from './support/page.mjs';
import { HOSTILE_NAMES, MS } from './support/reports.mjs';
import { assemble } from './support/traces.mjs';

const FILE = `src/a b#${HOSTILE_NAMES[0].replaceAll('/', '')}.js`;
const query = (text, start, end, more) => ({
  ...{ name: 'query', kind: 2, start, end, ...more },
  attributes: {
    'db.system.name': 'postgresql',
    'db.query.text': text,
    'code.file.path': FILE,
    'code.line.number': 14,
    'code.function.name': HOSTILE_NAMES[0],
  },
});
const call = (path, start, end, status = 200) => ({
  ...{ name: 'GET', kind: 2, start, end, error: status >= 500 },
  attributes: {
    'http.request.method': 'GET',
    'url.full': `http://partner/${path}`,
    'server.address': 'partner',
    'http.response.status_code': status,
  },
});
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** By kind: a request's duration and its calls, and then the duration, the hatched time and the prediction of the typical one. */
const ROUTES = {
  repeated: [
    () => [42, ...times(10, (i) => query(`select * from a where id = ${i}`, 1 + 4 * i, 5 + 4 * i))],
    '42.0 ms',
    '40.0 ms',
    '6.00 ms',
  ],
  duplicate: [
    () => [32, ...times(3, (i) => query('select * from b where id = 1', 1 + 10 * i, 11 + 10 * i))],
    '32.0 ms',
    '30.0 ms',
    '12.0 ms',
  ],
  retry: [() => [80, call('stock', 0, 10, 503), call('stock', 70, 80)], '80.0 ms', '20.0 ms', '10.0 ms'],
  series: [() => [120, call('x', 0, 50), call('y', 50, 90), call('z', 90, 120)], '120 ms', '120 ms', '50.0 ms'],
  bottleneck: [() => [100, call('slow', 0, 100), call('beside', 0, 30)], '100 ms', '100 ms', '30.0 ms'],
  tail: [(i) => (i < 4 ? [205, query('select * from c', 1, 201)] : [5]), '205 ms', '200 ms', '5.00 ms'],
  segment: [
    (i) => (i < 10 ? [90, query('select * from d', 0, 88)] : [6, query('select * from d', 0, 4)]),
    '90.0 ms',
    '90.0 ms',
    '6.00 ms',
  ],
  // Of the slowest request of each band, that of 132 ms is nearest to the mean of 157 ms.
  gap: [(i) => [20 + 7 * i].flatMap((ms) => [ms, query('select * from e', ms - 5, ms)]), '132 ms', '127 ms', '5.00 ms'],
  background: [() => [5, query('insert into f values (1)', 1, 305)], '5.00 ms', '300 ms', undefined],
  errors: [(i) => [3, query('select * from g', 0, 2, { error: i < 10 })], '3.00 ms', '2.00 ms', undefined],
};

function plantedProfile() {
  const spans = Object.entries(ROUTES).flatMap(([kind, [make]], route) =>
    times(40, (i) => {
      const [end, ...calls] = make(i);
      const attributes = kind === 'segment' ? { tenant: i < 10 ? 'large' : 'small' } : {};
      const root = { name: `GET /${kind}`, kind: 1, start: 0, end, attributes, error: kind === 'errors' && i < 10 };
      return [root, ...calls].map((span, id) => ({
        ...{ ...span, trace: 100 * route + i + 1, id: id + 1, parent: id > 0 ? 1 : undefined },
        ...{ start: span.start * MS, end: span.end * MS },
      }));
    }).flat(),
  );
  return assemble(spans, { by: 'tenant' });
}

/** The kinds that only a running program shows. */
const LIVE = `${setUp({ cpu: true, htmlOutput: true })}
  const limit = require('limiter');
  const request = (name, body) => tracer.startActiveSpan(name, { kind: 1 }, async (span) => { await body(); span.end(); });
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  const render = (ms) => tracer.startActiveSpan('render', { kind: 2 }, async (span) => { await sleep(ms); span.end(); });
  function hashPassword() { const from = performance.now(); let sum = 0; do { for (let i = 0; i < 9000; i++) sum += i * i; } while (performance.now() - from < 60); return sum; }
  (async () => {
    for (let i = 0; i < 6; i++) {
      await Promise.all([request('GET /poster', () => limit(() => render(120))), request('GET /wait', async () => { await limit(() => render(1)); })]);
      await request('GET /blocking', () => require('framework')(() => hashPassword()));
    }
  })();`;
const LIBRARIES = {
  'node_modules/limiter/index.js': `
    const waiting = [];
    let isBusy = false;
    module.exports = async (work) => {
      if (isBusy) await new Promise((go) => waiting.push(go));
      isBusy = true;
      try { return await work(); } finally { isBusy = waiting.length > 0; waiting.shift()?.(); }
    };`,
  ...Object.fromEntries(
    ['framework', ...times(8, (i) => `layer${i}`)].map((name, i) => [
      `node_modules/${name}/index.js`,
      `const inner = ${i < 8 ? `require('layer${i}')` : '(next) => next()'}; module.exports = function ${name}(next) { return inner(next) + 1; };`,
    ]),
  ),
};

describe.skipIf(!CHROMIUM)('a finding in the page', () => {
  const { open } = usePages();
  let planted;
  beforeAll(() => {
    planted = plantedProfile();
  });

  /** Chooses a route's finding, which must stay in sight, and have each number of its sentences in its evidence. */
  async function follow(page, kind) {
    const finding = page.locator('.lead [aria-pressed]', { hasText: new RegExp(`^[^/]*GET /${kind}\\b`) });
    if ((await finding.count()) === 0) await page.getByRole('button', { name: 'Show all' }).click();
    await finding.first().click();
    const [chosen, evidence] = [
      page.locator('.full[aria-pressed=true]'),
      page.getByRole('region', { name: 'Evidence' }),
    ];
    const terms = (await evidence.locator('dd').allTextContents()).join(' ');
    const numbers = (await chosen.textContent())
      .replace(/“.*?”|\(.*?\)|\S+:\d+/g, '')
      .match(/[\d.]+ (?:ms|s)\b|\d+ of \d+|\d+(?= times)/g);
    for (const number of numbers) expect(terms, kind).toContain(number);
    for (const part of [chosen, evidence.locator('dd').first(), evidence.locator('.evident').first()]) {
      expect(await isInSight(part), `${kind} ${part}`).toBe(true);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    return evidence;
  }

  test('the profile has each kind that a trace file can show', () => {
    const found = explain(planted).findings.map(({ kind, root }) => `${kind} ${root[0].split(' ')[1]}`);
    expect(found.sort()).toEqual(
      Object.keys(ROUTES)
        .map((kind) => `${kind} /${kind}`)
        .sort(),
    );
    expect([...Object.keys(ROUTES), 'wait', 'blocking'].sort()).toEqual(FINDING_KINDS.toSorted());
  });

  test.each([DESK, PHONE])('opens its numbers, a typical request and its gain at $width px', async (viewport) => {
    const { page } = await open(htmlReport(planted), '', viewport);
    for (const [kind, [, duration, hatched, predicted]] of Object.entries(ROUTES)) {
      const evidence = await follow(page, kind);
      expect(await evidence.locator('.bar').textContent()).toContain(
        `It takes ${duration}. The finding is about the ${hatched} `,
      );
      expect(await evidence.locator('.prediction .figure').allTextContents(), kind).toEqual(
        predicted ? [predicted] : [],
      );
    }
  });

  test('a wait has its holder beside it, and a hold selects the function under the frames of libraries', async () => {
    const program = app({ 'main.js': LIVE, ...LIBRARIES });
    await program.node('main.js');
    const html = readFileSync(program.path('timemory-output/report.html'), 'utf8');
    for (const viewport of [PHONE, DESK]) {
      const { page, chosen, names, row } = await open(html, '', viewport);
      const evidence = await follow(page, 'wait');
      expect(await evidence.locator('.holder').first().textContent()).toMatch(/^Held byGET \/poster/);
      const [waited, held] = await Promise.all(
        ['.marked', '.held'].map((bar) => evidence.locator(bar).first().boundingBox()),
      );
      expect(Math.abs(waited.x + waited.width - held.x - held.width)).toBeLessThan(waited.width / 2);

      await follow(page, 'blocking');
      expect(await chosen()).toMatch(/^hashPassword \(main\.js:\d+\)$/);
      if (viewport === PHONE) continue;
      expect((await names()).filter((name) => /layer\d/.test(name))).toEqual([]);
      await page.getByLabel('Spans', { exact: true }).selectOption('Every span');
      await row('hashPassword').first().waitFor();
      expect((await names()).filter((name) => /layer\d/.test(name)).length).toBeGreaterThan(3);
    }
  });

  test("its line opens the reader's editor, and stays text", async () => {
    const { page } = await open(htmlReport(planted));
    const evidence = await follow(page, 'repeated');
    const link = evidence.locator('a.source');
    const escaped = `src/${encodeURIComponent(FILE.slice(4))}`;
    expect(await link.getAttribute('href')).toBe(
      page
        .url()
        .replace('file://', 'vscode://file')
        .replace(/report\.html.*/, `${escaped}:14`),
    );
    expect([await evidence.locator('.sources p').textContent(), await page.locator('img').count()]).toEqual([
      expect.stringContaining('<img'),
      0,
    ]);
    await evidence.getByText('Editor').click();
    await page.getByLabel('Open lines in').selectOption('Zed');
    await page.getByLabel('Folder that the program ran in').fill('C:\\my app\\');
    expect(await link.getAttribute('href')).toBe(`zed://file/C:/my%20app/${escaped}:14`);
    await page.reload();
    expect(await link.getAttribute('href')).toBe(`zed://file/C:/my%20app/${escaped}:14`);
    await page.evaluate(() => localStorage.clear());
  });

  test('its waterfall is zoomed and panned by mouse, keyboard and touch', async () => {
    const { page, chosen } = await open(htmlReport(planted));
    const evidence = await follow(page, 'series');
    const row = evidence.locator('#evidence-2');
    const track = await row.locator('.track').boundingBox();
    const at = (share) => [track.x + share * track.width, track.y + 5];
    /** The times at the two edges, from where the call of 50 to 90 ms is drawn. */
    const shown = async () => {
      const { x, width } = await row.locator('.span').boundingBox();
      return [0, 1].map((share) => Math.round(50 + (40 * (at(share)[0] - x)) / width) + 0);
    };
    expect(await shown()).toEqual([0, 120]);
    await page.mouse.move(...at(0.5));
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await eventually(shown).toEqual([30, 90]);
    await page.mouse.down();
    await page.mouse.move(...at(0.25), { steps: 3 });
    await page.mouse.up();
    expect([await shown(), await chosen()]).toEqual([[45, 105], 'GET /series']);
    await row.locator('.what').dblclick();
    expect([await shown(), await chosen()]).toEqual([[46, 94], 'GET partner']);

    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return shown();
    };
    expect([await after('0'), await after('+'), await after('ArrowRight'), await after('-')]).toEqual([
      [0, 120],
      [35, 95],
      [47, 107],
      [0, 120],
    ]);
    await after('ArrowDown');
    expect(await page.evaluate(() => document.activeElement.id)).toBe('evidence-3');

    const device = await page.context().newCDPSession(page);
    async function touch(...steps) {
      for (const [i, shares] of [...steps, []].entries()) {
        const touchPoints = shares.map(at).map(([x, y], id) => ({ x, y, id }));
        await device.send('Input.dispatchTouchEvent', {
          type: i === 0 ? 'touchStart' : shares.length > 0 ? 'touchMove' : 'touchEnd',
          touchPoints,
        });
      }
    }
    await touch([0.4, 0.6], [0.35, 0.65], [0.3, 0.7]);
    await eventually(shown).toEqual([30, 90]);
    await touch([0.5], [0.4], [0.25]);
    await eventually(shown).toEqual([45, 105]);
  });

  test('a search finds a call as the finding names it, and Back undoes one step at a time', async () => {
    const { page, names } = await open(htmlReport(planted));
    const search = page.getByRole('searchbox');
    for (const [text, found] of Object.entries({
      'GET partner/slow': ['GET /bottleneck', 'GET partner'],
      'GET /repeated > select * from a': ['GET /repeated', 'query'],
      '“select … from b where id = ?”': ['GET /duplicate', 'query'],
      'GET /gap > from a': [],
    })) {
      await search.fill(text);
      expect(await names(), text).toEqual(found);
    }
    await follow(page, 'tail');
    expect(await search.inputValue()).toBe('');
    await page.goBack();
    await eventually(() => search.inputValue()).toBe('GET /gap > from a');
    await page.goBack();
    await eventually(() => search.inputValue()).toBe('');
    await page.goBack();
    await page.waitForURL('about:blank');
  });

  test('the keyboard keeps its focus through the histogram and Close, and the selected row has room below it', async () => {
    const { page } = await open(htmlReport(planted), '#path=/GET /tail');
    const focused = () => page.evaluate(() => document.activeElement.id);
    await page.getByRole('button', { name: 'Show a trace' }).press('Enter');
    await page.getByRole('button', { name: 'Close' }).press('Enter');
    expect(await focused()).toBe('show-trace');
    await page.getByRole('slider').press('ArrowLeft');
    expect([await page.getByLabel('View').inputValue(), await focused()]).toEqual(['tail', 'latency']);

    await open(htmlReport(planted), '#path=/GET /errors');
    const [row, table] = await Promise.all(
      [page.getByRole('row', { selected: true }), page.getByRole('treegrid')].map((it) => it.boundingBox()),
    );
    expect(Math.min(DESK.height, table.y + table.height) - row.y).toBeGreaterThan(2.5 * row.height);
  });
});
