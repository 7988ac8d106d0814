import { describe, expect, test } from 'vitest';
import { byPath } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { assemble } from '../../../../test/support/traces.mjs';
import { mergeCallProfiles } from '../index.ts';
import { FactReader } from './fact-reader.ts';
import { valueOfKey } from './index.ts';

function detailOf(attributes, kind = 2) {
  const key = new FactReader({ details: true }).read(attributes, kind)?.detail;
  return key && valueOfKey(key);
}

describe('a statement loses its values', () => {
  test.each([
    [
      'postgresql',
      `SELECT "a" FROM t1 WHERE b = 'x''y' AND c=-1.5e-3 -- why\n AND d = $2;`,
      'SELECT "a" FROM t1 WHERE b = ? AND c=? AND d = ?',
    ],
    [
      'postgresql',
      "select a::int, $x$ it's $$ $x$, $$b$$ /* c */ from t where j #> E'p' is not true",
      'select a::int, ?, ? from t where j #> ? is not ?',
    ],
    [
      'postgresql',
      "select 1 from t where a IN (1, 2,'c') and b = any(array[$1::int, $2::int])",
      'select ? from t where a IN (?) and b = any(array[?::int])',
    ],
    [
      'postgresql',
      "insert into t (a, b) values (1, 'x'), (2, 'y'), (3, null)",
      'insert into t (a, b) values (?, ?), (?, null)',
    ],
    ['postgresql', 'select 1 from t where (a, b) in ((1, 2), (3, 4))', 'select ? from t where (a, b) in ((?, ?))'],
    ['postgresql', "select a from t where b = 'cut sho", 'select a from t where b = …'],
    ['postgresql', "select a from t where b = 'O'Brien said' and c = 1", 'select a from t where b = …'],
    ['postgresql', "select a from t where b = 'it' s a secret '", 'select a from t where b = ? …'],
    ['postgresql', 'select a /* x /* y */ secret */ from t', 'select a …'],
    ['postgresql', "ALTER ROLE bob PASSWORD 'x'", 'ALTER'],
    ['postgresql', '/* trace */ SET ROLE alice', 'SET'],
    [
      'mysql',
      'select `a` from `t` where b = "x" and c = 0xFF # why\n limit 5',
      'select `a` from `t` where b = ? and c = ? limit ?',
    ],
    ['mysql', "select a from t where b = 'x\\' or secret = ' and c = 1", 'select a from t where b = …'],
    ['mysql', "select 1--'a\nsecret'", 'select ? …'],
    ['sqlite', 'select "t"."a" from "t" where "t"."b" = "x"', 'select "t"."a" from "t" where "t"."b" = ?'],
    ['oracle.db', "select a from t where b = q'[it's]' and c = :1", 'select a from t where b = …'],
    [
      'microsoft.sql_server',
      "select [a] from #t where b = N'x' and c = @p1",
      'select [a] from #t where b = ? and c = ?',
    ],
    ['microsoft.sql_server', 'EXEC dbo.greet alice', 'EXEC dbo.greet'],
    ['gcp.spanner', "select '''it's''' from t", 'select …'],
    ['cassandra', 'select a from t where id = abcdef01-aaaa-4bbb-8ccc-abcdefabcdef', 'select a from t where id = ?'],
    [undefined, 'select é from t where b = %(b)s', 'select é from t where b = ?'],
    [undefined, 'SET session alice', undefined],
    ['redis', 'SELECT alice from x', 'SELECT'],
    ['mongodb', '{"name":"alice"}', undefined],
  ])('%s: %s', (system, text, shape) => {
    expect(detailOf({ 'db.system.name': system, 'db.query.text': text })).toBe(shape);
    expect(detailOf({ 'db.system': system, 'db.statement': text }, 0)).toBe(shape);
  });

  test('a long one keeps both ends, and a huge one is read only in part', () => {
    const columns = Array.from({ length: 200 }, (_, i) => `c${i}`).join(', ');
    const shapeOf = (text) => detailOf({ 'db.system': 'postgresql', 'db.statement': text });
    expect(shapeOf(`select ${columns} from t where a = 1`)).toMatch(
      /^select c0, .{200,240} … .{100,140} from t where a = \?$/,
    );
    expect(shapeOf(`insert into t values ('${'x '.repeat(500_000)}')`)).toBe('insert into t values ( …');
  });

  test('a store that is not SQL gives its operation and collection', () => {
    const find = {
      'db.system': 'mongodb',
      'db.statement': '{"a":1}',
      'db.operation': 'find',
      'db.mongodb.collection': 'users',
    };
    expect(detailOf(find)).toBe('find users');
    expect(detailOf({ 'db.system.name': 'postgresql', 'server.address': 'db' })).toBeUndefined();
  });
});

describe('a target', () => {
  test.each([
    [
      { 'url.full': 'https://bob:pw@API.example.com:443/v2/users/42/top-ten/Bob?q=x#y' },
      'api.example.com/v2/users/*/top-ten/*',
    ],
    [{ 'http.url': 'http://pay:81/a;s=1/b.html/' }, 'pay:81/*/*/'],
    [{ 'http.url': 'http://bob:p/w@pay/a' }, undefined],
    [{ 'http.url': '0.0.0.0:8083/route?at=1' }, '0.0.0.0:8083/route'],
    [{ 'http.target': '/a/1?b', 'net.peer.name': 'pay', 'net.peer.port': 81 }, 'pay:81/a/*'],
    [{ 'server.address': '::1', 'server.port': 81, 'url.path': '/a' }, '[::1]:81/a'],
    [{ 'url.full': 'http://pay/users/alice', 'url.template': '/users/{name}' }, 'pay/users/{name}'],
    [{ 'server.address': 'pay', 'rpc.service': 'shop.Pay', 'rpc.method': 'Charge' }, 'pay/shop.Pay/Charge'],
    [{ 'server.address': 'pay' }, 'pay'],
  ])('%j', (attributes, target) => {
    expect(detailOf(attributes)).toBe(target);
    expect(detailOf(attributes, 1)).toBeUndefined();
  });

  const names = Array.from({ length: 9 }, (_, i) => 'abcdefghi'[i].repeat(4));
  const callsTo = (paths, first = 1) =>
    paths.flatMap((path, i) => [
      { trace: first + i, id: 1, name: 'root', start: 0, end: 1000 * 2 ** (first + i) },
      {
        trace: first + i,
        id: 2,
        parent: 1,
        name: 'GET',
        kind: 2,
        start: 0,
        end: 10,
        attributes: { 'url.full': `http://h${path}` },
      },
    ]);
  const targetsOf = (profile) =>
    byPath(profile, ({ details }) => details.map(({ value, calls }) => [value, calls]))['root > GET'];

  test('keeps eight words at a place, and any number at the first', () => {
    expect(targetsOf(assemble(callsTo(names.slice(1).map((name) => `/users/${name}`))))).toHaveLength(8);
    expect(targetsOf(assemble(callsTo(names.map((name) => `/${name}`))))).toHaveLength(9);
  });

  test.each([0, 1, 5, 9])('loses all of nine, in kept traces too, with the calls split after %i', (split) => {
    const paths = [...names.map((name) => `/users/${name}/friends/${name}`), '/users/7/friends/7'];
    const parts = [callsTo(paths.slice(0, split)), callsTo(paths.slice(split), 1 + split)].map((spans) =>
      assemble(spans),
    );
    const merged = mergeCallProfiles(parts);
    expect(targetsOf(merged)).toEqual([['h/users/*/friends/*', 10]]);
    const kept = merged.tree.nodes[1].kept.list().map(({ spans }) => valueOfKey(spans[1].detail));
    expect(kept).toEqual(paths.map(() => 'h/users/*/friends/*'));
  });
});

test('past sixteen details the totals still add up, and a late one that is often used has its row', () => {
  const random = seeded(1);
  const spans = Array.from({ length: 3000 }, (_, i) => {
    const table = i > 1000 && i % 5 === 0 ? 'busy' : `t${i}`;
    const attributes = { 'db.statement': `select a from ${table} where b = 1` };
    return { trace: i + 1, id: 1, name: 'query', start: 0, end: 100 + random.int(100), attributes, error: i === 7 };
  });
  const [{ details, sum, critical }] = assemble(spans).nodes();
  const statements = details.filter(({ kind }) => kind === 'statement');
  const sumOf = (name) => statements.reduce((all, detail) => all + detail[name], 0);
  expect(['calls', 'total', 'critical', 'errors'].map(sumOf)).toEqual([3000, sum, critical, 1]);
  expect([details.length, details.at(-1).value, details.length - statements.length]).toEqual([17, '(other)', 1]);
  expect(details[0]).toMatchObject({
    value: 'select a from busy where b = ?',
    calls: expect.toSatisfy((calls) => calls >= 360),
  });
});

describe('an error counts where it began', () => {
  const errorsOf = (spans, options) =>
    Object.entries(byPath(assemble(spans, options), ({ details }) => details)).flatMap(([path, details]) =>
      details.filter(({ kind }) => kind === 'error').map(({ value, calls }) => `${path}: ${value} × ${calls}`),
    );
  const chain = (...fields) =>
    fields.map((more, i) => ({ id: i + 1, parent: i || undefined, name: 'abc'[i], start: i, end: 100 - i, ...more }));
  const failed = (attributes, exceptionType) => ({ error: true, attributes, exceptionType });

  test.each([
    [
      'by error.type',
      chain(failed({}, 'Outer'), {}, failed({ 'error.type': 'timeout' }, 'Inner')),
      ['a > b > c: timeout × 1'],
    ],
    [
      'by the nearest type above',
      chain(failed({}, 'Far'), failed({}, 'Near'), failed({ 'http.status_code': 503 })),
      ['a > b > c: Near × 1'],
    ],
    ['by a status code', chain(failed({ 'http.response.status_code': 500 }), failed({})), ['a > b: 500 × 1']],
    ['never by a message', chain(failed({ 'error.type': 'no user alice' })), ['a: (unknown) × 1']],
    [
      'apart from work that nothing waited for',
      chain(failed({}, 'Own'), { ...failed({}, 'Late'), end: 900 }),
      ['a: Own × 1', 'a > b: Late × 1'],
    ],
  ])('%s', (_, spans, expected) => {
    expect(errorsOf(spans)).toEqual(expected);
    expect(errorsOf(spans, { details: false })).toEqual([]);
  });
});
