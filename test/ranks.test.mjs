import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { app, setUp, TRACER } from './support/app.mjs';
import { componentIn } from './support/golden.mjs';
import { program as outside } from './support/outside.mjs';
import { BIN, start } from './support/processes.mjs';

const MODULES = `const { fork, spawnSync } = require('node:child_process');
  const { once } = require('node:events');
  const { isMainThread, Worker } = require('node:worker_threads');
  const role = process.argv[2];`;
const THREE_FORKS = `${MODULES}
  if (!isMainThread) for (let i = 0; i < 100; i++) lap('in worker');
  else if (role) { lap('in fork'); new Worker(__filename); }
  else { lap('in main'); for (let i = 0; i < 3; i++) fork(__filename, ['child']); }`;
const THREE_FORKS_LAPS = { 'in main': 1, 'in fork': 3, 'in worker': 300 };
const summaries = (stderr) => stderr.match(/^otel-timemory: wall_clock/gm)?.length ?? 0;
const ranksOf = async (program, output) => (await program.profile(output)).sources.map(({ rank }) => rank).sort();

describe('run', () => {
  test('twice into one folder, with three forks and a worker in each, gives the exact count both times', async () => {
    const program = app({ 'main.js': TRACER + THREE_FORKS });
    for (let round = 0; round < 2; round++) {
      const { status, stderr } = await program.cli(['run', '-o', 'out', '--', process.execPath, 'main.js']);
      expect([status, summaries(stderr)]).toEqual([0, 1]);
      expect([await program.laps('out'), await program.laps('out/profile.json')]).toEqual([
        THREE_FORKS_LAPS,
        THREE_FORKS_LAPS,
      ]);
      expect(readdirSync(program.path('out/ranks'))).toHaveLength(4);
      expect(existsSync(program.path('out/wall.txt'))).toBe(true);
    }
    await program.cli(['merge', 'out', '--no-collapse-processes', '-o', 'apart']);
    expect(componentIn(program.path('apart'), 'wall.json').ranks.map(({ graph_size }) => graph_size)).toEqual([
      1, 2, 2, 2,
    ]);
  });

  test('passes on streams, status and flags, through a shell and from another folder', async () => {
    const program = app({
      'sub dir/main.js': `${TRACER} lap('user 17'); process.stdout.write(require('node:fs').readFileSync(0) + process.argv[2]); console.error('own'); process.exitCode = 9;`,
    });
    const command = ['sh', '-c', `cd 'sub dir' && "${process.execPath}" main.js --help`];
    const result = await program.cli(['run', '--rename', '\\d+=>N', '-o', 'out dir', ...command], { input: 'in ' });
    expect(result).toMatchObject({
      status: 9,
      stdout: 'in --help',
      stderr: expect.stringMatching(/^own\notel-timemory/),
    });
    expect(await program.laps('out dir')).toEqual({ 'user N': 1 });
  });

  test('reaches eval workers and spawned programs', async () => {
    const program = app({
      'main.js': `${MODULES} const code = ${JSON.stringify(TRACER)};
        new Worker(code + "lap('eval worker')", { eval: true, execArgv: [] });
        spawnSync(process.execPath, ['-e', code + "lap('spawned')"]);`,
    });
    await program.cli(['run', process.execPath, 'main.js']);
    expect(await program.laps()).toEqual({ 'eval worker': 1, spawned: 1 });
  });

  test('counts once when the application has a processor of its own', async () => {
    const program = app({ 'main.js': `${setUp()} lap('work');` });
    expect(summaries((await program.cli(['run', process.execPath, 'main.js'])).stderr)).toBe(1);
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test('counts once when that processor is wrapped, or is in a worker with another folder', async () => {
    const provide = (processor) => `const { TimemorySpanProcessor } = require('otel-timemory');
      new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)({ spanProcessors: [${processor}] }).register(); ${TRACER} lap('work');`;
    const program = app({
      'wrapped.js': provide(
        '((inner) => ({ onStart: (...call) => inner.onStart(...call), onEnd: (span) => inner.onEnd(span) }))(new TimemorySpanProcessor())',
      ),
      'threaded.js': "new (require('node:worker_threads').Worker)('./worker.js');",
      'worker.js': provide("new TimemorySpanProcessor({ outputPath: 'elsewhere' })"),
    });
    for (const main of ['wrapped.js', 'threaded.js']) {
      await program.cli(['run', process.execPath, main]);
      expect(await program.laps(undefined, ({ laps, unfinished }) => [laps, unfinished.laps])).toEqual({
        work: [1, 0],
      });
    }
  });

  test('names a rank that died and a damaged rank file, and merges the rest; merge refuses', async () => {
    const program = app({
      'main.js': `${TRACER} ${MODULES} lap(role ?? 'main');
        if (role === 'killed') process.kill(process.pid, 'SIGKILL');
        if (!role) {
          for (const child of ['damaged', 'killed', 'whole']) spawnSync(process.execPath, [__filename, child]);
          const fs = require('node:fs');
          fs.truncateSync('out/ranks/' + fs.readdirSync('out/ranks').find((name) => name.includes('.1.json')), 300);
        }`,
    });
    const { status, stderr } = await program.cli(['run', '-o', 'out', process.execPath, 'main.js'], {
      env: { COLUMNS: '400' },
    });
    expect(status).toBe(0);
    expect(stderr.replace(/\s+/g, ' ')).toMatch(
      /Process 2 \(pid \d+\) died without writing.*Process 1 is left out: .*\.1\.json\S*: the profile is damaged/,
    );
    expect(await program.laps('out/profile.json')).toEqual({ main: 1, whole: 1 });

    const merged = await program.cli(['merge', 'out', '-o', 'merged']);
    expect(merged).toMatchObject({ status: 2, stderr: expect.stringMatching(/\.1\.json: the profile is damaged/) });
    expect(existsSync(program.path('merged'))).toBe(false);
  });

  test('passes on SIGTERM, and ends as the command did', async () => {
    const program = app({ 'main.js': `${TRACER} lap('work'); setInterval(() => {}, 1000); console.log('ready');` });
    const running = program.start([BIN, 'run', process.execPath, 'main.js']);
    await running.printed(/ready/);
    running.child.kill('SIGTERM');
    expect((await running.done).signal).toBe('SIGTERM');
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test('a signal to the whole group reaches the command once, even if npm echoes it', async () => {
    const program = app({
      'main.js': `let signals = 0; const alive = setInterval(() => {}, 1000);
        process.on('SIGINT', () => { console.log('got', ++signals); setTimeout(() => clearInterval(alive), 1200); });
        console.log('ready');`,
    });
    const running = program.start([BIN, 'run', process.execPath, 'main.js'], { detached: true });
    await running.printed(/ready/);
    process.kill(-running.child.pid, 'SIGINT');
    await running.printed(/got 1/);
    running.child.kill('SIGINT');
    expect(await running.done).toMatchObject({ status: 0, stdout: 'ready\ngot 1\n' });
  });

  test('a wrapper with no span that dies of its own signal, as npm does, is not missed', async () => {
    const program = app({
      'main.js': `${TRACER} ${MODULES}
        if (role) lap('work');
        else {
          spawnSync(process.execPath, [__filename, 'child']);
          process.once('SIGTERM', () => process.kill(process.pid, 'SIGTERM')).kill(process.pid, 'SIGTERM');
          setInterval(() => {}, 1000);
        }`,
    });
    expect((await program.cli(['run', process.execPath, 'main.js'])).stderr).not.toContain('died');
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test('a command that fails with no span leaves the earlier files, and a killed service its windows', async () => {
    const program = app({
      'good.js': `${TRACER} lap('good');`,
      'killed.js': `${TRACER} lap('killed'); setInterval(() => {
        const fs = require('node:fs'); const folder = 'timemory-output/windows/';
        const isWhole = (name) => name.endsWith('.json') && fs.readFileSync(folder + name, 'utf8').includes('killed');
        if (fs.existsSync(folder) && fs.readdirSync(folder).some(isWhole)) process.kill(process.pid, 'SIGKILL');
      }, 10);`,
    });
    await program.cli(['run', process.execPath, 'good.js']);
    expect(await program.cli(['run', process.execPath, 'typo.js'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('as they were'),
    });
    expect(await program.laps()).toEqual({ good: 1 });
    await program.cli(['run', '--window', '50ms', process.execPath, 'killed.js']);
    expect(await program.laps()).toEqual({ killed: 1 });
  });

  test('a second Ctrl-C ends a command whose handler never gets its turn', async () => {
    const program = app({
      'main.js': `${TRACER} lap('work'); process.on('SIGINT', () => {}); console.log('ready'); for (;;);`,
    });
    const running = program.start([BIN, 'run', process.execPath, 'main.js']);
    await running.printed(/ready/);
    running.child.kill('SIGINT');
    await running.printed(/Ctrl-C again/);
    running.child.kill('SIGINT');
    expect(await running.done).toMatchObject({
      status: 137,
      stderr: expect.stringMatching(/Process 0 \(pid \d+\) died/),
    });
  });

  test.each([
    [['run', 'no-such-program'], /cannot start no-such-program: no such file/],
    [['run'], /missing required argument/],
    [['run', '--max-nodes', '0', 'true'], /whole number of at least 1/],
    [['merge', 'nowhere', '-o', 'out'], /nowhere/],
    [['merge', '.', '-o', 'out'], /holds no profile\.json/],
    [['frobnicate'], /unknown command/],
  ])('%j exits 2', async (args, message) => {
    expect(await app({}).cli(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });

  test('--help and --version', async () => {
    const program = app({});
    expect((await program.cli(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect((await program.cli(['--help'])).stdout).toMatch(/run.*report.*merge.*compare.*collect.*list/s);
  });
});

describe('without run', () => {
  test("the first process joins its forks, and never an earlier run's", async () => {
    const program = app({ 'main.js': setUp() + THREE_FORKS, 'alone.js': `${setUp()} lap('alone');` });
    for (let round = 0; round < 2; round++) {
      expect(summaries((await program.node('main.js')).stderr)).toBe(1);
      expect(await program.laps()).toEqual(THREE_FORKS_LAPS);
    }
    await program.node('alone.js');
    expect(await program.laps()).toEqual({ alone: 1 });
    expect(existsSync(program.path('timemory-output/ranks'))).toBe(false);
  });

  test('a rank that ends after the first is found in the folder, and counted once', async () => {
    const program = app({
      'main.js': `${setUp()} ${MODULES} lap(role ?? 'main');
        if (role) { process.send('up'); process.on('disconnect', () => {}); }
        else fork(__filename, ['late']).on('message', () => process.exit());`,
    });
    // With windows, whose last is newer than profile.json, and after an earlier run.
    for (let round = 0; round < 2; round++) {
      expect((await program.node('main.js', { env: { TIMEMORY_WINDOW: '1h' } })).stderr).toMatch(
        /1 process still running.*report timemory-output/,
      );
    }
    expect([await program.laps('timemory-output/profile.json'), await program.laps()]).toEqual([
      { main: 1 },
      { main: 1, late: 1 },
    ]);
    for (let round = 0; round < 2; round++)
      await program.cli(['merge', 'timemory-output', 'timemory-output', '-o', 'timemory-output']);
    expect(await program.laps()).toEqual({ main: 1, late: 1 });
  });

  test('cluster workers are ranks even if the primary has no processor', async () => {
    const program = app({
      'main.js': `const cluster = require('node:cluster');
        if (cluster.isPrimary) {
          let up = 0;
          for (let i = 0; i < 3; i++) cluster.fork().on('message', () => ++up === 3 && cluster.disconnect());
        } else { ${setUp()} lap('serve'); process.send('up'); }`,
    });
    for (let round = 0; round < 2; round++) {
      await program.node('main.js');
      expect([await program.laps(), await ranksOf(program)]).toEqual([{ serve: 3 }, [0, 1, 2]]);
    }
  });

  test('a restart by a watcher is a new run', async () => {
    const program = app({
      'watch.js': `${MODULES} fork('main.js', ['old']).on('exit', () => setTimeout(() => fork('main.js', ['new']), 20));`,
      'main.js': `${setUp()} lap(process.argv[2]);`,
    });
    await program.node('watch.js');
    expect(await program.laps()).toEqual({ new: 1 });
  });

  test("srun's variables give the ranks, and the next step is another run", async () => {
    const program = app({
      'main.js': `${setUp({ collapseProcesses: false })} lap('rank ' + process.env.SLURM_PROCID);`,
    });
    const step = async (id, ranks) => {
      const env = (rank) => ({
        SLURM_JOB_ID: '7',
        SLURM_STEP_ID: id,
        SLURM_STEP_NUM_TASKS: `${ranks.length}`,
        SLURM_PROCID: `${rank}`,
      });
      for (const rank of ranks) await program.node('main.js', { env: env(rank) });
      return program.laps(undefined, ({ rank }) => rank);
    };
    expect(await step('0', [2, 0, 1])).toEqual({ 'rank 0': 0, 'rank 1': 1, 'rank 2': 2 });
    expect(await step('1', [1, 0])).toEqual({ 'rank 0': 0, 'rank 1': 1 });
  });
});

const mpirun = outside('mpirun');

test.skipIf(!mpirun).each(['under run', 'with the preload'])('mpirun -n 4 gives four ranks, %s', async (way) => {
  const program = app({ 'main.js': `${TRACER} lap('solve', () => lap('rank ' + process.env.OMPI_COMM_WORLD_RANK));` });
  const env = {
    TIMEMORY_COLLAPSE_PROCESSES: 'OFF',
    OMPI_ALLOW_RUN_AS_ROOT: '1',
    OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: '1',
    OMPI_MCA_oob_tcp_if_include: 'lo',
    OMPI_MCA_plm: 'isolated',
  };
  const launch = ['--oversubscribe', '-n', '4', process.execPath];
  for (let round = 0; round < 2; round++) {
    const result = await (way === 'under run'
      ? program.cli(['run', '--', mpirun, ...launch, 'main.js'], { env })
      : start(mpirun, [...launch, '--import', 'otel-timemory/register', 'main.js'], { env, cwd: program.path() }).done);
    expect(result.status, result.stderr).toBe(0);
    const leaves = [...(await program.profile()).nodes()].filter(({ depth }) => depth === 1);
    expect(leaves.map(({ label, rank, laps }) => [label, rank, laps]).sort()).toEqual(
      [0, 1, 2, 3].map((rank) => [`rank ${rank}`, rank, 1]),
    );
  }
});
