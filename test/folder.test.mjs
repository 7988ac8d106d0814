// Only what we wrote is replaced or removed, and no run is lost.
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { app, setUp, TRACER } from './support/app.mjs';
import { namedProgram, sharedData } from './support/outside.mjs';
import { BIN, ROOT, scratch, start } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { seeded } from './support/random.mjs';
import { timemory, traced } from './support/tracing.mjs';

const PRELOAD = ['--require', 'otel-timemory/register'];
const NODE = process.execPath;
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder, { recursive: true }).sort() : []);
const windowsIn = (folder) => namesIn(`${folder}/windows`).filter((name) => /\.\d+\.\d+\.json$/.test(name));

/** A user's files, under every kind of name that we use. */
const LOOK_ALIKES = {
  'metadata.json': '{"my":"dataset"}',
  'wall.txt': `|${'-'.repeat(40)}|\n| a table of timemory's own\n`,
  'cpu.json': '{"timemory":{}}',
  '.timemory-4194000-abc0.tmp': 'notes',
  '.timemory-0123456789abcdef-1-1-0123456789abcdef-0123456789abcdef.tmp': '',
  'ranks/league.2025.json': '{"mine":1}',
  'ranks/0123456789abcdef.1.json': '{"mine":2}',
  'ranks/0123456789abcdef.folded-1-2-0.json': '{"mine":3}',
  'ranks/0123456789abcdef.1.meet': 'at noon',
  'ranks/server.1.pid': '4194000',
  'windows/20200101T000000000Z_20200101T000100000Z.mine.0.json': '{"mine":4}',
};
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const contentsOf = (program, files) =>
  Object.fromEntries(Object.keys(files).map((name) => [name, readFileSync(program.path(name), 'utf8')]));

describe("a user's file", () => {
  test('is kept whatever its name, with a warning if it is in the way, and the run is still there', async () => {
    const files = inFolder('out', { ...LOOK_ALIKES, 'profile.json': '{"name":"me"}' });
    const program = app({
      ...files,
      'main.js': `${setUp({ outputPath: 'out', window: '1h', keep: 1 })} lap(process.argv[2]);`,
    });
    for (const name of ['first', 'second']) {
      const { stderr } = await program.node(['main.js', name]);
      expect(stderr.match(/(?<=out\/)\S+(?= is not a file that otel-timemory wrote)/g).sort()).toEqual([
        'metadata.json',
        'profile.json',
        'wall.txt',
      ]);
      expect(await program.laps('out')).toEqual({ [name]: 1 });
      expect(readFileSync(program.path('out/wall.json'), 'utf8')).toContain(name);
    }
    expect(contentsOf(program, files)).toEqual(files);
  });

  test('is kept if it is an export that was edited, or a link', async () => {
    const program = app({ 'main.js': `${setUp({ outputPath: 'out' })} lap('work');`, 'target.json': '{}' });
    mkdirSync(program.path('out'));
    symlinkSync('../target.json', program.path('out/wall.json'));
    await program.node('main.js');
    writeFileSync(program.path('out/wall.txt'), 'my remarks', { flag: 'a' });
    await program.node('main.js');
    await program.node('main.js', { env: { TIMEMORY_TEXT_OUTPUT: 'OFF' } });
    expect(readFileSync(program.path('out/wall.txt'), 'utf8')).toMatch(/my remarks$/);
    expect(lstatSync(program.path('out/wall.json')).isSymbolicLink()).toBe(true);
    expect(readFileSync(program.path('target.json'), 'utf8')).toBe('{}');
  });
});

test('a folder of version 0.1 opens, with its ranks and windows', async () => {
  const folder = join(ROOT, 'test/data/folders/0.1');
  expect(byPath(await timemory.readProfile(folder))).toEqual({ main: 1, child: 1 });
  const { stdout } = await app({}).cli(['report', folder, '--last', '1h', '-f', 'json']);
  expect(JSON.parse(stdout).rows).toContainEqual(expect.objectContaining({ path: 'main', calls: 1 }));
});

test.each([
  ['under run', [BIN, 'run', NODE]],
  ['with the preload', PRELOAD],
])('another run in the folder leaves the ranks and windows of a live one, %s', async (_, flags) => {
  const program = app({
    'job.js': `${TRACER} lap(process.argv[2]);`,
    'service.js': `const { fork } = require('node:child_process');
      fork('job.js', ['job']).on('exit', () => console.log('ready'));
      const timer = setInterval(() => require('node:fs').existsSync('stop') && clearInterval(timer), 10);`,
  });
  const service = program.start([...flags, 'service.js'], { env: { TIMEMORY_WINDOW: '1h' } });
  await service.printed(/ready/);
  const windows = windowsIn(program.path('timemory-output'));
  await program.node([...PRELOAD, 'job.js', 'cron'], { env: { TIMEMORY_WINDOW: '10ms', TIMEMORY_KEEP: '1' } });
  expect([windows.length, windowsIn(program.path('timemory-output'))]).toEqual([1, expect.arrayContaining(windows)]);
  writeFileSync(program.path('stop'), '');
  await service.done;
  expect(await program.laps()).toEqual({ job: 1 });
});

describe('windows', () => {
  test('resets add no file and lose no span, and a process with no span writes none', async () => {
    const outputPath = scratch();
    const options = { outputPath, window: '7d', autoOutput: true, coutOutput: false };
    await traced(options).processor.shutdown();
    expect(windowsIn(outputPath)).toEqual([]);
    const { processor, lap } = traced(options);
    for (let i = 0; i < 25; i++) {
      lap('a');
      processor.reset();
    }
    await processor.shutdown();
    const read = windowsIn(outputPath).map((name) => timemory.readProfile(`${outputPath}/windows/${name}`));
    expect((await Promise.all(read)).map((profile) => byPath(profile))).toEqual([{ a: 25 }]);
  });

  test.each([3_600_000, -3_600_000])('follow a clock that is set by %i ms', async (stepMs) => {
    // The clock is wrong at the start, and is then put right.
    const program = app({
      'main.js': `let errorMs = ${-stepMs}; const { now } = Date; Date.now = () => now() + errorMs;
        Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + errorMs });
        ${setUp({ outputPath: 'out', window: '20ms', keep: 8 })}
        const fs = require('node:fs'); let name = 'before';
        const serial = () => Math.max(0, ...(fs.existsSync('out/windows') ? fs.readdirSync('out/windows') : []).map((file) => Number(file.split('.')[3]) || 0));
        let stepSerial;
        setInterval(() => {
          lap(name);
          if (errorMs && serial() >= 10) [errorMs, name, stepSerial] = [0, 'after', serial()];
          if (serial() >= stepSerial + 4) process.kill(process.pid, 'SIGKILL');
        }, 2);`,
    });
    await program.node('main.js');
    const serials = windowsIn(program.path('out')).map((name) => Number(name.split('.')[3]));
    expect(Math.max(...serials)).toBeGreaterThanOrEqual(14);
    expect(Math.max(...serials) - Math.min(...serials)).toBe(serials.length - 1);
    for (const [i, choice] of [
      ['--since', '10m'],
      ['--last', '10m'],
    ].entries()) {
      await program.cli(['merge', 'out', ...choice, '-o', `recent-${i}`]);
      const [recent, all] = [await program.laps(`recent-${i}`), await program.laps('out')];
      expect(recent.after).toBeGreaterThan(0);
      expect(recent.before ?? 0).toBeLessThan(all.before);
    }
  });
});

describe('finished ranks', () => {
  // Each processor of a process is a rank, and is far quicker to start than a child.
  const MANY = (options) => `${setUp({ outputPath: 'out', ...options })} lap('main');
    const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
    async function jobs(count) {
      for (let i = 0; i < count; i++) {
        const rank = new TimemorySpanProcessor({ outputPath: 'out' });
        new BasicTracerProvider({ spanProcessors: [rank] }).getTracer('app').startSpan('job').end();
        await rank.shutdown();
      }
    }`;

  test.each([
    ['a flush before the first fold', 10],
    ['a flush between folds', 100],
    ['a flush after the last', 200],
  ])('are folded, and count once after %s and a kill', async (_, before) => {
    const program = app({
      'main.js': `${MANY()} jobs(${before}).then(() => processor.forceFlush()).then(() => jobs(${200 - before})).then(() => process.kill(process.pid, 'SIGKILL'));`,
    });
    await program.node('main.js');
    expect(namesIn(program.path('out/ranks')).length).toBeLessThan(70);
    expect(await program.laps('out')).toEqual({ main: 1, job: 200 });
    await program.cli(['merge', 'out', '-o', 'out']);
    expect(await program.laps('out')).toEqual({ main: 1, job: 200 });
    const { sources } = await program.profile('out');
    expect(sources.reduce((count, { folded = 0 }) => count + 1 + folded, 0)).toBe(201);
  });

  test.each([
    ['amid the renaming', 'renameSync', '/\\.30\\.json$/'],
    ['amid the removal', 'rmSync', '/\\.30\\.json\\.1$/'],
  ])('count once if the fold is killed %s', async (_, call, pattern) => {
    const program = app({
      'main.js': `const fs = require('node:fs'); const original = fs.${call};
        fs.${call} = (path, ...rest) => ${pattern}.test(path) ? process.kill(process.pid, 'SIGKILL') : original(path, ...rest);
        ${MANY()} processor.forceFlush().then(() => jobs(100));`,
    });
    expect((await program.node('main.js')).signal).toBe('SIGKILL');
    expect(await program.laps('out')).toEqual({ main: 1, job: 65 });
  });

  test('stay apart with collapseProcesses off', async () => {
    const program = app({ 'main.js': `${MANY({ collapseProcesses: false })} jobs(70);` });
    await program.node('main.js');
    expect(new Set(Array.from((await program.profile('out')).nodes(), ({ rank }) => rank)).size).toBe(71);
  });
});

test.each([
  ['run', [BIN, 'run', NODE]],
  ['the preload', PRELOAD],
])('under %s, two runs that overlap both keep their profiles, until a later run', async (_, launch) => {
  const program = app({
    'main.js': `${TRACER} lap(process.argv[2]); if (process.argv[3]) setInterval(() => {}, 1000); console.log('ready');`,
  });
  const services = ['api', 'worker'].map((name) => program.start([...launch, 'main.js', name, 'waits']));
  await Promise.all(services.map(({ printed }) => printed(/ready/)));
  for (const { child } of services) child.kill('SIGTERM');
  const said = (await Promise.all(services.map(({ done }) => done))).map(({ stderr }) => stderr).join();
  const [kept] = /timemory-output\/overlapped\/\w+\.json/.exec(said);
  expect({ ...(await program.laps()), ...(await program.laps(kept)) }).toEqual({ api: 1, worker: 1 });

  expect((await program.node([...launch, 'main.js', 'later'])).stderr).not.toContain('another run');
  expect(existsSync(program.path('timemory-output/overlapped'))).toBe(false);
});

test('a folder of overlapped runs that cannot be removed does not cost a run its profile', async () => {
  const program = app({ 'main.js': `${setUp()} lap(process.argv[2]);` });
  await program.node(['main.js', 'earlier']);
  const [{ run }] = (await program.profile()).sources;
  mkdirSync(program.path('elsewhere'));
  writeFileSync(program.path(`elsewhere/${run}.json`), readFileSync(program.path('timemory-output/profile.json')));
  symlinkSync(program.path('elsewhere'), program.path('timemory-output/overlapped'));
  await program.node(['main.js', 'later']);
  expect(await program.laps()).toEqual({ later: 1 });
});

test('families that cannot be told apart by their pids or job numbers are still two runs', async () => {
  const program = app({ 'main.js': `${setUp()} lap('work');` });
  const env = { SLURM_JOB_ID: '7', SLURM_STEP_ID: '0', SLURM_STEP_NUM_TASKS: '2', SLURM_PROCID: '0' };
  for (const host of ['a', 'b']) await program.node('main.js', { env: { ...env, TIMEMORY_OUTPUT_PATH: host } });
  const runOf = async (host) => (await program.profile(host)).sources[0].run;
  expect(await runOf('a')).not.toBe(await runOf('b'));
});

const mpich = namedProgram('MPICH_MPIEXEC');

test.skipIf(!mpich).each([
  ['on one host', []],
  ['on two hosts', ['-hosts', '127.0.0.1,127.0.0.2']],
])(
  "MPICH's mpiexec gives all ranks through a wrapper script %s, and each launch of a job is a run",
  async (_, hosts) => {
    const program = app({
      'main.js': `${TRACER} lap(process.argv[2] + ' ' + process.env.PMI_RANK);`,
      'wrapper.sh': `"${NODE}" ${PRELOAD.join(' ')} main.js "$1"; true`,
    });
    const env = { SLURM_JOB_ID: '7', TIMEMORY_COLLAPSE_PROCESSES: 'OFF' };
    for (const launch of ['first', 'second']) {
      const args = [
        '-launcher',
        'fork',
        '-rmk',
        'user',
        '-localhost',
        '127.0.0.1',
        ...hosts,
        '-n',
        '4',
        'sh',
        'wrapper.sh',
        launch,
      ];
      const { status, stderr } = await start(mpich, args, { env, cwd: program.path() }).done;
      expect(status, stderr).toBe(0);
      expect(await program.laps(undefined, ({ rank, laps }) => [rank, laps])).toEqual(
        Object.fromEntries([0, 1, 2, 3].map((rank) => [`${launch} ${rank}`, [rank, 1]])),
      );
    }
  },
);

const reported = sharedData('reported/own-processor-under-run/app.mjs');

describe.each([
  ['run', [BIN, 'run', NODE]],
  ['the preload', ['--import', 'otel-timemory/register']],
])("under %s, the application's own processor", (_, flags) => {
  test('sees its workers, and is the one rank', async () => {
    const program = app({
      'main.js': `${setUp()} const { isMainThread, Worker } = require('node:worker_threads'); lap(isMainThread ? 'main' : 'task');
        if (isMainThread) new Worker(__filename).on('exit', () => console.log(processor.snapshot().nodes().map(({ label }) => label).join()));`,
    });
    expect((await program.node([...flags, 'main.js'])).stdout).toBe('main,task\n');
    expect(await program.laps()).toEqual({ main: 1, task: 1 });
    expect((await program.profile()).sources).toMatchObject([{ rank: 0, threads: 2 }]);
  });

  test.skipIf(!reported)('gives the reported program its right snapshot', async () => {
    const program = app({ 'app.mjs': readFileSync(reported) });
    expect((await program.node([...flags, 'app.mjs'])).stdout).toBe('snapshot: main 1, task 10\n');
  });
});

test('runs that start, die and end at random in one folder lose no finished run, and no file of the user', async () => {
  const random = seeded(Number(process.env.SEED ?? 12));
  const files = inFolder('out', LOOK_ALIKES);
  const program = app({
    ...files,
    // A run's processes each make 20 spans of its name. The first then goes on writing, until its input ends.
    'main.js': `${TRACER} const [name, forks] = process.argv.slice(2); const { once } = require('node:events');
      (async () => {
        const children = Array.from({ length: Number(forks) }, () => once(require('node:child_process').fork(__filename, [name, '0']), 'exit'));
        if (!process.send) console.log('started');
        for (let i = 0; i < 20; i++) { lap(name); await new Promise((resolve) => setTimeout(resolve, 3)); }
        await Promise.all(children);
        if (process.send) return;
        console.log('ready');
        const timer = setInterval(() => require('node:fs').existsSync(name + '.stop') ? clearInterval(timer) : name.endsWith('flushing') && process.emit('SIGUSR2'), 15);
      })();`,
  });
  const live = [];
  const finished = [];
  function begin(number) {
    const run = {
      name: `${number}${random.int(3) === 0 ? ' flushing' : ''}`,
      forks: random.int(3),
      hasWindows: random.int(2) === 0,
    };
    const env = {
      TIMEMORY_OUTPUT_PATH: 'out',
      TIMEMORY_FLUSH_SIGNAL: 'SIGUSR2',
      TIMEMORY_WINDOW: run.hasWindows ? '200ms' : '',
      TIMEMORY_KEEP: '10000',
    };
    const flags = random.int(2) === 0 ? [BIN, 'run', NODE] : PRELOAD;
    live.push({ ...run, ...program.start([...flags, 'main.js', run.name, `${run.forks}`], { env, detached: true }) });
  }
  async function kill({ child, printed, done }) {
    const delayMs = random.int(300);
    await printed(/started/);
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    process.kill(-child.pid, 'SIGKILL');
    await done;
  }
  async function finish(run) {
    await run.printed(/ready/);
    // The last to write replaces profile.json, so those that keep writing are held still until this one has been read.
    const others = live.filter(({ name }) => name.endsWith('flushing'));
    for (const { child } of others) process.kill(-child.pid, 'SIGSTOP');
    writeFileSync(program.path(`${run.name}.stop`), '');
    expect((await run.done).status).toBe(0);
    expect(await program.laps('out/profile.json')).toEqual({ [run.name]: 20 * (1 + run.forks) });
    for (const { child } of others) process.kill(-child.pid, 'SIGCONT');
    finished.push(run);
  }
  try {
    for (let number = 0; number < 12 || live.length > 0; ) {
      if (number < 12 && live.length < 1 + random.int(3)) begin(number++);
      else await (random.int(5) < 2 ? kill : finish)(live.splice(random.int(live.length), 1)[0]);
    }
  } finally {
    for (const { child } of live) process.kill(-child.pid, 'SIGKILL');
  }
  begin('last');
  await finish(live.pop());

  const windowed = finished.filter(({ hasWindows }) => hasWindows);
  await program.cli(['merge', 'out', '--last', '1h', '-o', 'all']);
  expect(windowed.length).toBeGreaterThan(1);
  expect(await program.laps('all')).toMatchObject(
    Object.fromEntries(windowed.map(({ name, forks }) => [name, 20 * (1 + forks)])),
  );
  expect(contentsOf(program, files)).toEqual(files);
  const [{ run }] = (await program.profile('out/profile.json')).sources;
  const left = namesIn(program.path('out')).filter((name) => !(name in LOOK_ALIKES) && !name.includes(run));
  // A windowed run's last draft is swept by the next run that has windows.
  expect(left.filter((name) => dirname(name) === 'ranks' || name.startsWith('.'))).toEqual([]);
});
