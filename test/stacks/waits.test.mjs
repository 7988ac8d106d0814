// Why requests waited and who held them up, with real pools, limiters and databases.
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { namedProgram } from '../support/outside.mjs';
import { freePorts } from '../support/ports.mjs';
import { seeded } from '../support/random.mjs';
import { hasDatabases, startDatabases, startPostgres } from '../support/stacks.mjs';
import { shuffled } from '../support/traces.mjs';
import { project, serve } from './server.mjs';

const NODES = [process.execPath, namedProgram('NODE24')].filter(Boolean);
const textOf = (name) => readFileSync(join(import.meta.dirname, name), 'utf8');
const findingsIn = async (user, input = 'timemory-output') =>
  JSON.parse((await user.cli(['explain', input, '-f', 'json'])).stdout).findings;
const routesOf = ({ root, routes }) => routes?.map((route) => route.root) ?? [root];

/** Answers `/charge` after 500 ms, or after those in its query, and all else at once. */
async function startPeer() {
  const peer = createServer(({ url }, response) => {
    setTimeout(() => response.end(), url.startsWith('/charge') ? Number(url.split('=')[1] ?? 500) : 1);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => peer.close().closeAllConnections());
  await once(peer, 'listening');
  return `http://127.0.0.1:${peer.address().port}`;
}

/** By scenario: the reason, how many hogs it takes, and the word in the comments on its lines. */
const SCENARIOS = {
  ...Object.fromEntries(['pg', 'sequelize', 'mysql', 'generic', 'agent'].map((name) => [name, ['pool', 2]])),
  ...Object.fromEntries(
    ['mutex', 'queue', 'limit', 'oldlimit', 'list', 'chain'].map((name) => [name, ['queue', 1, 'limiter']]),
  ),
  row: ['lock', 1],
  loader: ['shared', 1],
  refill: ['shared', 1],
  threads: ['threadpool', 2],
  timer: ['timer', 1],
  free: [undefined, 2],
  news: [undefined, 2],
};

test.skipIf(!hasDatabases).each(NODES)(
  'each wait has its reason, its line and its holder on %s',
  { timeout: 240_000 },
  async (node) => {
    const text = textOf('waiting-service.cjs');
    const ports = await startDatabases('create table counter as select 0 n; create table other as select 0 n;');
    const env = { PEER: await startPeer(), POSTGRES: ports.postgres, MARIADB: ports.mariadb };
    const user = project({ 'service.cjs': text });
    const server = await serve(user, [node, 'service.cjs'], { env });
    const waiting = [...Object.entries(SCENARIOS), ['timeout', ['pool', 1]]];
    // The holds are long, so that even on a slow machine the service is mostly idle. An overloaded one follows few requests.
    async function play([name, [, hogs]]) {
      const get = async (route) => (await fetch(`${server.url}/${name}/${route}`)).text();
      await get('often');
      for (let round = 0; round < 6; round++) {
        const all = Array.from({ length: hogs }, () => get('hog'));
        await sleep({ news: 120, threads: 20 }[name] ?? 60);
        await Promise.all([...all, get('victim'), sleep(5).then(() => get('often'))]);
        for (let i = 0; i < 3; i++) await get('often');
      }
    }
    const player = async () => {
      while (waiting.length > 0) await play(waiting.shift());
    };
    await Promise.all([player(), player()]);
    await server.get();
    await server.stop();

    const findings = await findingsIn(user);
    const marksOf = (sources) =>
      sources?.flatMap(({ line }) => /\/\/ (.*)/.exec(text.split('\n')[line - 1])?.[1] ?? []);
    const waitsOf = (route) =>
      findings
        .filter((finding) => finding.kind === 'wait' && routesOf(finding).includes(route))
        .map(({ reason, sources, holder }) => [reason, marksOf(sources), holder?.root, marksOf(holder?.sources)]);
    const expected = Object.entries(SCENARIOS).map(([name, [reason, , mark = name]]) => {
      const holder = reason === 'timer' ? [undefined, undefined] : [`GET /${name}/hog`, [`${mark} holds`]];
      return [name, reason ? [[reason, [`${mark} waits`], ...holder]] : []];
    });
    expect(Object.keys(SCENARIOS).map((name) => [name, waitsOf(`GET /${name}/victim`)])).toEqual(expected);
    // Its pool's own timer ends the wait.
    expect(waitsOf('GET /timeout/victim').map((wait) => wait.slice(0, 2))).toEqual([['pool', ['timeout waits']]]);
    const victims = findings.flatMap((finding) => (finding.kind === 'wait' ? (finding.routes ?? finding) : []));
    expect(victims.filter(({ root, gain, latency }) => root.endsWith('victim') && gain < 0.3 * latency)).toEqual([]);
    const holders = findings.flatMap(({ holder }) => holder?.root ?? []);
    expect(holders.filter((root) => !/hog$|loader/.test(root))).toEqual([]);
    // A long poll is meant to wait, and p-limit 3 puts the calls of others under the first request.
    const isWrong = ({ kind, root }) => root === 'GET /news/hog' || /^(repeated|duplicate|background)$/.test(kind);
    expect(findings.filter(isWrong)).toEqual([]);
    expect(findings.find(({ root, kind }) => kind === 'wait' && root.startsWith('GET /pg/')).text).toMatch(
      /GET \/pg\/hog holds the connections, mostly while it waits for “GET .*\/charge”.* Move the call out of the transaction/,
    );
  },
);

describe.skipIf(!hasDatabases)('of several routes that share a pool', () => {
  const TRIALS = Number(process.env.WAIT_TRIALS ?? 10);
  const LOAD_MS = 2500;

  /** One route keeps connections for long. Of the others, one is frequent, and one is as slow but keeps none. */
  function planOf(seed) {
    const random = seeded(seed);
    const [size, holdMs] = [2 + random.int(4), 80 + random.int(170)];
    const names = shuffled(random, ['north', 'east', 'south', 'west']);
    const routes = [
      { work: random.pick(['query', 'call', 'timer']), ms: holdMs, gapMs: holdMs / size / 0.7 },
      { work: 'query', ms: 1 + random.int(4), gapMs: 15 + random.int(15) },
      { work: 'query', ms: 1 + random.int(10), gapMs: 100 },
      { work: 'aside', ms: holdMs, gapMs: 150 },
    ].map((route, i) => ({ ...route, name: names[i] }));
    const requests = routes.flatMap(({ name, ms, gapMs }) =>
      Array.from({ length: LOAD_MS / gapMs }, () => [random() * LOAD_MS, `/${name}?ms=${ms * (0.5 + random())}`]),
    );
    return { plan: { library: ['pg', 'knex', 'sequelize'][seed % 3], size, routes }, requests };
  }

  /** The saved spans, without what only a live run sees. */
  function plainTraces(user) {
    const folder = user.path('timemory-output/traces');
    const isSeen = (item) => item.name === 'timemory.note' || item.key === 'timemory.seen';
    const strip = (_, value) => (Array.isArray(value) ? value.filter((item) => !isSeen(item)) : value);
    const lines = readdirSync(folder).flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'));
    writeFileSync(user.path('plain.jsonl'), lines.map((line) => JSON.stringify(JSON.parse(line, strip))).join('\n'));
    return 'plain.jsonl';
  }

  test('the one that hogs it is named, and no other', { timeout: TRIALS * 30_000 }, async () => {
    const [[port], peer] = await Promise.all([freePorts(1), startPeer()]);
    await startPostgres(port, '');
    const trials = [];
    for (let seed = 1; seed <= TRIALS; seed++) {
      const { plan, requests } = planOf(seed);
      const user = project({ 'service.cjs': textOf('hogged-pool.cjs') });
      const server = await serve(user, [NODES[seed % NODES.length], 'service.cjs'], {
        flags: ['--instrument', '--save-traces'],
        env: { PEER: peer, POSTGRES: port, PLAN: JSON.stringify(plan) },
      });
      await server.get(...plan.routes.map(({ name }) => `/${name}?ms=1`));
      await Promise.all(requests.map(([ms, path]) => sleep(ms).then(() => server.get(path))));
      await server.stop();
      const holdersIn = async (input) =>
        (await findingsIn(user, input)).flatMap(({ holder, reason }) => (holder ? `${holder.root} ${reason}` : []));
      const [live, timed] = await Promise.all([holdersIn(), holdersIn(plainTraces(user))]);
      const [{ name, work }] = plan.routes;
      trials.push({ seed, library: plan.library, work, hog: `GET /${name} pool`, live, timed });
    }
    const named = (way) => trials.filter((trial) => trial[way].includes(trial.hog)).length;
    if (process.env.WAIT_TRIALS) console.log(`Of ${TRIALS}: ${named('live')} live, ${named('timed')} from a file.`);
    expect(trials.filter(({ hog, live, timed }) => [...live, ...timed].some((holder) => holder !== hog))).toEqual([]);
    expect(named('live'), JSON.stringify(trials)).toBeGreaterThanOrEqual(0.9 * TRIALS);
  });
});
