import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { app, setUp } from './support/app.mjs';
import { figuresOf } from './support/forest.mjs';
import { scratch } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { seeded, trials } from './support/random.mjs';
import { timemory, traced } from './support/tracing.mjs';

const PATIENCE = { timeout: 60_000, interval: 10 };

function windowsIn(folder) {
  try {
    return readdirSync(`${folder}/windows`)
      .filter((name) => name.endsWith('.json'))
      .map((name) => `${folder}/windows/${name}`);
  } catch {
    return [];
  }
}

/** Waits until a window that began after now has been written, and gives the laps of every window that has spans. */
async function afterWindows(folder, count = 2) {
  const known = new Set(windowsIn(folder));
  await vi.waitUntil(() => windowsIn(folder).filter((path) => !known.has(path)).length > count, PATIENCE);
  const laps = await Promise.all(windowsIn(folder).map(async (path) => byPath(await timemory.readProfile(path))));
  return laps.filter((paths) => Object.keys(paths).length > 0);
}

test('the windows of a run with workers and ranks merge to the run, and to the run without windows', async () => {
  const program = app({
    'main.js': `${setUp()} const { isMainThread, Worker } = require('node:worker_threads');
      const role = isMainThread ? (process.argv[2] ?? 'main') : 'worker';
      if (role === 'main') { new Worker(__filename); require('node:child_process').fork(__filename, ['rank']); }
      (async () => {
        for (let i = 1; i <= 60; i++) {
          const root = tracer.startSpan(role, { startTime: [1790000000, 0] });
          await new Promise((resolve) => setTimeout(resolve, 3));
          tracer.startSpan('step ' + (i % 3), { startTime: [1790000000, 0] }, api.trace.setSpan(api.ROOT_CONTEXT, root)).end([1790000000, i * 700]);
          root.end([1790000000, i * 1000]);
        }
      })();`,
  });
  await program.node('main.js', { env: { TIMEMORY_OUTPUT_PATH: 'plain' } });
  await program.node('main.js', {
    env: { TIMEMORY_OUTPUT_PATH: 'windowed', TIMEMORY_WINDOW: '40ms', TIMEMORY_KEEP: '10000' },
  });
  const windows = await Promise.all(windowsIn(program.path('windowed')).map((path) => timemory.readProfile(path)));
  const pick = (node) => ({ ...figuresOf(node), p50: node.p50, p99: node.p99 });
  const plain = await program.laps('plain', pick);
  expect(windows.length).toBeGreaterThan(4);
  expect(plain.worker.laps).toBe(60);
  expect(byPath(timemory.mergeProfiles(windows), pick)).toEqual(plain);
  expect(await program.laps('windowed', pick)).toEqual(plain);
  expect(byPath(timemory.mergeProfiles([...windows, await program.profile('windowed')]), pick)).toEqual(plain);
});

test('caps apply to each window, and an idle service writes too', async () => {
  const outputPath = scratch();
  const { lap } = traced({ outputPath, window: '20ms', keep: 10_000, maxNodes: 10 });
  for (let i = 0; i < 100; i++) lap(`old ${i}`);
  await afterWindows(outputPath);
  lap('new');
  expect((await afterWindows(outputPath)).map((laps) => [laps['(other)'], laps.new])).toEqual([
    [85, undefined],
    [undefined, 1],
  ]);
});

test('under a root that stays open for a whole window, the present names are used', async () => {
  const outputPath = scratch();
  const { open, lap } = traced({ outputPath, window: '20ms', keep: 10_000 });
  const root = open('consumer');
  lap('message', root);
  expect(await afterWindows(outputPath, 3)).toEqual([{ consumer: 0, 'consumer > message': 1 }]);
  root.updateName('renamed').end();
  expect((await afterWindows(outputPath)).at(-1)).toEqual({ renamed: 1 });
});

test('only the last `keep` windows stay, across a restart, and no other file goes', async () => {
  const outputPath = scratch();
  mkdirSync(`${outputPath}/windows`);
  writeFileSync(`${outputPath}/windows/notes.txt`, '');
  for (const name of ['first run', 'second run']) {
    const { processor, lap } = traced({ outputPath, window: '7d', keep: 1, autoOutput: true, coutOutput: false });
    lap(name);
    await processor.shutdown();
  }
  expect(windowsIn(outputPath)).toHaveLength(2);
  const { processor, lap } = traced({ outputPath, window: '10ms', keep: 3 });
  lap('third run');
  const seen = new Set();
  await vi.waitUntil(() => windowsIn(outputPath).reduce((all, path) => all.add(path), seen).size > 8, PATIENCE);
  await processor.shutdown();
  processor.snapshot();
  expect(windowsIn(outputPath)).toHaveLength(3);
  expect(readdirSync(`${outputPath}/windows`)).toContain('notes.txt');
});

test('while windows cannot be written, the service goes on, warns once, and loses no count', async () => {
  const program = app({
    'out/windows': 'a file is in the way',
    'main.js': `${setUp({ outputPath: 'out', window: '20ms', keep: 10_000 })} let laps = 0;
      const timer = setInterval(() => { lap('work'); if (++laps === 100) { clearInterval(timer); console.log('worked'); setInterval(() => {}, 1000); } }, 1);`,
  });
  const running = program.start('main.js');
  await running.printed(/cannot write/);
  await running.printed(/worked/);
  rmSync(program.path('out/windows'));
  await afterWindows(program.path('out'));
  running.child.kill('SIGKILL');
  expect((await running.done).stderr.match(/cannot write/g)).toHaveLength(1);
  expect(await program.laps('out')).toEqual({ work: 100 });
});

test('report and merge select windows by time', async () => {
  const program = app({ 'out/windows/keep': '' });
  const stored = JSON.parse(readFileSync(new URL('data/formats/1.json', import.meta.url), 'utf8'));
  for (let minute = 0; minute < 10; minute++) {
    // Each closes a few milliseconds late, as real ones do.
    const [start, end] = [minute, minute + 1].map((at) => Date.UTC(2026, 0, 1, 12, at, 0, 10 - at));
    const stamp = (ms) => new Date(ms).toISOString().replace(/[-:.]/g, '');
    const window = {
      ...stored,
      sources: [{ ...stored.sources[0], start, end }],
      nodes: [{ ...stored.nodes[0], label: `minute ${minute}` }],
    };
    writeFileSync(program.path(`out/windows/${stamp(start)}_${stamp(end)}.run.0.json`), JSON.stringify(window));
  }
  const minutes = async (...flags) =>
    (await program.cli(['report', 'out', '--format', 'csv', ...flags])).stdout
      .match(/(?<=^"?minute )\d/gm)
      ?.sort()
      .join('');
  expect(await minutes()).toBe('0123456789');
  expect(await minutes('--last', '5m')).toBe('56789');
  expect(await minutes('--last', '10s')).toBe('9');
  expect(await minutes('--since', '2026-01-01T12:02Z', '--until', '2026-01-01T12:04Z')).toBe('23');
  await program.cli(['merge', 'out', '--last', '2m', '-o', 'merged']);
  expect(Object.keys(await program.laps('merged'))).toEqual(['minute 8', 'minute 9']);
  expect(await program.cli(['report', 'out', '--since', '2027-01-01'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no window in that time.*2026-01-01T12:00/),
  });
  expect(await program.cli(['report', 'merged', '--last', '5m'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/has no time windows/),
  });
});

test('a damaged window is left out with a warning, unless there is no other', async () => {
  const program = app({ 'main.js': `${setUp({ window: '1m' })} lap('work');` });
  for (let run = 0; run < 2; run++) await program.node('main.js');
  const paths = readdirSync(program.path('timemory-output/windows')).map((name) => `timemory-output/windows/${name}`);
  const whole = await Promise.all(paths.map(async (path) => (await program.laps(path)).work ?? 0));
  const report = () => program.cli(['report', 'timemory-output', '--last', '1h', '-f', 'json']);
  truncateSync(program.path(paths[whole.indexOf(1)]), 300);
  const { stdout, stderr } = await report();
  expect([JSON.parse(stdout).rows, stderr]).toMatchObject([[{ calls: 1 }], expect.stringContaining('is left out')]);
  for (const path of paths) truncateSync(program.path(path), 300);
  expect((await report()).status).toBe(2);
});

test('the opt-in signal writes the files, and the service goes on', async () => {
  const program = app({
    'main.js': `${setUp({ flushSignal: 'SIGUSR2' })} lap('work'); console.log('ready'); setInterval(() => {}, 1000);`,
  });
  const running = program.start('main.js');
  await running.printed(/ready/);
  running.child.kill('SIGUSR2');
  await vi.waitFor(async () => expect(await program.laps()).toEqual({ work: 1 }), PATIENCE);
  running.child.kill('SIGKILL');
  expect(await running.done).toMatchObject({ signal: 'SIGKILL', stderr: '' });
});

test('killed at random moments, the service leaves only files that open', async () => {
  const random = seeded(8);
  const program = app({
    'main.js': `const { TimemorySpanProcessor } = require('otel-timemory');
      const processor = new TimemorySpanProcessor({ window: '10ms', keep: 3, outputPath: process.argv[2] });
      const tracer = new (require('@opentelemetry/sdk-trace-base').BasicTracerProvider)({ spanProcessors: [processor] }).getTracer('app');
      let turns = 0;
      setInterval(() => {
        for (let i = 0; i < 300; i++) tracer.startSpan('path ' + i).end();
        if (++turns % 4 === 1) processor.forceFlush().then(() => console.log('writing'));
      }, 1);`,
  });
  async function killRepeatedly(folder) {
    for (let round = 0; round < trials(25); round++) {
      const running = program.start(['main.js', folder]);
      await running.printed(/writing/);
      setTimeout(() => running.child.kill('SIGKILL'), random.int(60));
      await running.done;
      const files = readdirSync(program.path(folder), { recursive: true }).filter((name) => name.endsWith('.json'));
      for (const name of files) {
        if (/^(windows|profile)/.test(name)) await timemory.readProfile(program.path(folder, name));
        else JSON.parse(readFileSync(program.path(folder, name), 'utf8'));
      }
      expect(files).toContain('profile.json');
      await program.profile(folder);
    }
    // Each start clears the drafts that the last one left.
    expect(
      readdirSync(program.path(folder), { recursive: true }).filter((name) => name.endsWith('.tmp')).length,
    ).toBeLessThan(12);
  }
  await Promise.all(['a', 'b'].map(killRepeatedly));
});
