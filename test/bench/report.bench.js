// The HTML report of a 10,000-path profile in Chromium, and how the reports' cost grows with the paths.
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { CallProfile, CallTree, WALL, WALL_CLOCK, zeroCounts } = require('#core');
const { htmlReport } = require('#formats/html');
const { formatSummary } = require('#formats/summary');
const { interleave, median, report } = require('./harness.js');

const PATHS = 10_000;
const LAPS = 100;
const ROUNDS = 5;

/** A bushy tree, whose every path has a full sketch and takes time of its own. */
function profileWith(paths, random) {
  const tree = new CallTree(paths);
  for (let i = 0; i < paths; i++) tree.child(tree.nodes[i < 20 ? 0 : 1 + random.int(i)], `span ${i % 300}.${i}`);
  const below = new Float64Array(paths + 1);
  for (const node of tree.nodes.slice(1).reverse()) {
    const self = 1e6 * (0.1 + random());
    for (let lap = 0; lap < LAPS; lap++) {
      const noise = Math.exp(2 * random() - 1);
      node.measureToAdd(WALL).add((self + below[node.index]) * noise, self * noise, 'a'.repeat(32));
    }
    node.addService(`service ${node.level % 5}`);
    below[node.parent.index] += self + below[node.index];
  }
  const rules = { label: 'default', selfTime: 'all', rewrite: '' };
  const layout = { byThread: false, byRank: false };
  return new CallProfile({ tree, components: [WALL_CLOCK], sources: [], rules, counts: zeroCounts(), ...layout });
}

function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** In the page: the time since `start` once the next frame is on the screen. */
const PAINTED =
  '(start) => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))))';

async function inBrowser(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(url);
  const openMs = await page.evaluate(`(${PAINTED})(0)`);
  await page.evaluate(`addEventListener('click', (event) => { window.took = (${PAINTED})(event.timeStamp) }, true)`);
  const box = await page.locator('canvas').boundingBox();
  const zoomMs = [];
  // Into the widest root and back out to everything, which are the zooms that draw most.
  for (const row of [1, 0, 1, 0, 1, 0]) {
    const before = page.url();
    await page.mouse.click(box.x + 5, box.y + 22 * row + 11);
    zoomMs.push(await page.evaluate('window.took'));
    await page.waitForURL((now) => now.href !== before);
  }
  await page.close();
  return { openMs, zoomMs };
}

async function main() {
  const { seeded } = await import('../support/random.mjs');
  const { program } = await import('../support/outside.mjs');
  const { launchChromium } = await import('../support/browser.mjs');
  const profiles = { small: profileWith(PATHS / 10, seeded(1)), large: profileWith(PATHS, seeded(1)) };

  const summarise = (profile) => formatSummary(profile, { columns: 80, color: false, notes: [], files: [] });
  const repeats = { small: 50, large: 5 };
  const { large } = interleave(
    ['small', 'large'],
    (size) => cpuMs(() => Array.from({ length: repeats[size] }, () => summarise(profiles[size]))) / repeats[size],
  );
  report('Exit summary of 10,000 paths', large.value, 'ms CPU');
  report('  against 1,000 paths', large.ratio, 'x');

  const html = htmlReport(profiles.large);
  report('HTML report of 10,000 paths', Buffer.byteLength(html) / 1e6, 'MB');
  const chromium = program('chromium');
  if (!chromium) return console.log('Skipped the page itself: chromium is not on PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  const browser = await launchChromium(chromium);
  try {
    const file = join(folder, 'report.html');
    writeFileSync(file, html);
    const runs = [];
    for (let round = 0; round < ROUNDS; round++) runs.push(await inBrowser(browser, pathToFileURL(file).href));
    report('  opens, to the first full frame', median(runs.map((run) => run.openMs)), 'ms', { atMost: 1000 });
    report('  zooms, from click to frame', median(runs.flatMap((run) => run.zoomMs)), 'ms', { atMost: 100 });
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

main();
