import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './browser.mjs';
import { program } from './outside.mjs';
import { BIN, scratch, start } from './processes.mjs';

export const CHROMIUM = program('chromium');
export const DESK = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const ROW = 22;

function savedPage(html) {
  const file = join(scratch(), 'report.html');
  writeFileSync(file, html);
  return pathToFileURL(file).href;
}

/** Whether an element's middle is in the window, with nothing over it. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + Math.min(width / 2, 40), y + height / 2));
  });

function readersOf(page) {
  /** A place in the flame graph: a fraction of its width, and a row, where 0 is the top one in sight. */
  const at = async (x, row) => {
    const box = await page.locator('canvas').boundingBox();
    return [box.x + x * box.width, box.y + (row + 0.5) * ROW];
  };
  /** Each row in the document, by the titles of the columns. */
  const rows = () =>
    page.getByRole('treegrid').evaluate((table) => {
      const [titles, ...lines] = [...table.querySelectorAll('[role=row]')].map(({ children }) => [...children]);
      const cellOf = (cell, i) => [titles[i].textContent, (cell.querySelector('.label') ?? cell).textContent];
      return lines.map((cells) => Object.fromEntries(cells.map(cellOf)));
    });
  return {
    at,
    rows,
    row: (name) => page.getByRole('row').filter({ hasText: name }),
    cells: async (name) => (await rows()).find(({ Name }) => Name === name),
    names: () => page.locator('.body .label').allTextContents(),
    chosen: () => page.locator('aside h2').textContent(),
    figure: (term) => page.locator(`aside dt:text-is("${term}") + dd`).first().textContent(),
    /** The findings or reasons that can be read without scrolling, as `title: text`. */
    async points() {
      const seen = [];
      for (const point of await page.locator('.lead [aria-pressed]').all()) {
        if (await isInSight(point)) seen.push((await point.locator('> *').allTextContents()).join(': '));
      }
      return seen;
    },
    async frameAt(x, row) {
      await page.mouse.move(...(await at(x, row)));
      return (await page.getByRole('tooltip').isVisible()) ? page.locator('.tooltip strong').textContent() : undefined;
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

/**
 * Starts Chromium for a suite. `visit` opens a URL, and `open` the text of a page. A test fails on a console message,
 * an error or a request to elsewhere, unless it takes them out of `faults`.
 */
export function usePages() {
  let browser;
  // One tab serves all tests, since opening one takes longer than most of them.
  let page;
  const faults = [];
  let home = '';
  beforeAll(async () => {
    browser = await launchChromium(CHROMIUM);
    page = await browser.newPage();
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => request.url().startsWith(home) || faults.push(request.url()));
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await page.goto('about:blank');
    await page.emulateMedia({ colorScheme: 'light' });
    expect(faults.splice(0)).toEqual([]);
  });

  async function visit(url, viewport = DESK) {
    // A URL that differs only in its fragment would not load the page again.
    if (page.url().startsWith(url.split('#')[0])) await page.goto('about:blank');
    [home] = url.split('#');
    await page.setViewportSize(viewport);
    await page.goto(url);
    return { page, faults, ...readersOf(page) };
  }
  return { visit, open: (html, fragment = '', viewport = DESK) => visit(savedPage(html) + fragment, viewport) };
}

/** Drags over a chart's bars, from the first whose title matches `from` to the last that matches `to`. */
export async function drag(chart, from, to) {
  const middleOf = async (bar) =>
    (({ x, y, width, height }) => [x + width / 2, y + height / 2])(await bar.boundingBox());
  const { mouse } = chart.page();
  await chart.scrollIntoViewIfNeeded();
  await mouse.move(...(await middleOf(chart.getByTitle(from).first())));
  await mouse.down();
  await mouse.move(...(await middleOf(chart.getByTitle(to).last())));
  await mouse.up();
}

/** Starts `otel-timemory serve`, for as long as the test lasts. */
export async function serve(args, options) {
  const server = start(process.execPath, [BIN, 'serve', ...args], options);
  const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\/\w+\//);
  return { ...server, url };
}
