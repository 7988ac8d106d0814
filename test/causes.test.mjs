// A finding is about the right call, at the right line, however the instrumentations lay out their spans.
import { describe, expect, test } from 'vitest';
import { explain } from '../packages/core/src/findings/index.ts';
import { byPath } from './support/profiles.mjs';
import { MS } from './support/reports.mjs';
import { assemble } from './support/traces.mjs';
import { traced } from './support/tracing.mjs';

/** Twenty requests. Each child is [name, start, end, more], with times in milliseconds. */
const requests = (root, childrenOf) =>
  Array.from({ length: 20 }, (_, i) => [
    { trace: i + 1, id: 1, name: 'GET /', kind: 1, start: 0, end: 100 * MS, ...root },
    ...childrenOf(i).map(([name, start, end, more], n) => {
      const times = { start: Math.round(start * MS), end: Math.round(end * MS) };
      return { trace: i + 1, id: n + 2, parent: 1, name, kind: 2, ...times, ...more };
    }),
  ]).flat();

describe("MongoDB's span goes under Mongoose's", () => {
  const call = (operation, collection, start, end, more) => {
    const attributes = {
      'db.system.name': 'mongodb',
      'db.operation.name': operation,
      'db.collection.name': collection,
    };
    return [`${operation} ${collection}`, start, end, { attributes: { ...attributes, ...more } }];
  };
  const driver = (...fields) => call(...fields, { 'db.query.text': '{"filter":{"name":"?"}}' });
  const pathsOf = (children) =>
    Object.entries(byPath(assemble(requests({}, () => children))))
      .slice(1)
      .map(([path, laps]) => `${path.slice('GET / > '.length)} × ${laps / 20}`)
      .sort();

  test.each([
    [
      'among others at once',
      [
        ...[call('findOne', 'a', 1.1, 9.5), call('save', 'a', 1.2, 5.5), call('find', 'b', 1.3, 5.4)],
        ...[driver('find', 'a', 2.1, 9.4), driver('insert', 'a', 2.2, 5.2), driver('find', 'b', 2.3, 5.3)],
      ],
      [
        'find b > find b × 1',
        'find b × 1',
        'findOne a > find a × 1',
        'findOne a × 1',
        'save a > insert a × 1',
        'save a × 1',
      ],
    ],
    [
      'with each batch of a cursor',
      [call('find', 'a', 1.1, 9.5), driver('find', 'a', 2.1, 3), driver('getMore', 'a', 4.1, 9)],
      ['find a > find a × 1', 'find a > getMore a × 1', 'find a × 1'],
    ],
    [
      'if its rounded start makes it seem to end later',
      [call('findOne', 'a', 1, 2.2), driver('find', 'a', 2, 2.7)],
      ['findOne a > find a × 1', 'findOne a × 1'],
    ],
    [
      'but not if it ends later, is of another collection, or has only the driver around it',
      [
        call('findOne', 'a', 1.1, 5),
        driver('find', 'a', 2.1, 9),
        driver('find', 'b', 2.2, 4),
        driver('count', 'a', 6.1, 7),
      ],
      ['count a × 1', 'find a × 1', 'find b × 1', 'findOne a × 1'],
    ],
  ])('%s', (_, children, expected) => {
    expect(pathsOf(children)).toEqual(expected);
  });

  test('also where a long live trace is settled between the two', () => {
    const { processor, open, lap } = traced();
    const root = open('job');
    lap('start', root);
    const [outer, inner] = [call('findOne', 'a', 0, 0), driver('find', 'a', 0, 0)].map(([, , , more]) => ({
      kind: 2,
      ...more,
    }));
    for (let i = 0; i < 10_000; i++) {
      const mapper = open('findOne a', root, undefined, outer);
      lap('find a', root, undefined, undefined, inner);
      mapper.end();
    }
    root.end();
    expect(byPath(processor.snapshot())).toEqual({
      job: 1,
      'job > start': 1,
      'job > findOne a': 10_000,
      'job > findOne a > find a': 10_000,
    });
  });

  test('so a loop is one finding, whose fix saves all but one of its turns', () => {
    const turn = (at) => [call('findOne', 'a', at + 0.1, at + 8.1), driver('find', 'a', at + 1.1, at + 8)];
    const profile = assemble(requests({}, () => Array.from({ length: 12 }, (_, i) => turn(8 * i)).flat()));
    expect(explain(profile).findings).toMatchObject([{ kind: 'repeated', count: 12, gain: 88 * MS }]);
  });
});

describe('an error has the line of the query that failed', () => {
  const queryAt = (line, start, end, more) => {
    const attributes = {
      'db.statement': `select a from t${line}`,
      ...(line && { 'code.file.path': 'a.js', 'code.line.number': line }),
    };
    return ['query', start, end, { attributes, ...more }];
  };
  const failed = (exceptionType) => ({ error: true, exceptionType });

  test.each([
    ['and not of a slower one on its path', () => [queryAt(3, 1, 80), queryAt(4, 81, 99, failed('22012'))], 4],
    [
      'also if few requests have lines',
      (i) => [queryAt(3, 1, 80), queryAt(i === 9 ? 4 : 0, 81, 99, failed('22012'))],
      4,
    ],
    ['or none, if only others have one', () => [queryAt(3, 1, 80), queryAt(0, 81, 99, failed('22012'))], undefined],
    [
      'and not of one whose error is caught',
      () => [
        queryAt(3, 1, 40, failed('23505')),
        queryAt(3, 41, 80, failed('23505')),
        queryAt(4, 81, 99, failed('22012')),
      ],
      4,
    ],
  ])('%s', (_, childrenOf, line) => {
    const { findings } = explain(assemble(requests({ error: true }, childrenOf)));
    const { detail, sources } = findings.find(({ kind }) => kind === 'errors');
    expect([detail, sources?.[0].line]).toEqual(['22012', line]);
  });
});

test("an address in a span's name is no index of a list", () => {
  const failing = () => [['GET 127.0.0.1', 1, 99, { error: true, exceptionType: 'ECONNRESET' }]];
  const { findings } = explain(assemble(requests({ error: true }, failing)));
  expect(findings.find(({ kind }) => kind === 'errors').claim).toContain('ECONNRESET in “GET 127.0.0.1”');
});

const at = (line) => ({ 'code.file.path': 'a.js', 'code.line.number': line, 'code.function.name': 'find' });
const query = (text, more) => ({ attributes: { 'db.system': 'postgresql', 'db.statement': text, ...more } });
const mongo = (operation, collection, more) => ({
  attributes: { 'db.system': 'mongodb', 'db.operation': operation, 'db.mongodb.collection': collection, ...more },
});
const findingsOf = (spans) => explain(assemble(spans)).findings;

test('slow queries of two routes are one cause only if their filters are known, and keep their ids without lines', () => {
  const idsOf = (call) =>
    findingsOf(
      [1, 2].flatMap((route) =>
        requests({ name: `GET /${route}` }, () => [['call', 1, 99, call]]).map((span) => ({
          ...span,
          trace: span.trace + 100 * route,
        })),
      ),
    ).map(({ id }) => id);
  expect(idsOf(query('select a from users where b = 1'))).toHaveLength(1);
  expect(new Set(idsOf(mongo('find', 'users'))).size).toBe(2);
  expect(idsOf(mongo('find', 'users', at(1)))).toEqual(idsOf(mongo('find', 'users')));
});

test("MongoDB's commands get no advice that is meant for Redis", () => {
  const [{ advice }] = findingsOf(requests({}, () => [['findAndModify $cmd', 1, 99, mongo('findAndModify', '$cmd')]]));
  expect(advice).toContain('the search for its rows');
});

test("a gap with no line of its own is before its neighbour's, and not at it", () => {
  const calls = [
    ['query', 0, 2, query('select a from t', at(3))],
    ['query', 98, 100, query('commit', at(9))],
  ];
  expect(findingsOf(requests({}, () => calls))).toMatchObject([{ kind: 'gap', place: 'before a.js:9 (find)' }]);
});

describe('a loop', () => {
  const select = (id) => query(`select a from t where id = ${id}`);
  const ten = (turn) => Array.from({ length: 10 }, (_, i) => turn(i));

  test('is not charged with the same call in requests that make it once', () => {
    const callsOf = (i) => (i % 2 ? [['query', 0, 99, select(0)]] : ten((n) => ['query', 4 * n, 4 * n + 4, select(n)]));
    const { claim } = findingsOf(requests({}, callsOf)).find(({ kind }) => kind === 'repeated');
    expect(claim).toContain('10 times in 10 of 20 requests, one after another: 40.0 ms in each of those');
  });

  test('of calls at once may gain more than its replay shows', () => {
    const [{ outcome }] = findingsOf(requests({}, () => ten((n) => ['query', n, 50 + 5 * n, select(n)])));
    expect(outcome).toMatch(/to about \d+ ms, or less if they slow each other\.$/);
  });

  test("of a DataLoader's batches is not told to use one", () => {
    const turn = (n) => [
      ['dataloader.batch', 9 * n, 9 * n + 9, { kind: 0 }],
      ['query', 9 * n, 9 * n + 9, { ...select(n), parent: 2 + 2 * n }],
    ];
    const [{ advice }] = findingsOf(requests({}, () => ten(turn).flat()));
    expect(advice).toContain('Ask for all the keys before awaiting any');
  });
});

test('a query and its count are not called two calls of one statement', () => {
  const calls = [
    ['query', 0, 60, query('select * from t where a = 1 limit 5')],
    ['query', 60, 99, query('select count(*) from t where a = 1')],
  ];
  expect(findingsOf(requests({}, () => calls))[0].claim).toContain('2 calls with one filter, mostly “select * from t');
});
