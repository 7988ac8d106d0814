// The line of a call, in each place that shows it. test/stacks/sources.test.mjs has the real drivers.
import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { app, setUp, TRACER } from './support/app.mjs';
import { namedProgram } from './support/outside.mjs';
import { start } from './support/processes.mjs';

const NODES = [process.execPath, namedProgram('NODE24')].filter(Boolean);

/** A driver that starts its span from a callback, where the stack holds nothing of the application's. */
const DRIVER = {
  'lib/node_modules/pg/index.js': `
    const api = require('@opentelemetry/api');
    exports.query = (text, ms = 2) => new Promise((done) => setImmediate(() => {
      const attributes = { 'db.system.name': 'postgresql', 'db.query.text': text };
      const span = api.trace.getTracer('@opentelemetry/instrumentation-pg').startSpan('pg.query', { kind: 2, attributes });
      (ms ? setTimeout : setImmediate)(() => done(span.end()), ms);
    }));`,
  'lib/driver.js': "module.exports = require('pg');",
};
const REQUEST = `
const request = (name, body) => api.trace.getTracer('@opentelemetry/instrumentation-http')
  .startActiveSpan(name, { kind: 1 }, async (span) => { await null; await body(); span.end(); });`;

const SHOP = {
  ...DRIVER,
  'reviews.js': `const { query } = require('./lib/driver.js');
    exports.forProduct = async function forProduct(id) {
      await query('select * from reviews where product_id = ' + id, 5);
    };`,
  'catalog.js': `const { query } = require('./lib/driver.js');
    const { forProduct } = require('./reviews.js');
    module.exports = async function catalog() {
      await query('select * from products');
      for (let id = 0; id < (process.argv[2] ?? 12); id++)
        await forProduct(id);
    };`,
  'main.js': `${TRACER}${REQUEST} request('GET /catalog', require('./catalog.js'));`,
};
const LOOP = [
  { file: 'reviews.js', line: 3, function: 'forProduct' },
  { file: 'catalog.js', line: 6, function: 'catalog' },
];

const run = (program, ...args) => program.cli(['run', '--', process.execPath, ...args]);
const json = async (program, ...args) => JSON.parse((await program.cli([...args, '-f', 'json'])).stdout);
const loopIn = async (program, ...input) =>
  (await json(program, 'explain', ...input)).findings.find(({ kind }) => kind === 'repeated').sources.slice(0, 2);

/** `{ statement: ['file:line'] }` for each call that has a source. */
async function placesIn(program, input = 'timemory-output') {
  const places = {};
  for (const { frames, detail } of (await json(program, 'report', input)).rows.flatMap(
    ({ sources }) => sources ?? [],
  )) {
    if (detail) places[detail] = [...(places[detail] ?? []), `${frames[0].file}:${frames[0].line}`].sort();
  }
  return places;
}

describe('the lines of an N+1', () => {
  test('are in the summary, explain, report and the waterfall after one request', async () => {
    const program = app(SHOP);
    const { stderr } = await run(program, 'main.js');
    expect(stderr).toContain('at reviews.js:3 (forProduct), called from catalog.js:6');
    const [explained, report, waterfall] = await Promise.all(
      [['explain'], ['report'], ['report', '--view', 'trace']].map(
        async (command) => (await program.cli([...command, 'timemory-output'])).stdout,
      ),
    );
    expect(explained.replace(/\s+/g, ' ')).toMatch(/just before the loop is “select \* from products”.*catalog\.js:4/);
    for (const text of [explained, report, waterfall]) expect(text).toContain('reviews.js:3');
    expect(await loopIn(program, 'timemory-output')).toEqual(LOOP);
    expect(readFileSync(program.path('timemory-output/profile.json'), 'utf8')).not.toContain(program.path());
  });

  test.each([
    ['a worker', "new (require('node:worker_threads').Worker)('./main.js');"],
    ['a child process', "require('node:child_process').fork('./main.js');"],
  ])('come from %s, through windows and merge', async (_, script) => {
    const program = app({ ...SHOP, 'outer.js': script });
    await program.cli(['run', '--window', '1m', '--', process.execPath, 'outer.js']);
    await program.cli(['merge', 'timemory-output', '--last', '1h', '-o', 'merged']);
    expect(await loopIn(program, 'merged')).toEqual(LOOP);
  });

  test('are saved with the spans, and read from them', async () => {
    const program = app(SHOP);
    await program.cli(['run', '--save-traces', '--', process.execPath, 'main.js']);
    expect(await loopIn(program, 'timemory-output/traces')).toEqual(LOOP);
  });

  test('are in what compare says of it', async () => {
    const program = app(SHOP);
    await program.cli(['run', '-o', 'base', '--', process.execPath, 'main.js', '1']);
    await program.cli(['run', '-o', 'head', '--', process.execPath, 'main.js']);
    expect((await program.cli(['compare', '--base', 'base', '--head', 'head'])).stdout).toContain('reviews.js:3');
  });

  test('are unknown under --no-sources', async () => {
    const program = app(SHOP);
    await program.cli(['run', '--no-sources', '--', process.execPath, 'main.js']);
    const { findings } = await json(program, 'explain', 'timemory-output');
    expect(findings).toMatchObject([{ kind: 'repeated', sources: null }]);
  });
});

test('one statement from two lines has two sources, and the finding names the one in the loop', async () => {
  const program = app({
    ...DRIVER,
    'page.js': `const { query } = require('./lib/driver.js');
      module.exports = async () => {
        await query('select * from users where id = 0', 90);
        for (let id = 1; id < 9; id++) await query('select * from users where id = ' + id, 5);
      };`,
    'main.js': `${TRACER}${REQUEST} request('GET /', require('./page.js'));`,
  });
  await run(program, 'main.js');
  expect(await placesIn(program)).toEqual({ 'select * from users where id = ?': ['page.js:3', 'page.js:4'] });
  expect((await loopIn(program, 'timemory-output'))[0]).toMatchObject({ file: 'page.js', line: 4 });
});

describe('the application', () => {
  const CALL = `const { query } = require(process.cwd() + '/lib/driver.js');
    module.exports = async () => {
      await query('select 1');
    };`;

  test('takes in a linked workspace package', async () => {
    const program = app({
      ...DRIVER,
      'packages/db/index.js': CALL,
      'main.js': `${TRACER}${REQUEST} request('GET /', require('our-db'));`,
    });
    symlinkSync(program.path('packages/db'), program.path('node_modules/our-db'));
    await run(program, 'main.js');
    expect(await placesIn(program)).toEqual({ 'select ?': ['packages/db/index.js:3'] });
  });

  test('is the package of the main script and its siblings, if it is itself installed', async () => {
    const program = app({
      ...DRIVER,
      'node_modules/cms/cli.js': `${TRACER}${REQUEST} request('GET /', require('@cms/api'));`,
      'node_modules/@cms/api/index.js': "module.exports = async () => {\nawait require('helper')();\n};",
      'node_modules/helper/index.js': CALL,
    });
    await run(program, 'node_modules/cms/cli.js');
    expect(await placesIn(program)).toEqual({ 'select ?': ['node_modules/@cms/api/index.js:2'] });
  });
});

test.each([
  [{ 'code.file.path': '/home/alice/shop/views.py', 'code.line.number': 7, 'code.function.name': 'show' }],
  [{ 'code.filepath': 'C:\\Users\\alice\\shop\\views.py', 'code.lineno': 7, 'code.function': 'show' }],
])('the code attributes of a trace file give a source with no home folder: %j', async (code) => {
  const attributes = Object.entries(code).map(([key, value]) => ({
    key,
    value: typeof value === 'number' ? { intValue: value } : { stringValue: value },
  }));
  const times = { startTimeUnixNano: '1700000000000000000', endTimeUnixNano: '1700000000001000000' };
  const spans = [{ traceId: 'a'.repeat(32), spanId: 'b'.repeat(16), name: 'show', ...times, attributes }];
  const program = app({ 'traces.json': JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }) });
  expect((await json(program, 'report', 'traces.json')).rows[0].sources).toMatchObject([
    { frames: [{ file: 'shop/views.py', line: 7, function: 'show' }] },
  ]);
});

describe.each(NODES)('on %s', (node) => {
  // Under vitest the host's prepareStackTrace is asked for the lines, since that is where its source maps are.
  const env = { VITEST: undefined };
  const outputOf = async (program) => (await start(node, ['main.js'], { cwd: program.path(), env }).done).stdout;

  test('a busy route is sampled, and its rare branch still gets its line', async () => {
    const program = app({
      ...DRIVER,
      'page.js': `const { query } = require('./lib/driver.js');
        module.exports = async (isRare) => {
          await query('select 1 from usual', 0);
          if (isRare) await query('select 1 from rare', 0);
        };`,
      'main.js': `${setUp()}${REQUEST} const page = require('./page.js');
        (async () => { for (let i = 0; i < 6000; i++) await request('GET /', () => page(i > 4000 && i % 400 === 0)); })();`,
    });
    await outputOf(program);
    expect(await placesIn(program)).toEqual({
      'select ? from usual': ['page.js:3'],
      'select ? from rare': ['page.js:4'],
    });
    const { calls, sources } = (await json(program, 'report', 'timemory-output')).rows.at(-1);
    expect(calls).toBe(6004);
    expect(sources[0].calls).toBeLessThan(3000);
  });

  test("the host's stack traces and async context are its own, and no hook stays on", async () => {
    const program = app({
      ...DRIVER,
      'main.js': `const hooks = require('node:async_hooks'); const { createHook } = hooks; let on = 0, most = 0;
        hooks.createHook = (callbacks) => {
          const hook = createHook(callbacks);
          let isOn = false;
          const turn = (to) => function () { on += to - isOn; isOn = to; most = Math.max(most, on); hook[to ? 'enable' : 'disable'](); return this; };
          return { enable: turn(true), disable: turn(false) };
        };
        ${setUp({ handleSignals: false })}${REQUEST}
        const storage = new hooks.AsyncLocalStorage(); let prepared = 0;
        Error.stackTraceLimit = 2;
        Error.prepareStackTrace = (_, sites) => { prepared++; return 'mine ' + sites.length; };
        let seen;
        storage.run('kept', () => request('GET /', async () => {
          await require('./lib/driver.js').query('select 1');
          seen = [prepared, new Error().stack, storage.getStore()];
        })).then(() => console.log(JSON.stringify([...seen, most > 0, on])));`,
    });
    expect(JSON.parse(await outputOf(program))).toEqual([0, 'mine 2', 'kept', true, 0]);
    expect(Object.keys(await placesIn(program))).toEqual(['select ?']);
  });
});
