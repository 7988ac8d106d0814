// Real frameworks and databases, for the tests in test/stacks. `npm test` leaves those out, and .ci/run runs them.
import { execFileSync } from 'node:child_process';
import { pbkdf2Sync } from 'node:crypto';
import { chownSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { app } from './app.mjs';
import { installed, program, sharedData } from './outside.mjs';
import { freePorts } from './ports.mjs';
import { BIN, ROOT, scratch, start } from './processes.mjs';
import { seeded } from './random.mjs';

/** The package that holds the frameworks, or undefined. Give it to `app` as `packagesFrom`. */
export const stacks = installed(join(ROOT, 'test/stacks'));

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const initdb = program(
  'initdb',
  existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
    : [],
);
const redis = program('redis-server');
const mariadb = program('mariadbd', ['/usr/sbin']);
const mongod = program('mongod');
/** Whether `startDatabases` can run. */
export const hasDatabases = Boolean(stacks && initdb && redis && mariadb && mongod);
const shopSource = sharedData('shop/service');
/** Whether `shop` can run. */
export const hasShop = Boolean(stacks && initdb && redis && shopSource);

const NOBODY = 65534;

/** An empty PostgreSQL on loopback that trusts everyone, runs `sql`, and lasts as long as the test. */
export async function startPostgres(port, sql) {
  const data = scratch();
  // It refuses to run as root.
  const options = { cwd: data, ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }) };
  if (options.uid) chownSync(data, NOBODY, NOBODY);
  const tool = (name) => join(dirname(initdb), name);
  execFileSync(initdb, ['-D', data, '-U', 'postgres', '-A', 'trust', '--no-sync', '--no-locale'], options);
  const flags = ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', '', '-F'].map(String);
  const server = start(tool('postgres'), flags, options);
  // SIGKILL would leave its shared memory behind.
  onTestFinished(() => server.child.kill('SIGQUIT') && server.done);
  await server.printed(/ready to accept connections/);
  const client = ['-h', '127.0.0.1', '-p', String(port), '-U', 'postgres', '-v', 'ON_ERROR_STOP=1', '-q'];
  execFileSync(tool('psql'), client, { input: sql });
}

/** An empty Redis on loopback that lasts as long as the test. */
async function startRedis(port) {
  const flags = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  await start(redis, flags, { cwd: scratch() }).printed(/Ready to accept connections/);
}

/** PostgreSQL, which runs `sql`, and Redis, MariaDB and MongoDB, on loopback for as long as the test. Gives their ports. */
export async function startDatabases(sql) {
  const ports = await freePorts(4);
  const [maria, mongo] = [scratch(), scratch()];
  const mariaFlags = [
    '--no-defaults',
    `--datadir=${maria}`,
    `--socket=${maria}/socket`,
    '--skip-grant-tables',
    '--skip-innodb',
  ];
  const mongoFlags = ['--dbpath', mongo, '--bind_ip', '127.0.0.1', '--port', String(ports[3]), '--nounixsocket'];
  await Promise.all([
    startPostgres(ports[0], sql),
    startRedis(ports[1]),
    start(mariadb, [
      ...mariaFlags,
      '--default-storage-engine=Aria',
      `--user=${userInfo().username}`,
      '--bind-address=127.0.0.1',
      `--port=${ports[2]}`,
    ]).printed(/ready for connections/),
    start(mongod, mongoFlags).printed(/Waiting for connections/),
  ]);
  return { postgres: ports[0], redis: ports[1], mariadb: ports[2], mongodb: ports[3] };
}

/** The shop's login should hash for about 60 ms. Its own number of rounds takes a third of that on a fast CPU. */
function withSlowLogin(source) {
  const ROUNDS = 120_000;
  const timesMs = Array.from({ length: 3 }, () => {
    const start = performance.now();
    pbkdf2Sync('password', 'salt', ROUNDS, 32, 'sha256');
    return performance.now() - start;
  });
  return source.replace('120_000', Math.round(ROUNDS * Math.max(1, 60 / Math.min(...timesMs))));
}

/**
 * The shop service as an `app`, with databases and ports of its own.
 *
 * `record(flags, { ticks, env })` starts its three processes under `otel-timemory run --instrument ...flags`, sends
 * that many ticks of 600 ms of its load, stops them, and gives the status and output of `run`.
 */
export async function shop() {
  const usual = [25432, 26379, 23000, 23001];
  const ports = await freePorts(usual.length);
  const moved = (text) => text.replace(new RegExp(usual.join('|'), 'g'), (port) => ports[usual.indexOf(Number(port))]);
  const files = Object.fromEntries(
    readdirSync(shopSource).map((name) => [name, moved(readFileSync(join(shopSource, name), 'utf8'))]),
  );
  files['server.ts'] = withSlowLogin(files['server.ts']);
  // The call that decides GET /home must stay well ahead of the six beside it, which a busy machine delays.
  files['downstream.ts'] = files['downstream.ts'].replace("'/recs': 120", "'/recs': 400");
  // So that the same requests meet in every run.
  files['load.mjs'] = `Math.random = (${seeded})(1);\n${files['load.mjs']}`;
  await Promise.all([startPostgres(ports[0], files['schema.sql']), startRedis(ports[1])]);
  const service = app(files, stacks);
  const record = async (flags = [], { ticks = 20, env } = {}) => {
    const run = service.start([BIN, 'run', '--instrument', ...flags, '--', 'bash', 'start.sh'], {
      env,
      detached: true,
    });
    for (const name of ['api', 'downstream', 'worker']) await run.printed(new RegExp(`${name} up`));
    const load = await service.node(['load.mjs', String(ticks)]);
    if (load.status !== 0) throw new Error(`the load failed:\n${load.stderr}`);
    run.child.kill('SIGTERM');
    return run.done;
  };
  return { ...service, record };
}
