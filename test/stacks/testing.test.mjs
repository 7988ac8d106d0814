// otel-timemory/testing and explain --check, as docs/testing.md has them, in each runner and with real drivers.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { app } from '../support/app.mjs';
import { freePorts } from '../support/ports.mjs';
import { ROOT } from '../support/processes.mjs';
import { hasDatabases, stacks, startPostgres } from '../support/stacks.mjs';

const SCHEMA = `
create table authors (id int primary key); insert into authors values (1), (2), (3);
create table books (id int primary key, author int); insert into books values (1, 1), (2, 2), (3, 3);
create table notes (id int);
create view slow as select id from authors, pg_sleep(0.1);`;

// The blank lines and the comment are lost when Jest transforms the file.
const STORE = `const knex = require('knex')({ client: 'pg', connection: process.env.DATABASE });
const { Sequelize, INTEGER } = require('sequelize');


const sequelize = new Sequelize(process.env.DATABASE, { logging: false, define: { timestamps: false } });
const Author = sequelize.define('author', {}), Book = sequelize.define('book', { author: INTEGER });
const authorOf = (book) => knex('authors').where({ id: book.author }).first();

exports.knex = async () => {
  const books = await knex('books');
  for (const book of books) book.by = await authorOf(book); // the loop of knex
  return books;
};
exports.sequelize = async () => {
  const books = await Book.findAll();
  for (const book of books) await Author.findByPk(book.author); // the loop of sequelize
  return books;
};
exports.same = async () => { for (const _ of 'abc') await knex('slow').where({ id: 1 }).first(); return []; };
exports.fixed = async () => {
  const books = await Book.findAll();
  return knex('authors').whereIn('id', books.map((book) => book.author));
};
exports.seed = async () => { for (const id of [1, 2, 3, 4]) await knex('notes').insert({ id }); };
exports.close = () => Promise.all([knex.destroy(), sequelize.close()]);`;
const lineOf = (orm) => 1 + STORE.split('\n').findIndex((line) => line.endsWith(`the loop of ${orm}`));

const SERVERS = `
const store = require('./store.js');
exports.express = require('express')();
exports.fastify = require('fastify')();
for (const name of ['knex', 'sequelize', 'same', 'fixed']) {
  exports.express.get('/' + name, async (_, response) => response.json(await store[name]()));
  exports.fastify.get('/' + name, () => store[name]());
}`;

/** All ways and all routes run at once, and each writes down what its assertions said. */
const WITH_ASSERTIONS = `
test('all', async () => {
  const server = servers.express.listen(0, '127.0.0.1');
  await new Promise((resolve) => server.once('listening', resolve));
  const ways = {
    supertest: (name) => request(servers.express).get('/' + name),
    inject: (name) => servers.fastify.inject('/' + name),
    port: async (name) => (await fetch('http://127.0.0.1:' + server.address().port + '/' + name)).json(),
    call: (name) => store[name](),
  };
  await Promise.all([store.fixed(), servers.fastify.ready()]);
  const thrownBy = (check) => { try { check(); return 'passes'; } catch (error) { return error instanceof Error && error.message; } };
  const said = {};
  const check = async (way, name) => {
    const profile = await record(() => ways[way](name));
    said[way + ' ' + name] = [() => assertNoFindings(profile), () => assertCalls(profile, { statements: 2, requests: 0 })].map(thrownBy);
  };
  await Promise.all(Object.keys(ways).flatMap((way) => ['knex', 'sequelize', 'fixed'].map((name) => check(way, name))));
  // Equal calls with pauses longer than themselves, as in a crowded pool, are taken for a poll. So these are slow, and run alone.
  for (const way of Object.keys(ways)) await check(way, 'same');
  fs.writeFileSync('said.json', JSON.stringify(said));
  server.close();
  await store.close();
}, ...LONG);`;

const UNCHANGED = `
test('routes', async () => {
  await store.seed();
  for (const name of ['knex', 'fixed']) await request(servers.express).get('/' + name);
  await servers.fastify.inject('/sequelize');
  await store.close();
}, ...LONG);`;

const MODULES = { fs: 'node:fs', request: 'supertest', store: './store.js', servers: './servers.js' };
const required = Object.entries(MODULES).map(([name, path]) => `const ${name} = require('${path}');`);
const TESTING = '{ record, assertNoFindings, assertCalls }';
const RUNNERS = {
  'node:test': {
    file: 'a.test.js',
    head: ["const { test } = require('node:test'), LONG = [];", ...required],
    setUp: `const ${TESTING} = require('otel-timemory/testing');`,
    command: ['--test', 'a.test.js'],
  },
  vitest: {
    file: 'a.test.mjs',
    head: [
      "import { test } from 'vitest'; const LONG = [90_000];",
      ...Object.entries(MODULES).map(([name, path]) => `import ${name} from '${path}';`),
    ],
    setUp: `import ${TESTING} from 'otel-timemory/testing';`,
    command: ['node_modules/vitest/vitest.mjs', 'run'],
  },
  jest: {
    file: 'a.test.js',
    head: ['const LONG = [90_000];', ...required],
    setUp: `const ${TESTING} = require('otel-timemory/testing');`,
    command: ['node_modules/jest/bin/jest.js'],
  },
};

// Before Node 24, Jest cannot load the ES module that Fastify's inject requires.
const JEST_CONFIG = `
require('esbuild').buildSync({ entryPoints: ['cookie'], bundle: true, format: 'cjs', outfile: 'cookie.js' });
module.exports = { moduleNameMapper: { '^cookie$': '<rootDir>/cookie.js' } };`;

async function project(files) {
  const [port] = await freePorts(1);
  await startPostgres(port, SCHEMA);
  const made = app(
    { 'package.json': '{}', 'jest.config.js': JEST_CONFIG, 'store.js': STORE, 'servers.js': SERVERS, ...files },
    stacks,
  );
  for (const name of ['vitest', 'jest']) symlinkSync(join(ROOT, 'node_modules', name), made.path('node_modules', name));
  return { ...made, env: { DATABASE: `postgres://postgres@127.0.0.1:${port}/postgres` } };
}

describe.skipIf(!hasDatabases).each(Object.entries(RUNNERS))('in %s', (_, { file, head, setUp, command }) => {
  test.each(['before', 'after'])(
    'an N+1 of three rows fails with its line, with the import %s the drivers',
    async (order) => {
      const lines = order === 'before' ? [setUp, ...head] : [...head, setUp];
      const { node, path, env } = await project({ [file]: lines.join('\n') + WITH_ASSERTIONS });
      expect(await node(command, { env })).toMatchObject({ status: 0 });
      const said = JSON.parse(readFileSync(path('said.json'), 'utf8'));
      for (const way of ['supertest', 'inject', 'port', 'call']) {
        for (const orm of ['knex', 'sequelize']) {
          const [finding, calls] = said[`${way} ${orm}`];
          expect(finding).toMatch(
            new RegExp(`^otel-timemory: 1 finding\n.*"authors".* 3 times .*\n.*store.js:${lineOf(orm)}\\b`),
          );
          expect(calls).toMatch(/4 statements ran, and the limit is 2:\n {2}3 × select .*\n {2}1 × select .*"books"/i);
        }
        // Express's routes get their names only if they are added after the import.
        if (way !== 'call' && order === 'before')
          expect(said[`${way} knex`][0]).toMatch(/1\. GET \/knex runs .* 3 times per request/);
        expect(said[`${way} same`][0]).toContain('3 times per request with the same values');
        expect(said[`${way} fixed`]).toEqual(['passes', 'passes']);
      }
      const ids = ['supertest', 'inject', 'port'].map((way) => /"id": "(\w+)"/.exec(said[`${way} knex`][0])[1]);
      expect(new Set(ids).size).toBe(order === 'before' ? 1 : 2);
      expect(() => readFileSync(path('timemory-output/profile.json'))).toThrow(/ENOENT/);
    },
  );

  test('a whole suite is checked with no change, and its fixtures are no finding', async () => {
    const { cli, env } = await project({ [file]: head.join('\n') + UNCHANGED });
    expect(await cli(['run', '--instrument', '--', process.execPath, ...command], { env })).toMatchObject({
      status: 0,
    });
    const { status, stdout } = await cli(['explain', '--check', '-f', 'json']);
    const found = JSON.parse(stdout).findings.map(({ root, sources }) => [
      root.split(' > ').at(-1),
      sources.map(({ line }) => line),
    ]);
    expect([status, Object.fromEntries(found)]).toEqual([
      1,
      {
        'GET /knex': expect.arrayContaining([lineOf('knex')]),
        'GET /sequelize': expect.arrayContaining([lineOf('sequelize')]),
      },
    ]);
  });
});

test.skipIf(!hasDatabases)('a driver that makes no spans is named, and never passes', async () => {
  const query = `import postgres from 'postgres';
const sql = postgres(process.env.DATABASE), ask = () => sql\`select 1\`.finally(() => sql.end());`;
  const { node, cli, env } = await project({
    'recorded.mjs': `import { record } from 'otel-timemory/testing'; ${query} await record(ask);`,
    'plain.mjs': `${query} await ask();`,
    'other.mjs': 'await new Promise((resolve) => setTimeout(resolve));',
  });
  const named = expect.stringMatching(/driver postgres has no\s+instrumentation/);
  expect(await node('recorded.mjs', { env })).toMatchObject({ status: 1, stderr: named });
  const run = (file) => cli(['run', '--instrument', '--', process.execPath, file], { env });
  expect((await run('other.mjs')).stderr).not.toContain('postgres');
  expect(await run('plain.mjs')).toMatchObject({ stderr: named });
  expect(await cli(['explain', '--check'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('nothing to check'),
  });
});
