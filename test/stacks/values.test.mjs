// No value from a request reaches any output: markers go through real frameworks and drivers, and must not come out.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUp } from '../support/app.mjs';
import { seeded } from '../support/random.mjs';
import { hasDatabases, startDatabases } from '../support/stacks.mjs';
import { project, serve } from './server.mjs';

const STEM = 'zqx';
/** Each has the stem, in a form that real values have. Plain words come again, as a busy user's name does. */
function markers(random, count) {
  const word = () => STEM + Array.from({ length: 2 + random.int(5) }, () => random.pick([...'abcdefgh'])).join('');
  const forms = [
    () => `${STEM}alice`,
    word,
    () => `${word()}${random.int(1e6)}`,
    () => `${word()}@${word()}.example`,
    () => `${word()}.${word()}`,
    () => `${word()}-${word()}_${word()}`,
    () => `${word()} O'${word()}`,
    () => `${word()}"é\\`,
  ];
  return Array.from({ length: count }, (_, i) => forms[i % forms.length]());
}

const CALLS = (ports) => `
const { Pool, escapeLiteral } = require('pg');
const pg = new Pool({ host: '127.0.0.1', port: ${ports.postgres}, user: 'postgres' });
const maria = require('mysql2').createPool({ host: '127.0.0.1', port: ${ports.mariadb}, user: 'root' }).promise();
module.exports = async (value) => {
  const [text, inUrl] = [escapeLiteral(value).trim(), encodeURIComponent(value)];
  await Promise.allSettled([
    pg.query('select ' + text),
    pg.query('select(' + text + ')'),
    pg.query('/*' + inUrl + '*/select $1::text', [value]),
    pg.query('select ' + text + '::int'),
    pg.query('select 1; set application_name to ' + text),
    maria.query('select ?', [value]),
    maria.query('select(' + maria.escape(value) + ')'),
    maria.query('select\\t"' + inUrl + '"\\tfrom missing'),
    fetch('http://127.0.0.1:' + process.env.PORT + '/users/' + inUrl + '/avatar?api_key=' + inUrl + '#' + inUrl),
  ]);
};`;

const TRACING = `${setUp()}
const producer = new (require('otel-timemory/metrics').TimemoryMetricProducer)(processor);
globalThis.writeMetrics = async () => require('node:fs').writeFileSync('metrics.json', JSON.stringify(await producer.collect()));`;

const SERVERS = {
  Express: {
    named: 'GET /users/:email/orders/:id',
    files: {
      'main.js': `
const express = require('express'), server = express(), calls = require('./calls.js');
const orders = express.Router({ mergeParams: true });
orders.get('/orders/:id', async (request, response) => response.json(await calls(request.params.email)));
server.use('/users/:email', orders);
server.get('/metrics', async (_, response) => response.json(await writeMetrics()));
server.listen(process.env.PORT, '127.0.0.1', () => console.log('listening'));`,
    },
  },
  Fastify: {
    named: 'GET /users/:email/orders/:id',
    files: {
      [`home/${STEM}user/orders.js`]: `module.exports = async (server) => {
  server.addHook('onRequest', async () => {});
  server.get('/users/:email/orders/:id', async (request) => ({ done: await require('../../calls.js')(request.params.email) }));
};`,
      'main.js': `
const server = require('fastify')({ routerOptions: { maxParamLength: 500 } });
server.register(new (require('@fastify/otel').FastifyOtelInstrumentation)().plugin());
server.register(require('./home/${STEM}user/orders.js'));
server.get('/metrics', async () => ({ done: await writeMetrics() }));
server.listen({ host: '127.0.0.1', port: process.env.PORT }).then(() => console.log('listening'));`,
    },
    // The folder's name stands for a home folder in the plugin's absolute path, and would be a true part of a source.
    flags: ['--no-sources'],
  },
  'Next.js': {
    named: 'GET /users/[email]/orders/[id]',
    build: ['node_modules/next/dist/bin/next', 'build'],
    command: ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1'],
    ready: /Ready/,
    files: {
      'package.json': '{}',
      'next.config.js': `module.exports = { serverExternalPackages: ['pg', 'mysql2'], turbopack: { root: '/' } };`,
      'app/users/[email]/orders/[id]/route.js': `import calls from '../../../../../calls.js';
export async function GET(_, { params }) { return Response.json({ done: await calls(decodeURIComponent((await params).email)) }); }`,
      'app/metrics/route.js': `export const dynamic = 'force-dynamic';
export async function GET() { return Response.json({ done: await writeMetrics() }); }`,
    },
  },
};

test.skipIf(!hasDatabases).each(Object.entries(SERVERS))(
  'no marker that goes through %s, pg, mysql2 and fetch is in any file, page or metric',
  { timeout: 400_000 },
  async (_, { named, files, build, command = ['main.js'], ready, flags = [] }) => {
    const user = project({ ...files, 'tracing.js': TRACING, 'calls.js': CALLS(await startDatabases('')) });
    const env = { NEXT_TELEMETRY_DISABLED: '1', TIMEMORY_HTML_OUTPUT: 'ON', TIMEMORY_PLOT_OUTPUT: 'ON' };
    if (build) expect(await user.node(build, { env })).toMatchObject({ status: 0 });
    const server = await serve(user, ['node', '-r', './tracing.js', ...command], {
      flags: ['--instrument', ...flags],
      env,
      ready,
    });
    const values = markers(seeded(21), 40).map(encodeURIComponent);
    await server.get(...values.flatMap((value) => [`/users/${value}/orders/${value}?q=${value}`, `/${value}`]));
    await server.get('/metrics');
    const { stdout, stderr } = await server.stop();

    const outputs = { summary: stderr.slice(stderr.indexOf('otel-timemory:')), stdout };
    outputs.metrics = readFileSync(user.path('metrics.json'), 'utf8');
    for (const file of readdirSync(user.path('timemory-output'), { recursive: true, withFileTypes: true })) {
      if (file.isFile()) outputs[file.name] = readFileSync(`${file.parentPath}/${file.name}`, 'utf8');
    }
    for (const args of [
      ['explain', '-f', 'json'],
      ['explain', '-f', 'sarif'],
      ['report', '--view', 'trace'],
    ]) {
      outputs[args.join(' ')] = (await user.cli([...args, 'timemory-output'])).stdout;
    }
    expect((await user.laps())[named]).toBe(values.length);
    for (const call of ['pg.query', 'missing', '/users/*']) expect(outputs['profile.json']).toContain(call);
    for (const name of ['metrics', 'report.html']) expect(outputs[name]).toContain(named);
    const leaks = Object.entries(outputs).flatMap(([name, text]) => {
      const leak = new RegExp(`.{0,60}${STEM}.{0,30}`, 'i').exec(text);
      return leak ? `${name}: ${leak[0]}` : [];
    });
    expect(leaks).toEqual([]);
  },
);
