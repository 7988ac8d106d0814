import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { htmlComparison, htmlReport } from '../packages/formats/src/html/index.ts';
import { launchChromium } from './support/browser.mjs';
import { program, sharedData } from './support/outside.mjs';
import { cli, scratch } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';
import { HOSTILE_NAMES, hostileProfile, MS, placesProfile, profileFrom, shopProfile } from './support/reports.mjs';

const CHROMIUM = program('chromium');
const ZIPKIN = sharedData('traces/zipkin/smartthings-mobile-web-install.json');
const ROW = 22;
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

describe.skipIf(!CHROMIUM)('the HTML report', () => {
  let browser;
  let context;
  beforeAll(async () => {
    browser = await launchChromium(CHROMIUM);
    context = await browser.newContext({ viewport: { width: 1360, height: 860 } });
  });
  afterAll(() => browser?.close());

  /** Every test fails on a console message, an error or a request, unless it takes them out of `faults`. */
  async function open(html, fragment = '') {
    const file = join(scratch(), 'report.html');
    writeFileSync(file, html);
    const url = pathToFileURL(file).href;
    const page = await context.newPage();
    const faults = [];
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url + fragment);
    /** A place in the flame graph: a fraction of its width, and a row, where 0 is "all". */
    const at = async (x, row) => {
      const box = await page.locator('canvas').boundingBox();
      return [box.x + x * box.width, box.y + (row + 0.5) * ROW];
    };
    return {
      page,
      faults,
      at,
      names: () => page.locator('.body .label').allTextContents(),
      chosen: () => page.locator('aside h2').textContent(),
      cells: (name) => page.getByRole('row').filter({ hasText: name }).getByRole('gridcell').allTextContents(),
      figure: (term) => page.locator(`aside dt:text-is("${term}") + dd`).first().textContent(),
      async frameAt(x, row) {
        await page.mouse.move(...(await at(x, row)));
        return (await page.getByRole('tooltip').isVisible())
          ? page.locator('.tooltip strong').textContent()
          : undefined;
      },
      /** The red, green and blue near the top edge of a frame, clear of its text and its outline. */
      colorAt: (x, row) =>
        page.locator('canvas').evaluate(
          (canvas, [x, y]) => {
            const copy = new OffscreenCanvas(1, 1).getContext('2d');
            copy.drawImage(canvas, -Math.floor(x * canvas.width), -y);
            return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
          },
          [x, row * ROW + 3],
        ),
    };
  }

  test('opens on the path with the most self time, with pass-through spans left out', async () => {
    const { page, names, chosen, cells } = await open(htmlReport(shopProfile()));
    expect(await chosen()).toBe('price');
    expect(await names()).toEqual(['GET /users', 'handler', 'query', 'GET /cart', 'price', 'GET /health']);
    expect((await cells('query')).slice(0, 6)).toEqual(['query', 'web', '400', '40', '820 ms', '820 ms']);
    await page.getByLabel('Spans', { exact: true }).selectOption('Every span');
    expect(await names()).toContain('middleware');
    await page.getByLabel('View').selectOption('Bottom-up');
    expect((await names()).slice(0, 3)).toEqual(['price', 'query', 'handler']);
  });

  test('a click zooms and chooses the row; Back, the top frame and the button undo it', async () => {
    const { page, at, frameAt } = await open(htmlReport(shopProfile()));
    const zoomIn = async () => {
      expect(await frameAt(0.1, 1)).toBe('GET /users');
      await page.mouse.click(...(await at(0.8, 1)));
      expect(await frameAt(0.1, 1)).toBe('GET /cart');
    };
    await zoomIn();
    expect(await page.getByRole('row', { selected: true }).textContent()).toContain('GET /cart');
    await page.goBack();
    await eventually(() => frameAt(0.1, 1)).toBe('GET /users');
    await zoomIn();
    await page.mouse.click(...(await at(0.5, 0)));
    await zoomIn();
    await page.getByRole('button', { name: 'Reset zoom' }).click();
    expect(await frameAt(0.1, 1)).toBe('GET /users');
    await page.getByRole('row').filter({ hasText: 'GET /health' }).dblclick();
    expect(await frameAt(0.1, 1)).toBe('GET /health');
  });

  test('concurrent children stay inside their parent, and the page says by how much', async () => {
    const profile = profileOf({ fan: [[60 * MS, 0]], 'fan > call': [60 * MS, 60 * MS, 60 * MS], other: [40 * MS] });
    const { page, frameAt } = await open(htmlReport(profile), '#path=/fan');
    expect([await frameAt(0.59, 2), await frameAt(0.61, 2)]).toEqual(['call', undefined]);
    expect(await page.locator('aside').textContent()).toContain('add up to 180 ms, 3.0× its total');
    await page.getByLabel('View').selectOption('Top-down, summed');
    expect([await frameAt(0.8, 2), await frameAt(0.83, 2)]).toEqual(['call', undefined]);
  });

  test('where late children would be too narrow to see, the summed view comes first', async () => {
    const { frameAt } = await open(htmlReport(profileOf({ post: [MS], 'post > email': [90 * MS], get: [5 * MS] })));
    expect(await frameAt(0.5, 2)).toBe('email');
  });

  test('search narrows the table and greys the graph', async () => {
    const { page, names, chosen, colorAt } = await open(htmlReport(shopProfile()));
    const saturation = async (...place) => ((rgb) => Math.max(...rgb) - Math.min(...rgb))(await colorAt(...place));
    expect(await saturation(0.8, 2)).toBeGreaterThan(100);
    await page.keyboard.press('/');
    await page.keyboard.type('QUER');
    expect(await names()).toEqual(['GET /users', 'handler', 'query']);
    expect(await page.locator('output').textContent()).toBe('1 path');
    expect(await saturation(0.8, 2)).toBeLessThan(20);
    expect(await saturation(0.4, 3)).toBeGreaterThan(100);
    await page.keyboard.press('Enter');
    expect(await chosen()).toBe('query');
    await page.keyboard.type('?');
    expect(await page.getByRole('treegrid').textContent()).toContain('No path matches the search.');
    await page.keyboard.press('Escape');
    expect(await names()).toHaveLength(6);
  });

  test('a heading sorts siblings, and again reverses them', async () => {
    const { page, names } = await open(htmlReport(profileOf({ b: [4, 4], c: [3, 3, 3], a: [20] })));
    const sortBy = async (name) => {
      await page.getByRole('button', { name }).click();
      return (await names()).join('');
    };
    expect([await sortBy('Calls'), await sortBy('Calls'), await sortBy('Total')]).toEqual(['cba', 'abc', 'acb']);
    expect(await page.locator('[aria-sort=descending]').textContent()).toBe('Total');
    expect([await sortBy('Name'), await sortBy('Name')]).toEqual(['abc', 'cba']);
  });

  test('the keyboard moves through the table and the graph', async () => {
    const { page, names, chosen, frameAt } = await open(htmlReport(shopProfile()));
    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return chosen();
    };
    await page.getByRole('treegrid').focus();
    expect([await after('Home'), await after('ArrowDown'), await after('End')]).toEqual([
      'GET /users',
      'handler',
      'GET /health',
    ]);
    await after('Home', 'ArrowLeft');
    expect(await names()).not.toContain('handler');
    expect(await after('ArrowRight', 'ArrowRight', 'ArrowRight')).toBe('query');
    expect(await after('ArrowLeft')).toBe('handler');

    await page.keyboard.press('Shift+Tab');
    expect([await after('ArrowUp'), await after('ArrowRight'), await after('ArrowDown')]).toEqual([
      'GET /users',
      'GET /cart',
      'price',
    ]);
    expect(await page.locator('[aria-live]').textContent()).toMatch(/^price: 30 calls, total 1\.20 s/);
    await after('Enter');
    expect(await frameAt(0.1, 2)).toBe('price');
    await after('Backspace', 'Backspace');
    expect(await frameAt(0.1, 1)).toBe('GET /users');
  });

  test('the chosen path has its histogram, percentiles, errors and slowest trace', async () => {
    const html = htmlReport(shopProfile(), { traceUrl: 'https://traces.example/t/{traceId}' });
    const { page, figure } = await open(html);
    await page.getByRole('row').filter({ hasText: 'query' }).click();
    const bars = await page.locator('.histogram title').allTextContents();
    expect(bars.reduce((sum, text) => sum + Number.parseInt(text, 10), 0)).toBe(400);
    expect(Number.parseFloat(await figure('p50'))).toBeCloseTo(2, 1);
    expect([await figure('Min'), await figure('Max')]).toEqual(['100 µs', '4.00 ms']);
    expect(await page.getByRole('link').getAttribute('href')).toBe('https://traces.example/t/abc123');
    await page.getByRole('row').filter({ hasText: 'GET /cart' }).click();
    expect(await figure('Errors')).toBe('2 20.0%');
  });

  test('figures that the input lacks are shown as missing', async () => {
    const profile = profileOf({ stored: [MS, 3 * MS] });
    const { wall } = profile.tree.nodes[1];
    wall.sketch = undefined;
    wall.total.min = wall.total.max = Number.NaN;
    const { figure } = await open(htmlReport(profile));
    expect(await Promise.all(['p50', 'Min', 'Max', 'Mean'].map(figure))).toEqual(['-', '-', '-', '2.00 ms']);
  });

  test('switches for component, thread and rank', async () => {
    const { page, cells, names } = await open(htmlReport(placesProfile()));
    const totalAfter = async (label, value) => {
      await page.getByLabel(label).selectOption(value);
      return (await cells('job'))[3];
    };
    expect(await totalAfter('Rank', '0')).toBe('30.0 ms');
    expect(await totalAfter('Thread', '1')).toBe('20.0 ms');
    await totalAfter('Rank', '1');
    expect(await names()).toEqual([]);
    await totalAfter('Rank', '');
    expect(await totalAfter('Thread', '')).toBe('70.0 ms');
    expect(await totalAfter('Component', 'tokens')).toBe('700 tok');
  });

  test('the URL holds the state, and nonsense in it does no harm', async () => {
    const html = htmlReport(shopProfile());
    const { page, at, names, chosen, frameAt } = await open(html);
    await page.mouse.click(...(await at(0.8, 1)));
    await page.getByRole('button', { name: 'Name' }).click();
    await page.getByRole('button', { name: 'Dark' }).click();
    await page.getByRole('searchbox').fill('get');
    await eventually(() => page.url()).toContain('search=get');
    const before = await names();
    await page.reload();
    expect([await names(), await chosen(), await frameAt(0.1, 1)]).toEqual([before, 'GET /cart', 'GET /cart']);
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');

    const odd = await open(html, '#component=x&thread=9&view=%&sort=-&zoom=/no&path=%E0&theme=0');
    expect(await odd.chosen()).toBe('price');
  });

  test("follows the system's theme, and fits a phone", async () => {
    const { page } = await open(htmlReport(hostileProfile()));
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    await eventually(background).not.toBe(light);
    await page.setViewportSize({ width: 360, height: 700 });
    await eventually(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('hostile names stay text, and can be linked to', async () => {
    const { page, names, chosen } = await open(
      htmlReport(hostileProfile(), { traceUrl: 'https://t.example/{traceId}' }),
    );
    expect(await names()).toEqual(
      expect.arrayContaining([...HOSTILE_NAMES.slice(0, 6), 'two\\nlines', '\\u202eesrever']),
    );
    await page.getByRole('treegrid').focus();
    await page.keyboard.press('Home');
    for (const name of (await names()).slice(1)) {
      await page.keyboard.press('ArrowDown');
      expect(await chosen()).toBe(name);
    }
    expect(await page.getByRole('link').getAttribute('href')).toMatch(/^https:\/\/t\.example\/%3C%2Fscript%3E[^/<"]*$/);
    expect([await page.locator('img').count(), await page.title()]).toEqual([0, 'Profile - otel-timemory']);
  });

  test('the policy stops any other script', async () => {
    const { page, faults } = await open(
      htmlReport(shopProfile()).replace('<body>', '<body><script>document.title=1</script>'),
    );
    expect(await page.title()).toBe('Profile - otel-timemory');
    expect(faults.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
  });

  test('an empty profile, and the deepest one', async () => {
    const empty = await open(htmlReport(profileOf({})));
    expect(await empty.page.getByRole('treegrid').textContent()).toContain('There is nothing to show.');
    const path = Array.from({ length: 300 }, (_, i) => `f${i}`);
    const deep = await open(htmlReport(profileFrom([{ path, laps: [MS] }]), { all: true }));
    expect(await deep.chosen()).toBe('(other)');
    expect(await deep.names()).toContain('(other)');
    expect(await deep.page.locator('.notes').textContent()).toContain('1 span folded into (other)');
  });

  test.skipIf(!ZIPKIN)('the page that htmlOutput writes, of a real trace of 547 paths', async () => {
    const folder = scratch();
    await cli(['merge', ZIPKIN, '-o', folder, '--html-output']);
    const { page, figure, frameAt } = await open(readFileSync(join(folder, 'report.html'), 'utf8'));
    expect(await page.locator('.title').textContent()).toContain('957 spans on 547 paths');
    expect([await figure('Self'), await frameAt(0.5, 1)]).toEqual(['5.97 s 28.4%', 'get /login/tokenauth']);
  });

  test('a comparison is red for more and blue for less, with the verdicts', async () => {
    const change = (label, base, head, verdict) => ({
      path: ['root', label],
      base,
      head,
      verdict,
      significant: verdict !== '',
    });
    const { page, cells, chosen, names, colorAt, figure } = await open(
      htmlComparison({
        headline: `1 regression ${HOSTILE_NAMES[0]}`,
        notes: ['Not <b>interleaved</b>.'],
        metric: 'self time a root call',
        unit: 'ns',
        paths: [
          change('steady', 40 * MS, 40 * MS, ''),
          change('quicker', 30 * MS, 15 * MS, 'improvement'),
          { ...change('slower', 10 * MS, 20 * MS, 'regression'), interval: [0.8, Number.POSITIVE_INFINITY] },
          change('added', undefined, 6 * MS, 'new'),
          change('gone', 4 * MS, undefined, 'removed'),
        ],
      }),
    );
    const hueAt = async (x) =>
      (([red, , blue]) => (red > blue + 60 ? 'red' : blue > red + 60 ? 'blue' : 'grey'))(await colorAt(x, 2));
    expect(await Promise.all([0.2, 0.55, 0.8, 0.93, 0.98].map(hueAt))).toEqual(['grey', 'blue', 'red', 'red', 'blue']);
    expect(await names()).toEqual(['root', 'slower', 'added', 'quicker', 'gone', 'steady']);
    expect(await cells('slower')).toEqual(['slower', '10.0 ms', '20.0 ms', '+10.0 ms', '+100.0%', 'regression']);
    expect(await cells('added')).toEqual(['added', '-', '6.00 ms', '+6.00 ms', '-', 'new']);
    expect([await chosen(), await figure('Confidence interval')]).toEqual(['slower', '+80.0% to +∞']);
    expect(await page.locator('.caption').textContent()).toContain('more, not significant');
    expect(await page.locator('body').textContent()).toContain(`${HOSTILE_NAMES[0]}`);
    expect(await page.locator('img, b').count()).toBe(0);
  });
});
