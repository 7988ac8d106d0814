import { describe, expect, test } from 'vitest';
import { byPath } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { assemble } from '../../../../test/support/traces.mjs';
import { createLabeller, mergeCallProfiles } from '../index.ts';
import { FactReader } from './fact-reader.ts';
import { thrownTypeOf, valueOfKey } from './index.ts';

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
    ['mysql', "select a from t where b = 'x\\' or secret = ' and c = 1", 'select a from t where b = ? and c = ?'],
    ['mysql', "select a from t where b = 'x\\' , 'secret'", 'select a from t where b = …'],
    [
      'mysql',
      'select trim(leading "0" from "4111"), extract(year from "1984") from "t"',
      'select trim(leading ? from ?), extract(year from ?) from "t"',
    ],
    [
      'sqlite',
      'select 1 from (select 2 from "t") where a is distinct from "x"',
      'select ? from (select ? from "t") where a is distinct from ?',
    ],
    ['postgresql', "select 1 -- why\r, 'a\nsecret'", 'select ? …'],
    ['postgresql', 'SELECT 1; SET ROLE alice; CREATE USER bob', 'SELECT ?; SET; CREATE'],
    ['pgnative', 'BEGIN; select "a" from t; COMMIT', 'BEGIN; select "a" from t; COMMIT'],
    ['mssql', 'SET NOCOUNT ON; SELECT a FROM t exec p alice', 'SET; SELECT a FROM t exec …'],
    ['mssql', ';WITH x AS (SELECT 1) SELECT a FROM x', 'WITH x AS (SELECT ?) SELECT a FROM x'],
    ['mssql', 'IF EXISTS (SELECT 1 FROM t) DROP USER bob', 'IF EXISTS (SELECT ? FROM t) DROP …'],
    ['oracle', 'BEGIN pkg.proc(:1, :2); END;', 'BEGIN pkg.proc(?, ?); END'],
    [
      'cassandra',
      'BEGIN BATCH insert into t (a) values (1); APPLY BATCH',
      'BEGIN BATCH insert into t (a) values (?); APPLY BATCH',
    ],
    ['clickhouse', 'INSERT INTO t FORMAT CSV\nalice;bob', 'INSERT INTO t FORMAT CSV …'],
    ['libsql', 'update t set a = case b when 1 then 2 when 3 then 4 end', 'update t set a = case b when ? then ? end'],
    ['couchbase', 'select a from t where b = 1 or b = 2 or b = 3', 'select a from t where b = ?'],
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
    const columns = Array.from({ length: 2000 }, (_, i) => `c${i}`).join(', ');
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
      'api.example.com/v2/users/*/*/*',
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

  const often = (paths) => [...paths, ...paths, ...paths];

  test.each([
    ['/users/alice', 'h/users/*'],
    ['/search/cancer', 'h/search/*'],
    ['/repos/alice/moonbeam/issues', 'h/repos/*/*/issues'],
  ])('never keeps the values of %s', (path, shape) => {
    for (const paths of [[path], often(often([path]))]) {
      expect(targetsOf(assemble(callsTo(paths)))).toEqual([[shape, paths.length]]);
    }
  });

  test('keeps a first word only if it comes in three requests, in kept traces too', () => {
    const profile = assemble(callsTo([...often(['/api/v1/getCart/alice']), '/api/v1/bob', '/api/v1/bob']));
    const expected = [...often(['h/api/v1/getCart/*']), 'h/api/v1/*', 'h/api/v1/*'];
    expect(targetsOf(profile)).toEqual([
      [expected[0], 3],
      [expected[3], 2],
    ]);
    expect(
      profile.tree.nodes[1].kept
        .list()
        .map(({ spans }) => valueOfKey(spans[1].detail))
        .reverse(),
    ).toEqual(expected);
    expect(targetsOf(mergeCallProfiles([profile, assemble(callsTo(['/cart'], 9))]))[0]).toEqual([expected[0], 3]);
  });

  test('keeps no first word where there are very many', () => {
    const users = Array.from({ length: 60 }, (_, i) => `/${'abcdefgh'[i % 8]}user${'abcdefgh'[i >> 3]}`);
    const spans = often(users).flatMap((path, i) => callsTo([path]).map((span) => ({ ...span, trace: i + 1 })));
    expect(JSON.stringify(targetsOf(assemble(spans)))).not.toContain('user');
  });
});

describe("a span's name loses its values", () => {
  const sql = (text, system = 'mysql') => ({ 'db.system.name': system, 'db.query.text': text });
  const lines = "SELECT\n*\nFROM\nusers\nWHERE\nemail='a@b.c'";
  test.each([
    ['fetch GET https://bob:pw@a.example/v1/users/alice?key=k', {}, 'fetch GET https://a.example/v1/users/*'],
    ['GET /shelves/alice/orders?q=x', { 'http.target': '/shelves/alice/orders?q=x' }, 'GET /shelves/*/orders'],
    ['middleware GET /a@b.c', { 'url.path': '/a@b.c' }, 'middleware GET /*'],
    ['GET /find?q=x', {}, 'GET /find'],
    [
      'request handler - /users/a@b.c/loans',
      { 'router.type': 'r', 'http.route': '/users/a@b.c/loans' },
      'request handler - /users/*/loans',
    ],
    [
      'request handler - /acme/:id/fines',
      { 'router.type': 'r', 'http.route': '/acme/:id/fines' },
      'request handler - /*/:id/fines',
    ],
    ['handler - fastify -> /home/al ice/app/plugin.js -> auth', {}, 'handler - fastify -> plugin.js -> auth'],
    ['onRequest - C:\\Users\\alice\\app\\hook.mjs', {}, 'onRequest - hook.mjs'],
    [lines, sql(lines), 'SELECT'],
    ["pg.query:/*USER='SS@B.C'*/ shop", sql("/*user='ß@b.c'*/ select 1", 'postgresql'), 'pg.query:SELECT shop'],
    ["pg.query:SELECT'SSA' shop", sql("select'ßa' as b", 'postgresql'), 'pg.query:SELECT shop'],
    ["select a from t where b = 'x y'", sql("select a from t where b = 'x y'"), 'select a from t where b = ?'],
    ["select a from t where b = 'x y", sql("select a from t where b = 'x y z'"), 'select a from t where b = …'],
    ["db: select a from t where b = 'x'", {}, 'db: select a from t where b = ?'],
    ['GET session:alice', sql('GET session:alice', 'redis'), 'GET'],
  ])('%j', (name, attributes, label) => {
    for (const setting of [undefined, '{name}', () => undefined]) {
      expect(createLabeller(setting).label({ name, kind: 0, attributes })).toBe(label);
    }
  });

  test.each([
    ['GET /members/:id/loans', { 'http.route': '/members/:id/loans', 'url.path': '/members/1/loans' }],
    ['GET /static/app.js', {}],
    ['render route (app) /shelves/[id]/page', {}],
    ['HTTP GET /dispatch', { 'http.url': '/dispatch?customer=1' }],
    ['grpc.shop.Pay/Charge', {}],
    ['/shop.Pay/Charge', { 'url.path': '/shop.Pay/Charge', 'rpc.method': 'Charge' }],
    ['select shop.items', sql('select * from items')],
    ['SELECT shop', sql('SELECT s FROM t')],
    ['SELECT users', sql('SELECT users.id FROM users')],
    ['pg.query:BEGIN; shop', sql('BEGIN;', 'postgresql')],
    ['select a size from the list', {}],
  ])('but %j has none', (name, attributes) => {
    expect(createLabeller(undefined).label({ name, kind: 0, attributes })).toBe(name);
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
  const query = { 'db.statement': 'select a from t' };
  const failed = (attributes, exceptionType) => ({ error: true, attributes, exceptionType });

  test.each([
    [
      'by error.type',
      chain(failed({}, 'Outer'), {}, failed({ 'error.type': 'timeout' }, 'Inner')),
      ['a > b > c: timeout × 1'],
    ],
    ['by the nearest type above', chain(failed({}, 'Far'), failed({}, 'Near'), failed({})), ['a > b > c: Near × 1']],
    ['by its own status code', chain(failed({}, 'Near'), failed({ 'http.status_code': 503 })), ['a > b: 503 × 1']],
    ['never by a status above', chain(failed({ 'error.type': '500' }), failed({})), ['a > b: (unknown) × 1']],
    ["never by a handler's, for a call", chain(failed({}, 'Own'), failed(query)), ['a > b: (unknown) × 1']],
    ["by its ORM's", chain({}, failed(query, '23505'), failed(query)), ['a > b > c: 23505 × 1']],
    ['by a code rather than "Error"', chain(failed({ 'error.type': 'Error' }, 'ECONNRESET')), ['a: ECONNRESET × 1']],
    ['never by a message', chain(failed({ 'error.type': 'no user alice' })), ['a: (unknown) × 1']],
    [
      'apart from work that nothing waited for',
      chain(failed({}, 'Own'), { ...failed({}, 'Late'), end: 900 }),
      ['a: Own × 1', 'a > b: Late × 1'],
    ],
    [
      'once, under a handler that goes on after its response',
      chain(failed({ 'error.type': '500' }), { end: 900 }, failed(query, '23505')),
      ['a > b > c: 23505 × 1'],
    ],
  ])('%s', (_, spans, expected) => {
    expect(errorsOf(spans)).toEqual(expected);
    expect(errorsOf(spans, { details: false })).toEqual([]);
  });
});

test.each([
  ["PostgreSQL error of type 'error' occurred (code: 23505)", '23505'],
  ['E11000 duplicate key error collection: a dup key: { b: "alice" }', 'E11000'],
  ['connect ECONNREFUSED 127.0.0.1:1', 'ECONNREFUSED'],
  ['EVELYN is not known', ''],
  ['no user ECONNRESET', ''],
])('the code in the message %j', (message, code) => {
  expect(thrownTypeOf('', message)).toBe(code);
});
