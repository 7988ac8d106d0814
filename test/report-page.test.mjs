import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { htmlReport } from '../packages/formats/src/html/index.ts';
import { sharedData } from './support/outside.mjs';
import { CHROMIUM, eventually, isInSight, PHONE, usePages } from './support/page.mjs';
import { cli, scratch } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';
import { HOSTILE_NAMES, hostileProfile, MS, placesProfile, profileFrom, shopProfile } from './support/reports.mjs';

const ZIPKIN = sharedData('traces/zipkin/smartthings-mobile-web-install.json');

describe.skipIf(!CHROMIUM)('the HTML report', () => {
  const { open, visit } = usePages();

  test('opens on the path with the most self time, with pass-through spans left out', async () => {
    const { page, names, chosen, cells } = await open(htmlReport(shopProfile()));
    expect(await chosen()).toBe('price');
    expect(await names()).toEqual(['GET /users', 'handler', 'query', 'GET /cart', 'price', 'GET /health']);
    expect(await cells('query')).toMatchObject({ Service: 'web', Calls: '400', 'Per root': '40', Self: '820 ms' });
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
    expect(await figure('Errors')).toBe('2 20.0% of its calls');
  });

  test('figures that the input lacks are shown as missing', async () => {
    const profile = profileOf({ stored: [MS, 3 * MS] });
    const { wall } = profile.tree.nodes[1];
    wall.sketch = undefined;
    wall.total.min = wall.total.max = Number.NaN;
    const { figure } = await open(htmlReport(profile));
    expect(await Promise.all(['p50', 'Min', 'Max', 'Mean'].map(figure))).toEqual(['-', '-', '-', '2.00 ms']);
  });

  test('switches for component, thread and process', async () => {
    const { page, cells, names } = await open(htmlReport(placesProfile()));
    const totalAfter = async (label, value) => {
      await page.getByLabel(label).selectOption(value);
      return (await cells('job'))?.Total;
    };
    expect(await totalAfter('Process', '0')).toBe('30.0 ms');
    expect(await totalAfter('Thread', '1')).toBe('20.0 ms');
    await totalAfter('Process', '1');
    expect(await names()).toEqual([]);
    await totalAfter('Process', '');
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
    expect([await figure('Self'), await frameAt(0.5, 1)]).toEqual([
      '5.97 s 28.4% of all self time',
      'get /login/tokenauth',
    ]);
  });

  test('bottom-up, a caller says whose figures it has', async () => {
    const { page, row, chosen, figure } = await open(htmlReport(shopProfile(), { view: 'bottom-up' }));
    await row('query').locator('.twisty').click();
    await row('handler').first().click();
    expect([await chosen(), await figure('Calls')]).toEqual(['query, when called from handler', '400']);
    await page.getByLabel('View').selectOption('Top-down');
    expect(await chosen()).toBe('query');
  });

  test('a link shows a deep zoom, and the rows that were opened and closed', async () => {
    const chain = Array.from({ length: 60 }, (_, i) => `f${i}`);
    const rows = chain.map((_, i) => ({ path: chain.slice(0, i + 1), laps: [[(60 - i) * MS, MS]] }));
    const zoom = `#zoom=/${chain.slice(0, 31).join(' > ')}`;
    const deep = await open(htmlReport(profileFrom(rows), { all: true }), zoom);
    expect([await deep.frameAt(0.5, 1), await deep.frameAt(0.5, 2)]).toEqual(['f30', 'f31']);
    expect(await isInSight(deep.page.getByRole('row', { selected: true }))).toBe(true);

    const laps = { a: [[900, 400]], 'a > b': [500], c: [[9, 4]], 'c > d': [5], e: [[8, 4]], 'e > f': [4] };
    const { page, row, names } = await open(htmlReport(profileOf(laps)));
    for (const name of ['a', 'c'])
      await row(new RegExp(`^${name}`))
        .locator('.twisty')
        .click();
    expect(await names()).toEqual(['a', 'c', 'd', 'e']);
    await eventually(() => page.url()).toContain('open=');
    expect(await (await visit(page.url())).names()).toEqual(['a', 'c', 'd', 'e']);
  });

  test('search, Down and Enter zoom to a match', async () => {
    const { page, frameAt, chosen } = await open(htmlReport(shopProfile()));
    await page.getByRole('searchbox').fill('health');
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    expect([await chosen(), await frameAt(0.5, 1)]).toEqual(['GET /health', 'GET /health']);
  });

  test('search finds and counts services, whole paths and pass-through spans', async () => {
    const { page } = await open(htmlReport(shopProfile()));
    const found = async (search) => {
      await page.getByRole('searchbox').fill(search);
      return [await page.locator('output').textContent(), ...(await page.locator('mark').allTextContents())];
    };
    expect(await found('pricing')).toEqual(['1 path', 'price']);
    expect(await found('GET /users > router > middleware > handler > query')).toEqual(['1 path', 'query']);
    expect(await found('users › … › handler')).toEqual(['1 path', 'handler']);
    expect(await found('cart > query')).toEqual(['0 paths']);
    expect(await found('middlew')).toEqual(['1 path', 'middleware']);
    expect((await found('web'))[0]).toBe('7 paths');
  });

  test('a focus keeps the calls per root call, and leaves other paths out of the file', async () => {
    const html = htmlReport(shopProfile(), { focus: ['query'] });
    expect(html).not.toContain('GET /cart');
    expect(await (await open(html)).cells('query')).toMatchObject({ Calls: '400', 'Per root': '40' });
  });

  test.each([1000, 1230, PHONE.width])('at %i px every figure can be reached, and the end of a name', async (width) => {
    const long = `${'a long beginning that all share '.repeat(4)}/orders`;
    const profile = profileFrom([
      { path: ['root'], laps: [[9 * MS, MS]], services: ['web'], errors: 1 },
      { path: ['root', long], laps: [8 * MS], services: ['db'] },
    ]);
    const { page, row } = await open(htmlReport(profile), '', { ...PHONE, width });
    await row(long).dblclick();
    const end = row(long).locator('.label > :last-child');
    expect(await end.textContent()).toMatch(/\/orders$/);
    for (const shown of [end, page.getByRole('button', { name: 'Reset zoom' }), page.locator('aside dd').first()]) {
      expect(await isInSight(shown)).toBe(true);
    }
    const cells = await row(long).getByRole('gridcell').all();
    expect(cells.length).toBeGreaterThanOrEqual(9);
    for (const cell of cells) {
      await cell.evaluate((element) => element.scrollIntoView({ block: 'nearest', inline: 'end' }));
      expect([await isInSight(cell), await isInSight(end)]).toEqual([true, true]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  test('colours, selection, theme and sort stay through a switch of view or thread, and Back', async () => {
    const service = (i, thread) => ({ path: [`call ${i}`], laps: [(i + 1) * MS], services: [`s${i}`], thread });
    const rows = [
      ...Array.from({ length: 12 }, (_, i) => service(i, 0)),
      service(0, 1),
      { ...service(1, 1), laps: [MS / 2] },
    ];
    const { page, row, chosen } = await open(htmlReport(profileFrom(rows, { byThread: true })));
    const hues = (swatches) =>
      swatches.evaluateAll((all) => all.map(({ style }) => /oklch.* (\d+)\)/.exec(style.background)?.[1]));
    const all = await hues(page.locator('.body .swatch'));
    expect(new Set(all.filter(Boolean)).size).toBe(12);
    const first = row('call 0');
    await first.dblclick();
    await page.getByRole('button', { name: 'Dark' }).click();
    await page.getByRole('button', { name: 'Name' }).click();
    const look = async () => [
      await chosen(),
      await hues(first.locator('.swatch')),
      await page.locator('html').getAttribute('data-theme'),
      await page.locator('[aria-sort]').textContent(),
    ];
    const before = await look();
    await page.goBack();
    await eventually(() => page.getByRole('button', { name: 'Reset zoom' }).isDisabled()).toBe(true);
    expect(await look()).toEqual(before);
    for (const [name, value] of [
      ['Thread', '1'],
      ['View', 'bottom-up'],
      ['View', 'tree'],
    ]) {
      await page.getByLabel(name).selectOption(value);
      expect(await look()).toEqual(before);
    }
  });

  test('a fall in memory sorts by its size', async () => {
    const heap = { id: 'heap_used', label: 'heap', kind: 'change', description: '', unit: 'bytes' };
    const rows = Object.entries({ small: 10, freed: -900, large: 500 }).map(([name, bytes]) => ({
      path: [name],
      others: { heap_used: [bytes] },
    }));
    const { names } = await open(htmlReport(profileFrom(rows, { components: [heap] })));
    expect(await names()).toEqual(['freed', 'large', 'small']);
  });
});
