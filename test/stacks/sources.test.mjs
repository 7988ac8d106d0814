// The line of each call, with real drivers and their instrumentations.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { namedProgram } from '../support/outside.mjs';
import { freePorts } from '../support/ports.mjs';
import { hasDatabases, stacks, startDatabases } from '../support/stacks.mjs';
import { project, serve } from './server.mjs';

const NODES = [process.execPath, namedProgram('NODE24')].filter(Boolean);

const IMPORTS = {
  http: 'node:http',
  express: 'express',
  pg: 'pg',
  mysql: 'mysql2',
  knexOf: 'knex',
  Redis: 'ioredis',
  axios: 'axios',
  mongoose: 'mongoose',
  '{ Sequelize }': 'sequelize',
  '{ DataSource, EntitySchema }': 'typeorm',
  '{ drizzle }': 'drizzle-orm/node-postgres',
  '{ integer, pgTable }': 'drizzle-orm/pg-core',
  '{ Kysely, PostgresDialect }': 'kysely',
};

/** Each way makes one call that holds the way's name, on the line that has `NAME`. */
const WAYS = {
  pool_awaited: "await pool.query('select 1 as NAME');",
  pool_returned: "return pool.query('select 1 as NAME');",
  pool_callback: "await new Promise((done) => {\npool.query('select 1 as NAME', done);\n});",
  pool_nested:
    "await new Promise((done) => pool.query('select 1', () => {\npool.query('select 1 as NAME', done);\n}));",
  pool_beside:
    "await Promise.all([\npool.query('select 1'),\npool.query('select 1 as NAME'),\npool.query('select 2'),\n]);",
  pool_released: "const held = await pool.connect();\nawait held.query('select 1 as NAME');\nheld.release();",
  client_awaited: "await client.query('select 1 as NAME');",
  client_returned: "return client.query('select 1 as NAME');",
  client_callback: "await new Promise((done) => {\nclient.query('select 1 as NAME', done);\n});",
  mysql_promise: "await maria.promise().query('select 1 as NAME');",
  mysql_callback: "await new Promise((done) => {\nmaria.execute('select 1 as NAME', done);\n});",
  knex_awaited: "await knex('item').select('id as NAME');",
  knex_returned: "const unused = 1;\nreturn knex('item').select('id as NAME');",
  knex_transaction:
    "await knex.transaction(async (trx) => {\nawait trx('item').select('id');\nawait trx('item').select('id as NAME');\n});",
  sequelize_awaited: "await Item.findAll({ attributes: [['id', 'NAME']] });",
  sequelize_returned: "return Item.findAll({ attributes: [['id', 'NAME']] });",
  typeorm_builder: "await source.getRepository('item').createQueryBuilder('i').select('i.id', 'NAME').getRawMany();",
  drizzle_awaited: "await db.select().from(pgTable('item', { id: integer('id') })).where(eq('NAME'));",
  kysely_awaited: "await kysely.selectFrom('item').select('id as NAME').execute();",
  mongoose_awaited: "await modelOf('NAME').find();",
  ioredis_awaited: "await redis.get('NAME');",
  fetch_awaited: "await (await fetch(peer + '/NAME')).text();",
  axios_awaited: "await axios.get(peer + '/NAME', { proxy: false });",
  http_callback:
    "await new Promise((done) => {\nhttp.get(peer + '/NAME', (reply) => reply.resume().on('end', done));\n});",
};

const serviceOf = (imports, ports) => `${imports}
const postgres = { host: '127.0.0.1', port: ${ports.postgres}, user: 'postgres', database: 'postgres' };
const pool = new pg.Pool({ ...postgres, max: 2 });
const client = new pg.Client(postgres);
const maria = mysql.createPool({ host: '127.0.0.1', port: ${ports.mariadb}, user: 'root', connectionLimit: 2 });
const knex = knexOf({ client: 'pg', connection: postgres, pool: { min: 0, max: 2 } });
const sequelize = new Sequelize({ ...postgres, username: 'postgres', dialect: 'postgres', logging: false, pool: { max: 2 } });
const Item = sequelize.define('item', {}, { tableName: 'item', timestamps: false });
const entities = [new EntitySchema({ name: 'item', columns: { id: { type: Number, primary: true } } })];
const source = new DataSource({ ...postgres, username: 'postgres', type: 'postgres', poolSize: 2, entities });
const db = drizzle(pool);
const eq = (name) => ({ getSQL: () => require('drizzle-orm').sql.raw('true /* ' + name + ' */') });
const kysely = new Kysely({ dialect: new PostgresDialect({ pool }) });
const redis = new Redis(${ports.redis}, '127.0.0.1');
const modelOf = (name) => mongoose.models[name] ?? mongoose.model(name, new mongoose.Schema({}, { autoCreate: false, autoIndex: false }), name);
const peer = 'http://127.0.0.1:${ports.peer}';
const server = express();
${Object.entries(WAYS)
  .map(
    ([name, body]) =>
      `async function ${name}() {\n${body.replace('NAME', name)}\n}\nserver.post('/${name}/:variant', express.json(), async (_, response) => {\nawait ${name}(); response.end(); });`,
  )
  .join('\n')}
http.createServer((_, response) => response.end()).listen(${ports.peer}, '127.0.0.1');
Promise.all([client.connect(), source.initialize(), mongoose.connect('mongodb://127.0.0.1:${ports.mongodb}/test')])
  .then(() => server.listen(process.env.PORT, '127.0.0.1', () => console.log('listening')));
`;

const REQUIRES = Object.entries(IMPORTS)
  .map(([names, from]) => `const ${names} = require('${from}');`)
  .join('\n');
const ES_IMPORTS = Object.entries(IMPORTS)
  .map(([names, from]) => `import ${names} from '${from}';`)
  .join('\n');
const TYPES = 'interface Unused {\n  readonly lines: number;\n}\n';

function compile(user) {
  const typescript = createRequire(join(stacks, 'package.json'))('typescript');
  const options = {
    module: 'commonjs',
    target: 'es2022',
    esModuleInterop: true,
    sourceMap: true,
    outDir: user.path('out'),
    rootDir: user.path('src'),
    noCheck: true,
    noResolve: true,
    noLib: true,
    types: [],
  };
  typescript
    .createProgram([user.path('src/app.ts')], typescript.convertCompilerOptionsFromJson(options, '.').options)
    .emit();
}

const FORMS = {
  CommonJS: { file: 'app.cjs', imports: REQUIRES },
  'an ES module': {
    file: 'app.mjs',
    imports: `${ES_IMPORTS}\nconst require = (await import('node:module')).createRequire(import.meta.url);`,
  },
  tsx: { file: 'src/app.ts', imports: TYPES + ES_IMPORTS, args: ['--import', 'tsx', 'src/app.ts'] },
  'compiled TypeScript': { file: 'src/app.ts', imports: TYPES + ES_IMPORTS, args: ['out/app.js'], prepare: compile },
};

/** The outgoing calls that `--save-traces` has kept, each with the way whose request made it. */
function savedCalls(user) {
  const folder = user.path('timemory-output/traces');
  const lines = readdirSync(folder).flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'));
  const spans = lines
    .flatMap((line) =>
      JSON.parse(line).resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans)),
    )
    .map((span) => ({
      ...span,
      ...Object.fromEntries(span.attributes.map(({ key, value }) => [key, Object.values(value)[0]])),
    }));
  const ways = new Map(
    spans.flatMap(({ name, traceId }) => (name.startsWith('POST /') ? [[traceId, name.split('/')[1]]] : [])),
  );
  return spans
    .filter(({ kind, traceId }) => kind === 3 && ways.has(traceId))
    .map((span) => ({
      way: ways.get(span.traceId),
      name: span.name,
      isMarked: span.attributes.some(
        ({ key, value }) => !key.startsWith('code.') && JSON.stringify(value).includes(ways.get(span.traceId)),
      ),
      file: span['code.file.path'],
      line: span['code.line.number'],
    }));
}

describe.skipIf(!hasDatabases).each(NODES)('on %s', (node) => {
  test.each(Object.keys(FORMS))('each way of calling has its line in %s, alone and among 50 requests', async (form) => {
    const { file, imports, args = [file], prepare } = FORMS[form];
    const [[peer], ports] = await Promise.all([
      freePorts(1),
      startDatabases('create table item (id int primary key);'),
    ]);
    const text = serviceOf(imports, { ...ports, peer });
    const user = project({ [file]: text });
    prepare?.(user);
    const server = await serve(user, [node, ...args], { flags: ['--instrument', '--save-traces'] });
    const names = Object.keys(WAYS);
    // Each path is new, so each request is watched.
    const post = (name, at = 0) =>
      fetch(`${server.url}/${name}/${'x'.repeat(1 + at)}`, {
        method: 'POST',
        body: '{}',
        headers: { 'content-type': 'application/json' },
      });
    const statuses = [];
    for (const name of names) statuses.push((await post(name)).status);
    const crowd = [
      ...names,
      ...names.filter((name) => /^(pool|drizzle|kysely)/.test(name)).flatMap((name) => [name, name, name, name]),
    ];
    statuses.push(...(await Promise.all(crowd.map(post))).map(({ status }) => status));
    await server.get();
    const { stderr } = await server.stop();
    expect(new Set(statuses), stderr).toEqual(new Set([200]));

    const lines = text.split('\n');
    const calls = savedCalls(user);
    const found = Object.fromEntries(
      names.map((way) => [
        way,
        [
          ...new Set(
            calls
              .filter((call) => call.way === way && call.isMarked && call.file)
              .map((call) => `${call.file}:${call.line}`),
          ),
        ],
      ]),
    );
    const lineOf = (way) =>
      1 + lines.findIndex((line) => line.includes(way) && !/^(async function|server\.post|await \w+\(\); )/.test(line));
    expect(found).toEqual(Object.fromEntries(names.map((way) => [way, [`${file}:${lineOf(way)}`]])));
    const isWithin = ({ way, line }) =>
      line > lines.indexOf(`async function ${way}() {`) &&
      line <= 1 + lines.indexOf(`await ${way}(); response.end(); });`);
    expect(calls.filter((call) => call.file && !(call.file === file && isWithin(call)))).toEqual([]);
    const marked = calls.filter(({ isMarked }) => isMarked);
    expect(marked.filter((call) => call.file).length).toBeGreaterThan(0.9 * marked.length);
  });
});
