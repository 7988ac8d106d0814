// A program that works alone works under the preload and under `run`.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { app, setUp, TRACER } from './support/app.mjs';
import { namedProgram } from './support/outside.mjs';
import { BIN, ROOT, start } from './support/processes.mjs';

const PRELOAD = ['--require', 'otel-timemory/register'];
const NODE = process.execPath;
const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';
const PATIENCE = { timeout: 60_000, interval: 20 };
const shell = (program, line) => start('sh', ['-c', line], { cwd: program.path() }).done;

test('every entry point has the same profile class', async () => {
  const program = app({
    'main.js': `${setUp()} lap('work'); const { readProfile } = require('otel-timemory');
      processor.forceFlush().then(() => readProfile('timemory-output')).then((read) => console.log(
        [read, require('otel-timemory/regions').snapshot()].map((other) => other.constructor === processor.snapshot().constructor)));`,
  });
  expect((await program.node('main.js', { env: { NO_COLOR: '1', FORCE_COLOR: undefined } })).stdout).toBe(
    '[ true, true ]\n',
  );
});

test('a service whose code for results has gone by its exit still keeps its run', async () => {
  const program = app({
    'main.js': `${setUp().replace("'otel-timemory'", "'./copy'")} lap('work');
      require('node:fs').rmSync('copy/dist/output/src/reporting.js');`,
  });
  for (const name of ['dist', 'package.json'])
    cpSync(join(ROOT, name), program.path('copy', name), { recursive: true });
  const { status, stderr } = await program.node('main.js');
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^otel-timemory: Cannot find module .*reporting/)]);
  expect(await program.laps()).toEqual({ work: 1 });
});

test.each([
  ['calls process.exit', 'process.exit(4)', '', 4],
  ['calls process.exit within another', 'process.exit(4)', 'process.exit(3);', 4],
  ['throws', "throw new Error('late')", '', undefined],
  ['throws within process.exit', "throw new Error('late')", 'process.exit(3);', undefined],
  ['throws after an uncaught exception', "throw new Error('late')", "throw new Error('first');", undefined],
])('an exit listener that %s loses nothing, and the status is as it is alone', async (_, body, ending, status) => {
  const program = app({
    'main.js': `${TRACER} const root = tracer.startSpan('root');
      process.prependListener('exit', () => { root.end(); ${body}; }); ${ending}`,
  });
  const [alone, preloaded] = await Promise.all([program.node('main.js'), program.node([...PRELOAD, 'main.js'])]);
  expect(preloaded.status).toBe(status ?? alone.status);
  expect(await program.laps()).toEqual({ root: 1 });
});

test("a signal's handler waits for profile.json alone, and the exports follow", async () => {
  const program = app({
    'main.js': `${setUp()} lap('work'); setInterval(() => {}, 1000);
      process.on('SIGHUP', () => console.log(require('node:fs').readdirSync('timemory-output').join(), 'seen')).kill(process.pid, 'SIGHUP');`,
  });
  expect((await program.start('main.js').printed(/(.*) seen/))[1]).toBe('profile.json');
  await vi.waitFor(
    () => expect(readFileSync(program.path('timemory-output/wall.txt'), 'utf8')).toContain('work'),
    PATIENCE,
  );
});

test('the exports are also written if the handler raises the signal again', async () => {
  const program = app({
    'main.js': `${setUp()} lap('work'); setInterval(() => {}, 1000);
      process.once('SIGTERM', () => process.kill(process.pid, 'SIGTERM')).kill(process.pid, 'SIGTERM');`,
  });
  expect((await program.node('main.js')).signal).toBe('SIGTERM');
  expect(readFileSync(program.path('timemory-output/wall.txt'), 'utf8')).toContain('work');
});

test('a flush that was skipped is made up', async () => {
  const program = app({
    'main.js': `const provider = new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)(); provider.register(); ${TRACER}
      (async () => { for (let i = 0; i < 20; i++) { lap('request'); await provider.forceFlush(); } })(); setInterval(() => {}, 1000);`,
  });
  program.start([...PRELOAD, 'main.js']);
  await vi.waitFor(async () => expect(await program.laps()).toEqual({ request: 20 }), PATIENCE);
});

test('--frozen-intrinsics', async () => {
  const program = app({
    'main.js': `new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)().register(); ${TRACER} lap('work');`,
  });
  expect((await program.node(['--frozen-intrinsics', ...PRELOAD, 'main.js'])).status).toBe(0);
  expect(await program.laps()).toEqual({ work: 1 });
});

test.each([
  ['the command', (line) => ['sh', '-c', line]],
  ['a blocking child', (line) => [NODE, '-e', `child_process.execSync(${JSON.stringify(line)}, { stdio: 'inherit' })`]],
  [
    'a child',
    (line) => [NODE, '-e', `child_process.spawn(${JSON.stringify(line)}, { shell: true, stdio: 'inherit' })`],
  ],
])('under the permission model, %s runs unprofiled, with one line', async (_, commandFor) => {
  const program = app({ 'main.js': "console.log('ran');" });
  const line = `"${NODE}" ${PERMISSION} --allow-fs-read="${program.path('main.js')}" main.js`;
  const { status, stdout, stderr } = await program.cli(['run', '--', ...commandFor(line)]);
  expect([status, stdout, stderr.match(/not profiled: Node's permission model/g)?.length]).toEqual([0, 'ran\n', 1]);
});

test('a rank that cannot write prints its summary, the earlier files stay, and run fails', async () => {
  const program = app({
    'main.js': `${TRACER} lap(process.argv[2]);`,
    'wrapper.js':
      "require('node:child_process').spawnSync(process.execPath, process.argv.slice(2), { stdio: 'inherit' });",
  });
  await program.cli(['run', NODE, 'main.js', 'earlier']);
  const { status, stderr } = await program.cli([
    'run',
    NODE,
    'wrapper.js',
    PERMISSION,
    '--allow-fs-read=*',
    'main.js',
    'lost',
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^lost .*A process could not write.*as they were/ms)]);
  expect(stderr).not.toContain('--instrument');
  expect(await program.laps()).toEqual({ earlier: 1 });
});

test.each([
  ['a processor', '', setUp()],
  ['the preload', `--require ${createRequire(import.meta.url).resolve('otel-timemory/register')}`, TRACER],
  ['run', `${BIN} run -- ${NODE}`, TRACER],
])('with %s, a working directory that has gone stops nothing', async (name, flags, opening) => {
  const program = app({ 'main.js': `${opening} lap('work'); console.log('ran');` });
  const result = await shell(
    program,
    `mkdir gone && cd gone && rmdir ../gone && "${NODE}" ${flags} "${program.path('main.js')}"`,
  );
  expect(result).toMatchObject({
    status: name === 'run' ? 2 : 0,
    stdout: 'ran\n',
    stderr: expect.stringContaining('working directory has been removed'),
  });
  expect(existsSync(program.path('gone'))).toBe(false);
});

test.runIf(process.platform === 'linux')('run passes on further descriptors', async () => {
  const program = app({ 'main.js': "for (const fd of [3, 9]) require('node:fs').writeSync(fd, 'to ' + fd + ' ');" });
  expect((await shell(program, `"${NODE}" "${BIN}" run "${NODE}" main.js 3>&1 9>nine`)).stdout).toBe('to 3 ');
  expect(readFileSync(program.path('nine'), 'utf8')).toBe('to 9 ');
});

const oldNode = namedProgram('OLD_NODE');

test.skipIf(!oldNode)('an old Node is left unprofiled with one line, and dies of a signal as usual', async () => {
  const program = app({ 'main.js': "console.log('ran'); process.kill(process.pid); setInterval(() => {}, 1000);" });
  const { signal, stdout, stderr } = await program.cli(['run', oldNode, 'main.js']);
  expect([signal, stdout, stderr.match(/not profiled: Node v\S+ is too old/g)?.length]).toEqual([
    'SIGTERM',
    'ran\n',
    1,
  ]);
});

test("spawnSync's timeout ends a busy child that has spans, and kill() one that has none", async () => {
  const program = app({
    'busy.js': `${TRACER} if (process.argv[2]) lap('work'); require('node:fs').writeSync(1, 'busy'); for (const end = Date.now() + 100_000; Date.now() < end; );`,
    'main.js': `const { spawn, spawnSync } = require('node:child_process');
      console.log(spawnSync(process.execPath, ['busy.js', 'with spans'], { timeout: 2500 }).signal);
      const child = spawn(process.execPath, ['busy.js']).on('exit', (_status, signal) => console.log(signal));
      child.stdout.on('data', () => child.kill());`,
  });
  expect((await program.cli(['run', NODE, 'main.js'])).stdout).toBe('SIGTERM\nSIGTERM\n');
});

test('10,000 paths are written within 20 MB more than the heap that recorded them', async () => {
  const program = app({
    'main.js': `${setUp()} for (let i = 0; i < 30_000; i++) lap('GET /item/' + (i % 10_000));
      const { getHeapStatistics } = require('node:v8');
      const ballast = [];
      gc();
      const room = Number(process.argv[2]) * 2 ** 20 - getHeapStatistics().used_heap_size - 20e6;
      for (let bytes = 0; bytes < room; bytes += 80_000) ballast.push(new Array(10_000).fill(0.5));
      globalThis.ballast = ballast;`,
  });
  const flags = ['--expose-gc', '--max-old-space-size=128', '--max-semi-space-size=1'];
  expect((await program.node([...flags, 'main.js', '128'])).status).toBe(0);
  expect(readFileSync(program.path('timemory-output/wall.txt'), 'utf8')).toContain('GET /item/9999');
});

test.each([
  ['the command', [NODE, '--env-file=.env', 'main.js']],
  ['a line for the shell', ['sh', '-c', `"${NODE}" --env-file-if-exists none --env-file .env main.js`]],
  ['a child', [NODE, '-e', "child_process.fork('main.js', { execArgv: ['--env-file=.env'] })"]],
  ...(process.execve ? [['a shell script', ['sh', 'start.sh']]] : []),
])('%s keeps the NODE_OPTIONS of its --env-file', async (_, command) => {
  const program = app({
    '.env': 'NODE_OPTIONS="--require ./first.js --max-old-space-size=77"',
    'first.js': 'globalThis.isLoaded = true;',
    'start.sh': `"${NODE}" --env-file=.env main.js`,
    'main.js': `${TRACER} lap('work');
      console.log(globalThis.isLoaded, require('node:v8').getHeapStatistics().heap_size_limit < 400e6);`,
  });
  expect((await program.cli(['run', '--', ...command])).stdout).toBe('true true\n');
  expect(await program.laps()).toEqual({ work: 1 });
});

test('fake timers that were on first get no timer of ours, and stop neither windows nor shutdown', async () => {
  const program = app({
    'main.js': `const { setInterval, clearInterval } = globalThis;
      require('node:test').mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'setImmediate'] });
      const timers = require('node:timers');
      for (const name of ['setTimeout', 'setInterval', 'setImmediate']) globalThis[name] = timers[name] = () => console.log(name);
      ${setUp({ window: '1s' })} lap('work');
      const poll = setInterval(() => {
        if (!require('node:fs').existsSync('timemory-output/windows')) return;
        clearInterval(poll);
        provider.shutdown().then(() => console.log('down'));
      }, 20);`,
  });
  expect((await program.node(['--no-warnings', 'main.js'])).stdout).toBe('down\n');
});
