// What only a live run of a real framework can tell.
import { expect, test } from 'vitest';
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
