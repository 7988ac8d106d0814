// What only a live run of a real framework can tell.
import { expect, test } from 'vitest';
import { app, TRACER } from '../support/app.mjs';
import { stacks } from '../support/stacks.mjs';
import { project, serve } from './server.mjs';

const SERVER = `
const { buildSchema, graphql } = require('graphql');
const sleep = require('node:timers/promises').setTimeout;
const server = require('express')();
const ask = async (path) => (await fetch('http://127.0.0.1:' + process.env.PORT + path)).text();
server.get('/health', (_, response) => response.end());
const stayOpen = (type) => async (_, response) => {
  await ask('/health');
  response.writeHead(200, { 'content-type': type });
  await sleep(300);
  response.end();
};
server.get('/board', stayOpen('text/event-stream'));
server.get('/slow', stayOpen('text/plain'));

const schema = buildSchema('type Query { shelf: Int, fine: Int, loan: Int }');
schema.getQueryType().getFields().shelf.resolve = async () => 1;
schema.getQueryType().getFields().fine.resolve = async () => { throw new RangeError('no fine'); };
schema.getQueryType().getFields().loan.resolve = async () => Object.assign(new Error('no loan'), { extensions: { code: 'FORBIDDEN' } });
server.get('/graphql', async ({ query }, response) => response.json(await graphql({ schema, source: query.q })));
server.listen(process.env.PORT, '127.0.0.1', () => console.log('listening'));`;

test.skipIf(!stacks)(
  "a stream is no finding, and a GraphQL operation's errors are one, thrown or returned",
  async () => {
    const user = project({ 'main.js': SERVER });
    const server = await serve(user, ['node', 'main.js']);
    const paths = [
      '/board',
      '/slow',
      ...['Shelf {shelf}', 'Fine {fine}', 'Loan {loan}'].map((query) => `/graphql?q=query ${query}`),
    ];
    await Promise.all(paths.map((path) => server.get(...Array(6).fill(path))));
    await server.stop();
    const { findings } = JSON.parse((await user.cli(['explain', '-f', 'json'])).stdout);
    const roots = findings.map(({ root }) => root);
    expect([roots.includes('GET /slow'), roots.includes('GET /board')]).toEqual([true, false]);
    expect(
      findings
        .filter(({ kind }) => kind === 'errors')
        .map(({ text }) => text)
        .sort(),
    ).toEqual([
      expect.stringMatching(/^GET \/graphql \(query Fine\) has 6 errors in 6 requests .* RangeError/),
      expect.stringMatching(/^GET \/graphql \(query Loan\) has 6 errors in 6 requests .* FORBIDDEN/),
    ]);
  },
);

const BLUEBIRD = `${TRACER}
const Bluebird = require('bluebird');
const sleep = require('node:timers/promises').setTimeout;
const query = async (table, id) => {
  const span = tracer.startSpan('query', { kind: 2, attributes: { 'db.statement': 'select a from ' + table + ' where id = ' + id } });
  span.end(await sleep(30));
};
let last = Bluebird.resolve();
const serve = (table, id) => tracer.startActiveSpan('GET /' + table, { kind: 1, root: true }, async (span) => {
  await (last = last.then(() => query(table, id)));
  span.end();
});
(async () => {
  for (let round = 0; round < 5; round++) {
    const requests = [['tags', 0], ...[1, 2, 3, 4, 5, 6].map((id) => ['posts', id])];
    if (process.argv[2] === 'together') await Promise.all(requests.map((request) => serve(...request)));
    else for (const request of requests) await serve(...request);
  }
})();`;

test.skipIf(!stacks).each(['together', 'apart'])(
  "Bluebird's mixing of requests is said only if it is seen (%s)",
  async (way) => {
    const user = app({ 'main.js': BLUEBIRD }, stacks);
    const { stderr } = await user.cli(['run', '--', process.execPath, 'main.js', way]);
    const { findings } = JSON.parse((await user.cli(['explain', '-f', 'json'])).stdout);
    expect(stderr.includes('Bluebird ran the callbacks')).toBe(way === 'together');
    expect(findings.filter(({ kind }) => kind !== 'bottleneck')).toEqual([]);
  },
);
