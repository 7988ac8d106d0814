// `compare --run` on the example server, for real: the same code against itself, then each planted regression.
// It starts the server some 450 times, and takes several minutes. BENCH_TRIALS changes the 20 trials.
const { spawnSync } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { median, report } = require('./harness.js');

const TRIALS = Number(process.env.BENCH_TRIALS ?? 20);
const ROOT = join(__dirname, '../..');
const SERVER = 'node examples/http-service/main.js';

function compare(head) {
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  const args = ['compare', '--run', SERVER, head, '--warmup', '0', '--format', 'json', '--output-path', folder];
  const options = { cwd: ROOT, encoding: 'utf8', env: { ...process.env, REQUESTS: '60' } };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli/src/main.js', ...args], options);
  rmSync(folder, { recursive: true });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return { status, ...JSON.parse(stdout) };
}

const trials = Array.from({ length: TRIALS }, () => compare(SERVER));
for (const { path, reason } of trials.flatMap(({ regressions }) => regressions))
  console.log(`false alarm: ${path}: ${reason}`);
const passes = trials.filter(({ status }) => status === 0).length;
report(`the same code passes, of ${TRIALS} trials`, passes, 'trials', { atLeast: Math.floor(0.95 * TRIALS) });
report('what those trials could detect, median', 100 * median(trials.map(({ detectable }) => detectable)), '%');

for (const [variable, kind, label] of [
  ['SLOW_QUERY_MS=5', 'metric', 'SELECT users'],
  ['N_PLUS_ONE=1', 'calls', 'SELECT items'],
]) {
  const { status, regressions } = compare(`${variable} ${SERVER}`);
  const isNamed = regressions.some((regression) => regression.kind === kind && regression.path.endsWith(` > ${label}`));
  report(`${variable} fails, and names ${label}`, Number(status === 1 && isNamed), 'of 1', { atLeast: 1 });
}
