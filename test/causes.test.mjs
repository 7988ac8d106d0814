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
  const query = (line, start, end, more) => {
    const attributes = {
      'db.statement': `select a from t${line}`,
      ...(line && { 'code.file.path': 'a.js', 'code.line.number': line }),
    };
    return ['query', start, end, { attributes, ...more }];
  };
  const failed = (exceptionType) => ({ error: true, exceptionType });

  test.each([
    ['and not of a slower one on its path', () => [query(3, 1, 80), query(4, 81, 99, failed('22012'))], 4],
    ['also if few requests have lines', (i) => [query(3, 1, 80), query(i === 9 ? 4 : 0, 81, 99, failed('22012'))], 4],
    ['or none, if only others have one', () => [query(3, 1, 80), query(0, 81, 99, failed('22012'))], undefined],
    [
      'and not of one whose error is caught',
      () => [query(3, 1, 40, failed('23505')), query(3, 41, 80, failed('23505')), query(4, 81, 99, failed('22012'))],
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

test.each([
  ['with no lines', [undefined, undefined], 2],
  ['from two functions', ['byName', 'byCity'], 2],
  ['from functions with no name', ['', ''], 2],
  ['from one function', ['byName', 'byName'], 1],
])('slow queries on one collection, %s', (_, functions, causes) => {
  const spans = functions.flatMap((name, route) => {
    const code = { 'code.file.path': 'a.js', 'code.line.number': 1 + route, 'code.function.name': name };
    const attributes = {
      ...{ 'db.system.name': 'mongodb', 'db.operation.name': 'find', 'db.collection.name': 'users' },
      ...(name !== undefined && code),
    };
    return requests({ name: `GET /${route}` }, () => [['find users', 1, 99, { attributes }]]).map((span) => ({
      ...span,
      trace: span.trace + 100 * route,
    }));
  });
  const { findings } = explain(assemble(spans));
  expect(findings.map(({ kind }) => kind)).toEqual(Array(causes).fill('bottleneck'));
  expect(new Set(findings.map(({ id }) => id)).size).toBe(causes);
});
