// The time and memory of `history` on 1,000 stored runs of 1,000 paths.
const { spawnSync } = require('node:child_process');
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { profileJson } = require('#formats/profile');
const { Assembler, SpanRecord, SpanTable, PARENT_ID, SPAN_ID, TRACE_ID } = require('#core/assembler');
const { intakeFor } = require('#io/arrivals');
const { resolveSettings } = require('#settings');
const { report } = require('./harness.js');

const [RUNS, ROOTS, PATHS_PER_ROOT, TRACES] = [1000, 20, 50, 5];
const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** A real profile, with percentiles and critical time. One path is 20% slower from the 700th run on. */
function profileAt(run, random) {
  const intake = intakeFor(resolveSettings({}, {}));
  const [table, record] = [new SpanTable(), new SpanRecord()];
  const add = (trace, id, name, startNs, durationNs) => {
    record.clear();
    record.ids[TRACE_ID] = trace + 1;
    record.ids[SPAN_ID] = id;
    record.ids[PARENT_ID] = id > 1 ? 1 : 0;
    Object.assign(record, {
      name,
      startMs: 1.8e12 + 1e6 * run + Math.floor(startNs / 1e6),
      startNs: startNs % 1e6,
      durationNs,
    });
    intake.append(table, record);
  };
  for (let trace = 0; trace < ROOTS * TRACES; trace++) {
    let atNs = 1;
    for (let child = 1; child < PATHS_PER_ROOT; child++) {
      const ns = Math.round(1e6 * (1 + 0.2 * random()) * (run >= 700 && child === 1 && trace % ROOTS === 0 ? 1.2 : 1));
      add(trace, child + 1, `call ${child}`, atNs, ns);
      atNs += ns;
    }
    add(trace, 1, `GET /${trace % ROOTS}`, 1, atNs + Math.round(1e6 * (1 + 0.2 * random())));
  }
  const assembler = new Assembler(intake, 10_000);
  assembler.addTable(table);
  return assembler.take();
}

import('../support/random.mjs').then(({ seeded }) => {
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  const random = seeded(1);
  for (let run = 0; run < RUNS; run++) writeFileSync(join(folder, `${run}.json`), profileJson(profileAt(run, random)));
  const startMs = performance.now();
  const args = ['--import', PEAK, join(__dirname, '../../dist/cli/src/main.js'), 'history', folder, '-f', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const seconds = (performance.now() - startMs) / 1000;
  rmSync(folder, { recursive: true });
  const { changes } = JSON.parse(stdout);
  report('1,000 runs of 1,000 paths', seconds, 's', { atMost: 60 });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  report('  in CPU time', (userCPUTime + systemCPUTime) / 1e6, 's');
  report('peak memory', maxRSS / 1000, 'MB', { atMost: 512 });
  report('the planted step is found', changes.filter(({ point }) => point === 700).length, 'step', { atLeast: 1 });
});
