import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox } from './support/browser.mjs';
import { program } from './support/outside.mjs';
import { eventually, serve } from './support/page.mjs';
import { cli, scratch } from './support/processes.mjs';
import { MS } from './support/reports.mjs';
import { filesOf, jsonLines } from './support/traces.mjs';

const FIREFOX = program('firefox-esr');

/** A request that makes so many queries, one after another. */
const request = (trace, queries) =>
  jsonLines([
    { trace, id: 1, name: 'GET /orders', kind: 1, start: 0, end: 5 * queries * MS },
    ...Array.from({ length: queries }, (_, i) => {
      const attributes = { 'db.system.name': 'postgresql', 'db.query.text': `select * from items where id = ${i}` };
      return {
        trace,
        id: 2 + i,
        parent: 1,
        name: 'query',
        kind: 2,
        attributes,
        start: 5 * i * MS,
        end: 5 * (i + 1) * MS,
      };
    }),
  ]);

test.skipIf(!FIREFOX)(
  'the profile, the comparison and the served page work in Firefox',
  async () => {
    const [base, head] = filesOf(request(1, 1), request(1, 20));
    const [profile, comparison] = ['profile.html', 'comparison.html'].map((name) => join(scratch(), name));
    const [browser, { url }] = await Promise.all([
      launchFirefox(FIREFOX),
      serve([head]),
      cli(['report', head, '-o', profile]),
      cli(['compare', '--base', base, '--head', head, '-o', comparison]),
    ]);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const texts = (selector) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
    const selected = () => texts('[role=row][aria-selected=true] > *');
    /** The red, green and blue of the frame below the root. */
    const painted = () =>
      page.$eval('canvas', (canvas) => [...canvas.getContext('2d').getImageData(300, 48, 1, 1).data]);

    await page.goto(pathToFileURL(profile).href);
    expect(await texts('.full b')).toContain('Repeated calls');
    await page.click('.full');
    expect((await selected()).slice(0, 2)).toEqual(['query', '100 ms']);
    expect(await texts('.waterfall [aria-current]')).toHaveLength(20);

    await page.goto(pathToFileURL(comparison).href);
    expect(await selected()).toEqual(expect.arrayContaining(['query', '1 → 20']));
    const [red, , blue] = await painted();
    expect(red - blue).toBeGreaterThan(70);

    await page.goto(url);
    appendFileSync(head, request(2, 20));
    await eventually(async () => (await selected())[1]).toBe('200 ms');
    expect(faults).toEqual([]);
  },
  120_000,
);
