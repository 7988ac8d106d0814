// A service with one scarce thing per scenario. `/NAME/hog` keeps it for long, and `/NAME/victim` and `/NAME/often` need
// it briefly. Comments mark the lines that a finding must give.
const { scrypt } = require('node:crypto');
const { EventEmitter, once } = require('node:events');
const { stat } = require('node:fs/promises');
const http = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { promisify } = require('node:util');
const { Mutex } = require('async-mutex');
const DataLoader = require('dataloader');
const express = require('express');
const { createPool } = require('generic-pool');
const mysql = require('mysql2/promise');
const { default: pLimit } = require('p-limit');
const pLimit3 = require('p-limit-3');
const { default: PQueue } = require('p-queue');
const pg = require('pg');
const { Sequelize } = require('sequelize');

const { PORT, PEER, POSTGRES, MARIADB } = process.env;
const postgres = { host: '127.0.0.1', port: Number(POSTGRES), user: 'postgres', database: 'postgres' };
const call = async (path) => (await fetch(PEER + path)).text();
const server = express();

function scenario(name, hog, victim) {
  for (const [route, work] of Object.entries({ hog, victim, often: victim })) {
    server.get(`/${name}/${route}`, async (_, response) => {
      await work();
      response.end();
    });
  }
}

const pgPool = new pg.Pool({ ...postgres, max: 2 });
scenario(
  'pg',
  async () => {
    const client = await pgPool.connect();
    await client.query('begin');
    await call('/charge'); // pg holds
    await client.query('commit');
    client.release();
  },
  async () => {
    await pgPool.query('select 1'); // pg waits
  },
);

const sequelize = new Sequelize({
  ...postgres,
  username: 'postgres',
  dialect: 'postgres',
  logging: false,
  pool: { max: 2 },
});
scenario(
  'sequelize',
  () =>
    sequelize.transaction(async () => {
      await call('/charge'); // sequelize holds
    }),
  async () => {
    await sequelize.query('select 2'); // sequelize waits
  },
);

const knex = require('knex')({
  client: 'pg',
  connection: postgres,
  pool: { max: 1, min: 1 },
  acquireConnectionTimeout: 250,
});
scenario(
  'timeout',
  () => knex.raw('select pg_sleep(0.5)').catch(() => {}),
  async () => {
    await knex.raw('select 4').catch(() => {}); // timeout waits
  },
);

const maria = mysql.createPool({ host: '127.0.0.1', port: Number(MARIADB), user: 'root', connectionLimit: 2 });
scenario(
  'mysql',
  async () => {
    await maria.query('select sleep(0.5)'); // mysql holds
  },
  async () => {
    await maria.query('select 3'); // mysql waits
  },
);

const renderers = createPool({ create: async () => ({}), destroy: async () => {} }, { max: 2 });
scenario(
  'generic',
  async () => {
    const renderer = await renderers.acquire();
    await sleep(500); // generic holds
    await renderers.release(renderer);
  },
  async () => {
    await renderers.release(await renderers.acquire()); // generic waits
  },
);

const agent = new http.Agent({ keepAlive: true, maxSockets: 2 });
const get = (path) =>
  new Promise((done) => http.get(PEER + path, { agent }, (reply) => reply.resume().on('end', done)));
scenario(
  'agent',
  async () => {
    await get('/charge'); // agent holds
  },
  async () => {
    await get('/ping'); // agent waits
  },
);

const rows = new pg.Pool({ ...postgres, max: 10 });
scenario(
  'row',
  async () => {
    const client = await rows.connect();
    await client.query('begin');
    await client.query('select * from counter for update'); // row holds
    await call('/charge');
    await client.query('commit');
    client.release();
  },
  async () => {
    await rows.query('update counter set n = n + 1'); // row waits
  },
);

function listMutex() {
  const waiting = [];
  let isHeld = false;
  return async (work) => {
    if (isHeld) await new Promise((resolve) => waiting.push(resolve));
    isHeld = true;
    await work();
    if (waiting.length > 0) waiting.shift()();
    else isHeld = false;
  };
}

function chainMutex() {
  let last = Promise.resolve();
  return (work) => {
    last = last.then(work);
    return last;
  };
}

const [mutex, queue] = [new Mutex(), new PQueue({ concurrency: 1 })];
const LIMITERS = {
  mutex: (work) => mutex.runExclusive(work),
  queue: (work) => queue.add(work),
  limit: pLimit(1),
  oldlimit: pLimit3(1),
  list: listMutex(),
  chain: chainMutex(),
};
for (const [name, inTurn] of Object.entries(LIMITERS)) {
  scenario(
    name,
    async () => {
      await inTurn(async () => {
        await call('/ping');
        await call('/charge'); // limiter holds
      });
    },
    async () => {
      await inTurn(() => call('/ping')); // limiter waits
    },
  );
}

// A batch is sent 150 ms after its first key, and lies under the request that asked first.
const loader = new DataLoader(
  async (keys) => {
    await call('/charge'); // loader holds
    return keys;
  },
  { cache: false, batchScheduleFn: (send) => setTimeout(send, 150) },
);
scenario(
  'loader',
  () => loader.load(1),
  async () => {
    await loader.load(2); // loader waits
  },
);

let refill;
scenario(
  'refill',
  () => {
    refill ??= call('/charge').finally(() => (refill = undefined)); // refill holds
    return refill;
  },
  async () => {
    await refill; // refill waits
  },
);

const hash = () => promisify(scrypt)('pin', 'salt', 16, { N: 2 ** 14 }); // threads holds
scenario(
  'threads',
  () => Promise.all([hash(), hash(), hash()]),
  async () => {
    await stat(__filename); // threads waits
  },
);

scenario(
  'timer',
  () => call('/ping'),
  async () => {
    await sleep(400); // timer waits
  },
);

// In the rest, nobody holds anybody up.
const free = new pg.Pool({ ...postgres, max: 10 });
scenario(
  'free',
  () => free.query('select pg_sleep(0.5)'),
  () => free.query('update other set n = n + 1'),
);

const news = new EventEmitter().setMaxListeners(0);
scenario(
  'news',
  () => once(news, 'item', { signal: AbortSignal.timeout(300) }).catch(() => {}),
  async () => {
    await call('/ping');
    news.emit('item');
  },
);

server.listen(PORT, '127.0.0.1', () => console.log('listening'));
