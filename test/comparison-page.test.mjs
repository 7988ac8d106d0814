import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compareRuns } from '../packages/core/src/compare/index.ts';
import { parseBudgets } from '../packages/formats/src/budget/index.ts';
import { htmlComparison } from '../packages/formats/src/html/index.ts';
import { sharedData } from './support/outside.mjs';
import { CHROMIUM, DESK, isInSight, PHONE, usePages } from './support/page.mjs';
import { cli, scratch } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';
import { HOSTILE_NAMES, MS } from './support/reports.mjs';

const HOTROD = sharedData('traces/otlp/hotrod-serial.json');

/** Six runs that differ a little. `laps` is as for `profileOf`, in milliseconds, or gives that for a run's number. */
function runsOf(side, laps) {
  return Array.from({ length: laps ? 6 : 0 }, (_, run) => {
    const scaled = (amount) => (Array.isArray(amount) ? amount.map(scaled) : amount * MS * (1 + 0.001 * (run - 2.5)));
    const entries = Object.entries(typeof laps === 'function' ? laps(run) : laps);
    return {
      name: `${side}-${run}`,
      profile: profileOf(Object.fromEntries(entries.map(([path, ms]) => [path, scaled(ms)]))),
    };
  });
}

function pageOf(baseLaps, headLaps, { budgets = [], warnings = [] } = {}) {
  const [base, head] = [runsOf('base', baseLaps), runsOf('head', headLaps)];
  const options = {
    threshold: 0.05,
    minShare: 0.001,
    budgets: budgets.length ? parseBudgets(JSON.stringify(budgets), 'b') : [],
  };
  const names = (runs) => runs.map(({ name }) => name);
  return htmlComparison({ ...compareRuns(base, head, options), warnings }, { base: names(base), head: names(head) });
}

const isRed = ([red, green, blue]) => red > green + 70 && red > blue + 70;

describe.skipIf(!CHROMIUM)('the comparison page', () => {
  const { open } = usePages();

  test('parallel calls made in series mark and select the root, with its total', async () => {
    const calls = { 'root > a': [20], 'root > b': [20], 'root > c': [20] };
    const { page, points, chosen, cells, colorAt } = await open(
      pageOf({ root: [[21, 1]], ...calls }, { root: [[61, 1]], ...calls }),
    );
    expect(await page.locator('.title > *').allTextContents()).toEqual(['Fail', '1 regression']);
    expect(await points()).toEqual([expect.stringMatching(/^Slower in all: root: total time .* 21\.0 ms to 61\.0 ms/)]);
    expect(await chosen()).toBe('root');
    expect(await cells('root')).toMatchObject({
      Verdict: 'regression',
      Figure: 'total',
      Base: '21.0 ms',
      Head: '61.0 ms',
    });
    expect([isRed(await colorAt(0.5, 1)), isRed(await colorAt(0.5, 2))]).toEqual([true, false]);
    expect(await page.locator('.remarks').textContent()).toContain('Base: base-0, 4 more and base-5. Head: head-0,');
  });

  test.skipIf(!HOTROD)("the hotrod pair opens on the root's total, and names its inputs", async () => {
    const file = join(scratch(), 'a.html');
    const inputs = ['--base', 'hotrod-serial.json', '--head', 'hotrod-concurrent.json'];
    await cli(['compare', ...inputs, '-o', file], { cwd: dirname(HOTROD) });
    const { page, points, chosen, cells } = await open(readFileSync(file, 'utf8'));
    expect([await chosen(), (await points())[0]]).toEqual([
      'GET /dispatch',
      expect.stringContaining('1.12 s to 694 ms'),
    ]);
    expect(await cells('GET /dispatch')).toMatchObject({ Base: '1.12 s', Head: '694 ms', Change: '-37.9%' });
    expect(await page.locator('.remarks').textContent()).toContain(
      'Base: hotrod-serial.json. Head: hotrod-concurrent.json.',
    );
  });

  test('a deep path that was removed, and a rise in calls, are named on opening, with their calls', async () => {
    const both = { root: [[100, 97]], 'root > a': [[1, 0.2]], 'root > a > b': [[0.8, 0.5]], 'root > x': [[2, 0.2]] };
    const base = { ...both, 'root > a > b > gone': [0.1, 0.1, 0.1], 'root > x > query': [0.2] };
    const { points, cells } = await open(pageOf(base, { ...both, 'root > x > query': Array(8).fill(0.025) }));
    expect(await points()).toEqual([
      expect.stringMatching(/^More calls: root › x › query: .* from 1(\.00)? to 8/),
      expect.stringMatching(
        /^Removed: root › a › b › gone: removed, and only in the base\. It has 3 calls per root call/,
      ),
    ]);
    expect(await cells('gone')).toMatchObject({ Verdict: 'removed', Calls: '3 → 0' });
    expect(await cells('query')).toMatchObject({ Verdict: 'regression in calls', Calls: '1 → 8' });
  });

  test('a small path that fails leads a large one that passes, which is not red', async () => {
    const laps = (small, large) => ({
      root: [[1 + small + large, 1]],
      'root > large': [large],
      'root > small': [small],
    });
    const { chosen, names, colorAt } = await open(pageOf(laps(3, 60), laps(3.9, 61.8)));
    expect([await chosen(), await names()]).toEqual(['small', ['root', 'small', 'large']]);
    expect([isRed(await colorAt(0.5, 2)), isRed(await colorAt(0.95, 2))]).toEqual([false, true]);
  });

  test('ten quick queries in place of one are a regression, though they take less time', async () => {
    const html = pageOf(
      { root: [[13, 1]], 'root > query': [12] },
      { root: [[10, 1]], 'root > query': Array(10).fill(0.9) },
    );
    const { chosen, cells, colorAt } = await open(html);
    expect([await chosen(), isRed(await colorAt(0.5, 2))]).toEqual(['query', true]);
    expect(await cells('query')).toMatchObject({ Verdict: 'regression in calls', Calls: '1 → 10' });
  });

  const laps = { root: [[30, 1]], 'root > query': [10.04], 'root > get': [1, 1, 1], 'root > put': [16] };
  test.each([
    ['with', laps],
    ['without', undefined],
  ])('broken budgets are on their rows, %s a base', async (_, base) => {
    const budgets = [
      { path: 'root', mean: '20ms' },
      { path: 'root > query', mean: '10ms' },
      { path: 'root > get', calls: 2 },
      { path: 'root > put', calls: 1 },
    ];
    const { points, rows, row } = await open(pageOf(base, laps, { budgets }));
    expect((await points()).map((text) => text.split(':')[0])).toEqual(Array(3).fill('Over budget'));
    expect((await rows()).map(({ Name, Verdict, Budget }) => [Name, Verdict, Budget])).toEqual([
      ['root', 'over budget', 'mean ≤ 20.0 ms: +10.0 ms'],
      ['query', 'over budget', 'mean ≤ 10.0 ms: +40.0 µs'],
      ['get', 'over budget', 'calls ≤ 2: +1'],
      ['put', '', 'calls ≤ 1: met'],
    ]);
    expect(await isInSight(row('query').getByText('+40.0 µs'))).toBe(true);
  });

  test('a search leaves noise the colour of noise', async () => {
    const noisy = (mean) => (run) => ({ root: [[100, 1]], 'root > noisy': [mean * (run % 2 ? 1.5 : 0.5)] });
    const { page, colorAt } = await open(pageOf(noisy(50), noisy(58)));
    const before = await colorAt(0.5, 2);
    await page.getByRole('searchbox').fill('noisy');
    expect([await colorAt(0.5, 2), isRed(before)]).toEqual([before, false]);
  });

  test('a rise from nothing is given as an amount', async () => {
    const laps = (self) => ({ root: [[20, 1]], 'root > wrap': [[10 + self, self]], 'root > wrap > work': [10] });
    const { page, cells, chosen } = await open(pageOf(laps(0), laps(5)));
    expect(await chosen()).toBe('wrap');
    expect(await cells('wrap')).toMatchObject({ Base: '0', Head: '5.00 ms', Change: '+5.00 ms' });
    expect(await page.locator('body').innerText()).not.toMatch(/∞|NaN|null/);
  });

  test.each([DESK, PHONE])('each kind of regression is named on the first screen at $width px', async (viewport) => {
    const base = { root: [[23, 1]], 'root > slow': [10], 'root > loop': [12] };
    const head = { root: [[60, 1]], 'root > slow': [20], 'root > loop': Array(10).fill(1.2), 'root > added': [27] };
    const { page, points, chosen } = await open(
      pageOf(base, head, { budgets: [{ path: 'root', mean: '30ms' }] }),
      '',
      viewport,
    );
    const titles = (await points()).map((text) => text.split(':')[0]);
    expect(titles).toEqual(['New path', 'Slower', 'More calls', 'Over budget']);
    await page.getByRole('button', { name: 'More calls' }).click();
    expect(await chosen()).toBe('loop');
  });

  test('names stay text in the reasons and notes, with their control characters escaped', async () => {
    const name = `${HOSTILE_NAMES[0].replaceAll('>', '')}\u202e\n`;
    const laps = (ms) => ({ root: [[ms + 1, 1]], [`root > ${name}`]: [ms] });
    const { page } = await open(pageOf(laps(1), laps(2), { warnings: [`Not <b>${name}</b>.`] }));
    for (const text of await page.locator('.full:first-child, .notes').allTextContents())
      expect(text).toContain('\\u202e\\n');
    expect(await page.locator('img, .notes b').count()).toBe(0);
  });
});
