// Calls are told apart rightly: the shapes of other detectors' public bug reports, and what real instrumentations emit.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { explain } from '../packages/core/src/findings/index.ts';
import { sharedData } from './support/outside.mjs';
import { cli, scratch } from './support/processes.mjs';
import { assemble } from './support/traces.mjs';
import { at, timemory, traced } from './support/tracing.mjs';

const MS = 1e6;
const REPEATS = ['repeated', 'duplicate', 'retry'];
const shapes = sharedData('shapes');

/** Starts and ends the file's spans in a real SDK, in the order of their times. */
function playLive(path) {
  const { processor, open } = traced();
  const { resourceSpans } = JSON.parse(gunzipSync(readFileSync(path)));
  const spans = resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans));
  const ns = (time) => Number(BigInt(time) - 1_790_000_000_000_000_000n);
  const valueIn = ({ intValue, ...other }) => (intValue === undefined ? Object.values(other)[0] : Number(intValue));
  const live = new Map();
  const events = spans.flatMap(({ traceId, spanId, parentSpanId, name, kind, attributes = [], status, ...times }) => {
    const [start, end] = [ns(times.startTimeUnixNano), ns(times.endTimeUnixNano)];
    const more = {
      kind: kind - 1,
      attributes: Object.fromEntries(attributes.map(({ key, value }) => [key, valueIn(value)])),
    };
    return [
      [start, () => live.set(traceId + spanId, open(name, live.get(traceId + parentSpanId), start, more))],
      [
        end,
        () =>
          live
            .get(traceId + spanId)
            .setStatus({ code: status?.code ?? 0 })
            .end(at(end)),
      ],
    ];
  });
  for (const [, happen] of events.sort(([a], [b]) => a - b)) happen();
  return processor.snapshot();
}

const loopOf = (what) => [['repeated', expect.stringMatching(new RegExp(`${what}.* 8 times per (request|run)`))]];
const EXPECTED = {
  'agent-turns': [],
  'graphql-operations': [],
  'long-statements-merged': [],
  'loop-in-queue-job': loopOf('^The job “loans process”'),
  'mongo-cursor-batches': [],
  'mongo-different-filters': [],
  'one-query-per-shard': [],
  'plsql-block-loop': loopOf('“BEGIN \\w'),
  'quoted-columns-merged': [],
  'redis-pipeline': [],
  'retries-with-pauses': [['retry', expect.any(String)]],
  'same-call-again': [['duplicate', expect.stringContaining('4 times per request')]],
  'url-in-name-loop': loopOf('authors.example/shelves/\\*'),
  'url-in-name-query': [],
  'variable-length-statement': loopOf(''),
  'wide-select-loop': loopOf('FROM "books"'),
};

describe.skipIf(!shapes)('the shape', () => {
  test('of each folder has a test', () => {
    expect(readdirSync(shapes).sort()).toEqual([...Object.keys(EXPECTED), 'step-on-mixed-runners'].sort());
  });

  test.each(Object.entries(EXPECTED))('%s is read rightly, from its file and live', async (name, expected) => {
    const path = join(shapes, name, 'traces.json.gz');
    const stored = JSON.parse((await cli(['explain', path, '-f', 'json'])).stdout).findings;
    for (const findings of [stored, timemory.explain(playLive(path))]) {
      const repeats = findings.filter(({ kind }) => [...REPEATS, 'gap'].includes(kind));
      expect(repeats.map(({ kind, text }) => [kind, text])).toEqual(expected);
    }
  });

  test('url-in-name-query leaves its key in no file', async () => {
    const [path, folder] = [join(shapes, 'url-in-name-query/traces.json.gz'), scratch()];
    await cli(['merge', path, '-o', folder]);
    await cli(['report', path, '-o', join(folder, 'page.html')]);
    const all = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    expect(all.join()).toContain('authors.example');
    expect(all.join()).not.toContain('k9Zq7wPlum');
  });

  test('step-on-mixed-runners has its one step', async () => {
    const { stdout } = await cli(['history', join(shapes, 'step-on-mixed-runners/runs'), '-f', 'json']);
    expect(JSON.parse(stdout).changes).toMatchObject([
      { path: 'suite > shelves', revision: 'c18', change: expect.closeTo(0.5, 1) },
      { path: 'suite', revision: 'c18' },
    ]);
  });
});

const directus = sharedData('directus/traces.jsonl.gz');
test.skipIf(!directus)(
  'Directus has its unindexed query first, its bulk loop, and only the gap of its login',
  async () => {
    const { findings } = JSON.parse((await cli(['explain', directus, '-f', 'json'])).stdout);
    expect(findings[0].detail).toMatch(/from "comments" where .*"article" in/);
    expect(findings[0].routes).toHaveLength(3);
    const about = (kind) => findings.filter((finding) => finding.kind === kind);
    expect(about('gap').map(({ root }) => root)).toEqual(['POST /auth/login']);
    expect(about('repeated')).toMatchObject([
      { text: expect.stringMatching(/10 times in 6 of 27 requests(.*“insert){3}/) },
    ]);
  },
);

/** The findings of ten requests, which each make these calls of 5 ms in series, or at once. */
function findingsFor(calls, { atOnce = false } = {}) {
  const spans = Array.from({ length: 10 }, (_, trace) => [
    { trace: trace + 1, id: 1, name: 'GET /', kind: 1, start: 0, end: (atOnce ? 1 : calls.length) * 5 * MS + MS },
    ...calls.map((attributes, i) => {
      const start = atOnce ? i * 1000 : i * 5 * MS;
      return { trace: trace + 1, id: i + 2, parent: 1, name: 'call', kind: 2, start, end: start + 5 * MS, attributes };
    }),
  ]);
  return explain(assemble(spans.flat())).findings;
}

const WORDS = ['user_profile', 'getCart', 'chat.postMessage', 'Orders', 'list_items', 'x.y'];
const six = (attributesOf) => WORDS.map(attributesOf);
const sql = (system, text) => ({ 'db.system': system, 'db.statement': text });
const WIDE = `select ${Array.from({ length: 200 }, (_, i) => `"t"."c${i}"`).join(', ')}`;
const mongo = (operation, command) => ({
  ...sql('mongodb', JSON.stringify(command)),
  'db.operation': operation,
  'db.mongodb.collection': '$cmd',
});

test.each([
  ['URLs whose words are hidden', six((word) => ({ 'url.full': `http://shop/api/${word}` }))],
  ['tables of DynamoDB', six((word) => ({ 'db.system': 'dynamodb', 'db.operation': 'GetItem', 'db.namespace': word }))],
  ['statements that knex has cut', six(() => sql('postgresql', `${WIDE.slice(0, 1022)}..`))],
  ["MongoDB's commands", six((_, i) => mongo('aggregate', { aggregate: `c${'abcdef'[i]}`, pipeline: [] }))],
  ['queries with no text', six(() => ({ 'db.system': 'oracle', 'db.operation.name': 'SELECT' }))],
  ['quoted names in SQLite', six((word) => sql('sqlite', `select "${word}" from "users" where "id" = ?`))],
])('six different %s are no repeat', (_, calls) => {
  const kinds = findingsFor(calls).map(({ kind }) => kind);
  expect(kinds.filter((kind) => REPEATS.includes(kind))).toEqual([]);
});

test.each([
  ['postgresql', (i) => `BEGIN; select a from t where b = ${i}; COMMIT`, 'select a from t'],
  ['mssql', (i) => `SET NOCOUNT ON; SELECT a FROM t WHERE b = ${i}`, 'SELECT a FROM t'],
  ['mssql', (i) => `;WITH c AS (SELECT a FROM t WHERE b = ${i}) SELECT * FROM c`, 'WITH c AS'],
  ['cassandra', (i) => `BEGIN BATCH INSERT INTO t (a) VALUES (${i}); APPLY BATCH`, 'INSERT INTO t'],
  ['mysql', (i) => `select a from t where b = '${i === 2 ? "O\\'Brien" : i}' limit 1`, 'where b = ? limit ?'],
  ['pgnative', (i) => `select "a" from "t" where "b" = ${i}`, 'select "a" from "t"'],
])('a loop in %s is one, however it is spelled', (system, textOf, named) => {
  expect(findingsFor(six((_, i) => sql(system, textOf(i))))).toMatchObject([
    { kind: 'repeated', count: 6, detail: expect.stringContaining(named) },
  ]);
});

test('a read that asks for the time is still a duplicate', () => {
  const calls = six(() => sql('postgresql', "select a from terms where b = 'x' and c > now()"));
  expect(findingsFor(calls)).toMatchObject([{ kind: 'duplicate' }]);
});

test('Redis commands that are sent at once, or in a MULTI, need no batch', () => {
  const calls = Array.from({ length: 20 }, (_, i) => sql('redis', `LRANGE list:${i} 0 -1`));
  expect(findingsFor(calls, { atOnce: true })).toEqual([]);
  const inMulti = calls.map((_, i) => ({ ...sql('redis', `GET k${i}`), 'db.operation.name': 'MULTI GET' }));
  expect(findingsFor(inMulti)).toEqual([]);
});

test("a MongoDB transaction's calls are no series", () => {
  const finds = [...'abcde'].map((name) => ({ ...mongo('find', { id: '?' }), 'db.mongodb.collection': name }));
  expect(findingsFor(finds)).toMatchObject([{ kind: 'series' }]);
  expect(findingsFor([...finds, mongo('commitTransaction', { commitTransaction: 1 })])).toEqual([]);
});
