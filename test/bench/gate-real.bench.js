// `compare --run --together` on the example server, for real: the same code against itself, and against one route made
// 10% slower. It starts the server 800 times, and takes half an hour. BENCH_TRIALS changes the 20 trials of each.
const { spawnSync } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { loadavg, tmpdir } = require('node:os');
const { join } = require('node:path');
const { median, report } = require('./harness.js');

const TRIALS = Number(process.env.BENCH_TRIALS ?? 20);
const ROOT = join(__dirname, '../..');
const SERVER = 'node -r ./test/bench/programs/slower-route.js examples/http-service/main.js';
const ROUTES = ['/orders', '/users', '/checkout', '/catalog', '/dashboard', '/products'];

function compare(head) {
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  const flags = ['--together', '--warmup', '0', '--format', 'json', '--output-path', folder];
  const options = { cwd: ROOT, encoding: 'utf8', env: { ...process.env, REQUESTS: '80' } };
  const args = ['dist/cli/src/main.js', 'compare', '--run', SERVER, head, ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  rmSync(folder, { recursive: true });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  const result = JSON.parse(stdout);
  console.log(
    `load ${loadavg()[0].toFixed(1)}: ${head.replace(SERVER, '').trim() || 'the same code'}: ${result.summary}`,
  );
  for (const { path, reason } of result.regressions) console.log(`  ${path}: ${reason}`);
  return result;
}

const [equal, slower] = [[], []];
for (let trial = 0; trial < TRIALS; trial++) {
  const route = ROUTES[trial % ROUTES.length];
  equal.push(compare(SERVER));
  const { regressions } = compare(`SLOWER_ROUTE=${route} SLOWER_BY=0.1 ${SERVER}`);
  slower.push(regressions.filter(({ path }) => path.split(' ')[1].startsWith(route)));
}

const count = (what, items, test, target) =>
  report(`${what}, of ${TRIALS}`, items.filter(test).length, 'trials', target);
count('the same code passes', equal, ({ outcome }) => outcome !== 'regression', { atLeast: Math.floor(0.95 * TRIALS) });
count('the slower route is named', slower, ({ length }) => length > 0, { atLeast: Math.floor(0.8 * TRIALS) });
count('  by its total', slower, (found) => found.some(({ kind }) => kind === 'total'));
report(
  "what could be detected in a root's total, median",
  100 * median(equal.map((each) => each.totalDetectable)),
  '%',
);
report('what could be detected on a path, median', 100 * median(equal.map((each) => each.detectable)), '%');
