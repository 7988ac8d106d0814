// The latency that a finding predicts after its fix, against what the fix gives. It needs ../shared/services/library.
const { execFileSync } = require('node:child_process');
const { copyFileSync, existsSync, mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join, resolve } = require('node:path');
const { explain, readProfile } = require('otel-timemory');
const { median, report, roundsOr } = require('./harness.js');

const SERVICE = resolve(__dirname, '../../../shared/services/library');
const BIN = join(__dirname, '../../dist/cli/src/main.js');
const KINDS = { loans: 'repeated', terms: 'duplicate', details: 'series' };

function record(work, only, fix) {
  const output = join(work, fix ? 'after' : 'before');
  const PROFILER = `${process.execPath} ${BIN} run --instrument -o ${output} --`;
  const env = { ...process.env, WORK: work, ONLY: only, FIX: fix, PROFILER };
  execFileSync('bash', [join(SERVICE, 'run.sh')], { env, stdio: 'pipe' });
  return readProfile(output);
}

async function main(work) {
  copyFileSync(join(SERVICE, 'package.json'), join(work, 'package.json'));
  execFileSync('npm', ['install', '--ignore-scripts', '@opentelemetry/auto-instrumentations-node@0.81'], { cwd: work });
  const causes = require(join(SERVICE, 'truth.json')).causes.filter(({ name }) => name in KINDS);
  const names = causes.map(({ name }) => name).join();
  const errors = [];
  for (let round = 0; round < roundsOr(3); round++) {
    const findings = explain(await record(work, names, ''));
    const after = (await record(work, names, names)).nodes();
    for (const { name, route } of causes) {
      const { latency, gain } = findings.find(({ root, kind }) => root === route && kind === KINDS[name]) ?? {};
      const measured = after.find(({ path }) => path.join() === route).mean;
      const [from, predicted, got] = [latency, latency - gain, measured].map((ns) => (ns / 1e6).toFixed(1));
      errors.push((100 * Math.abs(latency - gain - measured)) / latency);
      report(`${KINDS[name]}: from ${from} ms, predicted ${predicted}, got ${got}`, errors.at(-1), '%', { atMost: 25 });
    }
  }
  report("the median error, of the route's time", median(errors), '%', { atMost: 10 });
}

if (existsSync(SERVICE)) {
  const work = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  main(work).finally(() => rmSync(work, { recursive: true }));
} else console.log(`Skipped: there is no ${SERVICE}.`);
