// A signal ends a program as it would without us, and costs as few spans as it can.
import { expect, test, vi } from 'vitest';
import { app, TRACER } from './support/app.mjs';
import { BIN } from './support/processes.mjs';

const PRELOAD = ['--require', 'otel-timemory/register'];
const RUN = [BIN, 'run', process.execPath];
const PATIENCE = { timeout: 60_000, interval: 50 };
const READY = "require('node:fs').writeSync(1, 'ready');";
const IN_MODULE = "const require = (await import('node:module')).createRequire(import.meta.url);";

test.each([
  ['a script', 'main.js', `${TRACER} lap('step'); ${READY} for (;;);`],
  ['an ES module', 'main.mjs', `${IN_MODULE} ${TRACER} lap('step'); ${READY} for (;;);`],
  ['a job that only awaits', 'main.js', `${TRACER} lap('step'); ${READY} (async () => { for (;;) await null; })();`],
])('%s that never lets the event loop turn dies of the signal', async (_, name, source) => {
  const running = app({ [name]: source }).start([...PRELOAD, name]);
  await running.printed(/ready/);
  running.child.kill('SIGINT');
  expect((await running.done).signal).toBe('SIGINT');
});

test.each([
  ['the preload', PRELOAD],
  ['run', RUN],
])('under %s, such a job writes its spans as it goes', async (_, launch) => {
  const program = app({
    'main.js': `${TRACER} for (;;) lap('step', () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5));`,
  });
  const running = program.start([...launch, 'main.js'], { detached: true });
  await vi.waitFor(async () => expect((await program.laps()).step).toBeGreaterThan(0), PATIENCE);
  process.kill(-running.child.pid, 'SIGINT');
  expect((await running.done).signal).toBe('SIGINT');
  expect((await program.laps()).step).toBeGreaterThan(0);
});

test.each([
  ['run alone', (pid) => pid],
  ['the group', (pid) => -pid],
])('a signal to %s ends a server that is stuck, unless it has a handler', async (_, targetOf) => {
  const stuck = (setUp, until) => `${TRACER} ${setUp} lap('step');
    setTimeout(() => { ${READY} for (const end = Date.now() + 3000; ${until}; ) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20); setTimeout(() => {}, 60_000); }, 10);`;
  const ends = [stuck('', 'true'), stuck("process.on('SIGTERM', () => process.exit(5));", 'Date.now() < end')].map(
    async (source) => {
      const running = app({ 'main.js': source }).start([...RUN, 'main.js'], { detached: true });
      await running.printed(/ready/);
      process.kill(targetOf(running.child.pid), 'SIGTERM');
      return running.done;
    },
  );
  expect(await Promise.all(ends)).toMatchObject([{ signal: 'SIGTERM' }, { status: 5 }]);
});

test.each([
  ['raises it again', PRELOAD, 'process.kill(process.pid, signal)'],
  ['raises it again by number', RUN, 'process.kill(process.pid, 2)'],
  ['gets it again', PRELOAD, "setTimeout(() => require('node:child_process').exec('kill -INT ' + process.pid), 10)"],
])('a server that drains at a signal and then %s keeps its last spans', async (_, launch, ending) => {
  const program = app({
    'main.js': `${TRACER} lap('before'); setInterval(() => {}, 1000);
      process.on('SIGINT', function stop(signal) {
        setTimeout(() => { lap('draining'); process.off('SIGINT', stop); ${ending}; }, 200);
      }).kill(process.pid, 'SIGINT');`,
  });
  const { signal, stderr } = await program.node([...launch, 'main.js']);
  expect([signal, stderr]).toEqual(['SIGINT', expect.stringMatching(/wall_clock, 2 spans/)]);
  expect(stderr).not.toContain('died');
  expect(await program.laps()).toEqual({ before: 1, draining: 1 });
});
