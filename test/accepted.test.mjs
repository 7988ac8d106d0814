// explain --check, the file of accepted findings, the ids in it, and SARIF.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { app } from './support/app.mjs';
import { cli, node, ROOT, scratch } from './support/processes.mjs';
import { otlp } from './support/traces.mjs';

const MS = 1e6;
const FILE = 'timemory-accepted.json';

/** A request of 100 ms, in which each statement runs so many times for 10 µs. With `lines`, each call has its own. */
function request(trace, name, counts, { lines = false, file = 'src/store.js', kind = 1 } = {}) {
  const calls = Object.entries(counts).flatMap(([table, count]) => Array(count).fill(table));
  return [
    { trace, id: 1, name, kind, start: 0, end: 100 * MS },
    ...calls.map((table, i) => ({
      ...{
        trace,
        id: 2 + i,
        parent: 1,
        name: 'query',
        kind: 2,
        start: 99 * MS + i * 1e4,
        end: 99 * MS + (i + 1) * 1e4,
      },
      attributes: {
        'db.system': 'postgresql',
        'db.statement': `select a from ${table} where b = $1`,
        'code.file.path': file,
        'code.line.number': lines ? 10 + i : 7,
      },
    })),
  ];
}

function project(spans = request(1, 'GET /books', { authors: 3, reviews: 4 })) {
  const cwd = scratch();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  write('traces.json', JSON.stringify(otlp(spans)));
  const run = (...args) => cli(args, { cwd, env: { COLUMNS: '400' } });
  const explain = (...args) => run('explain', 'traces.json', ...args);
  const checked = async (...args) => JSON.parse((await explain('--check', '-f', 'json', ...args)).stdout).findings;
  return { cwd, write, run, explain, checked, read: (name = FILE) => readFileSync(join(cwd, name), 'utf8') };
}

test('--check goes by the count and the line, and not by the time', async () => {
  const { explain, checked } = project([
    ...request(1, 'GET /books', { authors: 3, reviews: 4, shelves: 2 }),
    ...request(2, 'GET /home', { authors: 3 }, { lines: true }),
    ...request(3, 'seed', { notes: 9 }, { kind: 0 }),
  ]);
  expect((await explain()).stdout).not.toContain('times per request');
  expect(await explain('--check')).toMatchObject({ status: 1, stdout: expect.stringContaining('src/store.js:7') });
  const tablesIn = (findings) => findings.map(({ root, detail }) => `${root} ${detail.split(' ')[3]}`).sort();
  expect(tablesIn(await checked())).toEqual(['GET /books authors', 'GET /books reviews']);
  expect(tablesIn(await checked('--min-calls', '4'))).toEqual(['GET /books reviews']);
  expect(await explain('--check', '--min-calls', '5')).toMatchObject({ status: 0 });
  expect(await explain('--check', 'errors,retry')).toMatchObject({ status: 0 });
  expect(await explain('--check', 'gap')).toMatchObject({ status: 1 });
  expect(await explain('--check', 'repeatd')).toMatchObject({ status: 2, stderr: expect.stringContaining('repeatd') });
});

test('a finding stays accepted whatever its count, and an entry that matches nothing fails nothing', async () => {
  const { explain, checked, read, write } = project();
  const [first, second] = await checked();
  expect(await explain('--accept', first.id)).toMatchObject({ status: 2, stderr: expect.stringContaining('--reason') });
  expect(await explain('--accept', '00000000', '--reason', 'x')).toMatchObject({ status: 2 });
  await explain('--accept', first.id, '--reason', 'At most "four" rows.');
  expect(JSON.parse(read())).toMatchObject([{ id: first.id, root: 'GET /books', reason: 'At most "four" rows.' }]);
  expect(await checked()).toMatchObject([{ id: second.id }]);

  await explain('--check', '--accept', 'all', '--reason', 'Known.');
  expect(JSON.parse(read()).map(({ id }) => id)).toEqual([first.id, second.id]);
  write('traces.json', JSON.stringify(otlp(request(1, 'GET /books', { reviews: 40 }))));
  const { status, stdout } = await explain('--check');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/1 accepted finding/)]);
  expect(stdout).toMatch(new RegExp(`No finding .* matches .*: (${first.id}|${second.id})\\.`));
});

test('accepted findings leave the page and the gate too', async () => {
  const loop = (count) =>
    request(1, 'GET /books', { authors: count }).map((span, i) =>
      i === 0 ? span : { ...span, start: (i - 1) * 12 * MS, end: i * 12 * MS },
    );
  const { run, explain, write, read } = project(loop(8));
  write('base.json', JSON.stringify(otlp(loop(1))));
  const outcomes = async () => {
    await run('report', 'traces.json', '-o', 'page.html');
    const { status } = await run('compare', '--base', 'base.json', '--head', 'traces.json');
    return [read('page.html').includes('8 times per request'), status];
  };
  expect(await outcomes()).toEqual([true, 1]);
  await explain('--accept', 'all', '--reason', 'Known.');
  expect(await outcomes()).toEqual([false, 0]);
});

test.each([
  ['is cut', '[{"id": "3f2a91c0", "rea', /not valid JSON/],
  ['has a merge conflict', '[\n<<<<<<< HEAD\n{"id": "3f2a91c0"}\n=======\n>>>>>>> x\n]', /merge conflict/],
  ['is no list', '{"3f2a91c0": "why"}', /expected a list/],
  ['has an entry with no id', '[{"id": "3f2a91c0"}, {"reason": "why"}]', /entry 2/],
])('a file that %s is refused, and left as it was', async (_, text, cause) => {
  const { explain, write, read } = project();
  write(FILE, text);
  for (const args of [['--check'], ['--accept', 'all', '--reason', 'x']]) {
    expect(await explain(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  }
  expect(read()).toBe(text);
});

test('a file that was edited by hand keeps all that it held', async () => {
  const { explain, checked, write, read } = project();
  const [{ id }] = await checked();
  const held = `[ {"ticket": 12345678901234567890, "id": "${id.toUpperCase()}"},\r\n {"id": "00000000"}`;
  write(FILE, `\ufeff${held}\r\n]\r\n`);
  expect(await checked()).toHaveLength(1);
  await explain('--check', '--accept', 'all', '--reason', 'x');
  expect(read()).toContain(held);
  expect(await checked()).toEqual([]);
});

test('SARIF puts each finding on its line, with its id, and keeps its text from making links', async () => {
  const { explain, checked } = project(request(1, 'GET /[a](b){0}', { authors: 3 }, { file: 'src/[id] x.js' }));
  const [{ id }] = await checked();
  const { status, stdout } = await explain('--check', '-f', 'sarif');
  const [{ tool, results }] = JSON.parse(stdout).runs;
  expect([status, tool.driver.rules.map((rule) => rule.id)]).toEqual([1, ['repeated']]);
  expect(results).toMatchObject([
    {
      ruleId: 'repeated',
      message: { text: expect.stringContaining('GET /\\[a\\](b){{0}} runs') },
      locations: [{ physicalLocation: { artifactLocation: { uri: 'src/%5Bid%5D%20x.js' }, region: { startLine: 7 } } }],
      fingerprints: { 'otel-timemory/v1': id },
    },
  ]);
});

const TWO_LOOPS = `
const { record } = require('otel-timemory/testing');
const { explain } = require('otel-timemory');
const { createServer } = require('node:http');
const listen = (answer) => new Promise((resolve) => {
  const server = createServer(async (request, response) => response.end(await answer(request))).unref();
  server.listen(0, '127.0.0.1', () => resolve('http://127.0.0.1:' + server.address().port));
});
const get = async (url) => (await fetch(url)).text();
(async () => {
  const rows = Array.from({ length: Number(process.argv[2]) }, (_, i) => i);
  const stub = await listen(() => '');
  const shop = await listen(async () => {
    for (const id of rows) await get(stub + '/users/' + id);
    for (const id of rows) await get(stub + '/orders/' + id);
  });
  const profile = await record(() => get(shop));
  const found = explain(profile).filter(({ kind }) => kind === 'repeated');
  console.log(found.map(({ id }) => id).sort().join());
})();`;

test('ids are the same with other lines, folders, ports and data, and differ between two loops', async () => {
  const printed = new Set();
  for (let run = 0; run < Number(process.env.ID_RUNS ?? 2); run++) {
    const { stdout, stderr } = await app({ 'main.js': '\n'.repeat(run) + TWO_LOOPS }).node(['main.js', 3 + run]);
    printed.add(stdout + stderr);
  }
  expect([...printed]).toEqual([expect.stringMatching(/^([\da-f]{8}),(?!\1)[\da-f]{8}\n$/)]);
});

test('the example passes, and writes nothing', async () => {
  const cwd = scratch();
  const { status, stdout, stderr } = await node(['--test', join(ROOT, 'examples/n-plus-one/catalog.spec.js')], { cwd });
  expect([status, stdout, stderr]).toEqual([0, expect.stringMatching(/pass 2\b/), '']);
  expect(readdirSync(cwd)).toEqual([]);
});
