// A service whose routes share one pool. PLAN gives the library, the pool's size, and what each route does.
const { setTimeout: sleep } = require('node:timers/promises');
const express = require('express');

const { PORT, PEER, POSTGRES, PLAN } = process.env;
const { library, size, routes } = JSON.parse(PLAN);
const postgres = { host: '127.0.0.1', port: Number(POSTGRES), user: 'postgres', database: 'postgres' };

/** Each gives `query`, and `holding`, which keeps a connection during some work. */
const LIBRARIES = {
  pg() {
    const pool = new (require('pg').Pool)({ ...postgres, max: size });
    const holding = async (work) => {
      const client = await pool.connect();
      await client.query('select 1');
      await work();
      client.release();
    };
    return { query: (text) => pool.query(text), holding };
  },
  knex() {
    const knex = require('knex')({ client: 'pg', connection: postgres, pool: { min: size, max: size } });
    return { query: (text) => knex.raw(text), holding: (work) => knex.transaction(work) };
  },
  sequelize() {
    const options = { ...postgres, username: 'postgres', dialect: 'postgres', logging: false, pool: { max: size } };
    const sequelize = new (require('sequelize').Sequelize)(options);
    return { query: (text) => sequelize.query(text), holding: (work) => sequelize.transaction(work) };
  },
};
const { query, holding } = LIBRARIES[library]();
const call = async (ms) => (await fetch(`${PEER}/charge?ms=${ms}`)).text();

const WORK = {
  query: (ms) => query(`select pg_sleep(${ms / 1000})`),
  call: (ms) => holding(() => call(ms)),
  timer: (ms) => holding(() => sleep(ms)),
  // It is as slow as a hog, but keeps no connection meanwhile.
  aside: async (ms) => {
    await query('select 1');
    await call(ms);
  },
};

const server = express();
for (const { name, work } of routes) {
  server.get(`/${name}`, async (request, response) => {
    await WORK[work](Number(request.query.ms));
    response.end();
  });
}
server.listen(PORT, '127.0.0.1', () => console.log('listening'));
