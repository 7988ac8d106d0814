// Services with one planted problem each, and services that only look as if they had one. Times are in milliseconds.
// A service is a tree of steps. A step takes the start time and gives the end, and logs its spans on the way.

const WORDS = 'user order item cart price stock review offer invoice ticket event asset page team note plan'.split(' ');

function simulator(random) {
  const between = (low, high) => low * (high / low) ** random();
  const whole = (low, high) => low + random.int(high - low + 1);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const noise = between(0.03, 0.35);
  const noisy = (ms, sigma = noise) => ms * Math.exp(sigma * normal());
  const isOld = random() < 0.5;
  const hasOrm = random() < 0.4;
  let names = 0;
  const word = () => random.pick(WORDS) + 'abcdefghijklmnopqrstuvwxyz'[names++ % 26];

  const idle = (ms, sigma) => (at) => at + noisy(ms, sigma);
  const inSeries =
    (...steps) =>
    (at, run) =>
      steps.reduce((time, step) => step(time, run), at);
  const atOnce =
    (...steps) =>
    (at, run) =>
      Math.max(...steps.map((step, i) => step(at + i * 0.02, run)));
  const span = (name, body, fields) => (at, run) => {
    const record = {
      trace: run.trace,
      id: ++run.ids.last,
      parent: run.parent,
      name,
      start: at,
      service: run.service,
      ...fields?.(run),
    };
    run.spans.push(record);
    record.end = body(at + 0.01, { ...run, parent: record.id, service: record.service }) + 0.01;
    return record.end;
  };
  const wrapped = (step, depth = random.int(3)) =>
    depth === 0 ? step : wrapped(span(`${word()} layer`, step), depth - 1);
  const when =
    (test, step, otherwise = (at) => at) =>
    (at, run) =>
      (test(run) ? step : otherwise)(at, run);

  function query(body, name = `SELECT ${word()}`, more = undefined) {
    const table = word();
    const text = () =>
      `select * from ${table} where id = ${random.int(1e6)} and tag in (${Array(whole(1, 4)).fill("'x'")})`;
    const attributes = () =>
      isOld
        ? { 'db.system': 'mysql', 'db.statement': text() }
        : { 'db.system.name': 'postgresql', 'db.query.text': text() };
    const fields = (run) => ({ kind: 2, attributes: attributes(), ...more?.(run) });
    const driver = span(name, body, fields);
    return Object.assign(hasOrm ? span(`orm ${name}`, driver, fields) : driver, { word: table });
  }
  function request(body, more = undefined) {
    const path = word();
    const isTraced = random() < 0.4;
    const served = isTraced ? span(`GET /${path}/:id`, body, () => ({ kind: 1, service: 'other' })) : body;
    const url = () => `http://other:8080/${path}/${random.int(1e6)}?page=${random.int(9)}`;
    const fields = (run) => ({ kind: 2, attributes: { [isOld ? 'http.url' : 'url.full']: url() }, ...more?.(run) });
    return Object.assign(span('GET', served, fields), { word: path });
  }
  /** A client span with these attributes, which may depend on the trace. */
  const client = (name, ms, attributes, more) =>
    span(name, idle(ms), (run) => ({ kind: 2, attributes: attributes(run), ...more }));
  const sql = (system, ms, text, more) =>
    client('query', ms, (run) => ({ 'db.system': system, 'db.statement': text(run), ...more }));
  const mongo = (ms, operation, filter) =>
    sql('mongodb', ms, () => JSON.stringify(filter), { 'db.operation': operation, 'db.mongodb.collection': 'books' });
  const http = (method, ms, url, more) =>
    client(method, ms, (run) => ({
      'http.request.method': method,
      'url.full': `https://a.example${url(run)}`,
      ...more,
    }));
  const id = () => random.int(1e6);
  const columns = (count, prefix) => many(count, (i) => `"t"."${prefix}_${i}" AS "c${i}"`).join(', ');
  const call = (body, more) => (random() < 0.5 ? query(body, undefined, more) : request(body, more));
  const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
  const unit = between(15, 300);
  /** What a route does beside its problem. */
  const usual = () => inSeries(idle(unit * between(0.005, 0.05)), call(idle(unit * between(0.01, 0.15))));
  const every = (share) => {
    const period = Math.round(1 / share);
    return ({ trace }) => trace % period === 0;
  };

  const planted = {
    repeated() {
      const count = whole(6, 40);
      const manner = random.int(3);
      const one = call(idle(manner === 0 ? unit / count : unit));
      const steps = many(count, (i) => (manner === 2 ? span(`resolve list.${i}.field`, one) : one));
      return { word: one.word, steps: [usual(), wrapped((manner === 0 ? inSeries : atOnce)(...steps))] };
    },
    'repeated: in a job'() {
      const one = query(idle(unit / 8));
      const job = span('process', inSeries(...many(whole(6, 20), () => one)), () => ({ kind: 4 }));
      const publish = span(
        'publish',
        (at, run) => job(at + between(2, 50), run) && at + 1,
        () => ({ kind: 3 }),
      );
      return { word: one.word, steps: [usual(), publish] };
    },
    'repeated: spelled in many ways'() {
      const name = word();
      const wide = `SELECT ${columns(whole(200, 600), 'c')} FROM "${name}" WHERE "id" = `;
      const one = random.pick([
        sql('oracle', unit / 8, () => `BEGIN ${name}.price(:1, :2); END;`),
        sql(
          'postgresql',
          unit / 8,
          () => `UPDATE ${name} SET a = CASE id ${many(whole(1, 9), () => `WHEN ${id()} THEN ${id()}`).join(' ')} END`,
        ),
        sql(
          'mysql',
          unit / 8,
          () => `select a from ${name} where ${many(whole(1, 9), () => `id = ${id()}`).join(' or ')}`,
        ),
        sql('postgresql', unit / 8, () => wide + id()),
        (at, run) => {
          const url = `https://a.example/${name}/${id()}?key=${id()}`;
          return client(`fetch GET ${url}`, unit / 8, () => ({ 'url.full': url }))(at, run);
        },
      ]);
      return { word: name, steps: [usual(), wrapped(inSeries(...many(whole(6, 12), () => one)))] };
    },
    'repeated: in bulk requests'() {
      const [one, isBulk] = [query(idle(unit / 8)), every(between(0.1, 0.5))];
      return {
        word: one.word,
        least: 30,
        steps: [usual(), when(isBulk, inSeries(...many(whole(10, 30), () => one)), one)],
      };
    },
    duplicate() {
      const name = word();
      const one = random.pick([
        sql('mysql', unit / 3, ({ trace }) => `select * from ${name} where id = ${trace}`),
        http('GET', unit / 3, ({ trace }) => `/${name}/${trace}`),
      ]);
      return { word: name, steps: [usual(), ...many(whole(2, 8), () => wrapped(one))] };
    },
    retry() {
      const name = word();
      const method = random.pick(['GET', 'POST']);
      const attributes = ({ trace }) => ({
        'http.request.method': method,
        'url.full': `https://a.example/${name}/${trace}`,
      });
      const failing = many(whole(1, 4), (i) =>
        inSeries(client(method, unit / 9, attributes, { error: true }), idle(unit * 2 ** i)),
      );
      const steps = [usual(), when(every(between(0.1, 1)), inSeries(...failing)), client(method, unit / 9, attributes)];
      return { word: name, least: 30, steps };
    },
    'series: after a miss'() {
      const misses = many(whole(4, 10), () => call(idle(unit * between(0.3, 0.6))));
      return { least: 30, steps: [usual(), when(every(between(0.1, 0.6)), wrapped(inSeries(...misses)))] };
    },
    'tail: of one tenant'() {
      const tenants = whole(2, 12);
      const work = call(when(({ trace }) => trace % tenants === 1, idle(unit * between(5, 20)), idle(unit)));
      return {
        word: 'attribute tenant ',
        tenants,
        isUnasked: true,
        least: 12 * tenants,
        steps: [usual(), wrapped(work)],
      };
    },
    series: () => ({ steps: [usual(), ...many(whole(3, 5), () => wrapped(call(idle(unit * between(0.6, 1.4)))))] }),
    bottleneck() {
      const slow = call(idle(unit));
      const others = many(random.int(4), () => call(idle(unit * between(0.1, 0.4))));
      return { word: slow.word, steps: [usual(), atOnce(wrapped(slow), ...others)] };
    },
    tail() {
      const share = between(0.005, 0.15);
      const isSlow = every(share);
      const [fast, slow] = [idle(unit / 10), idle(unit * between(4, 20))];
      const isExtra = random() < 0.5;
      const cause = call(isExtra ? slow : when(isSlow, slow, fast));
      return {
        word: cause.word,
        least: Math.ceil(6 / share),
        steps: [usual(), wrapped(isExtra ? when(isSlow, cause) : cause)],
      };
    },
    segment() {
      const tenants = whole(3, 12);
      const work = call(when(({ trace }) => trace % tenants === 1, idle(unit * between(3, 20)), idle(unit)));
      return { word: '=t1]', tenants, least: 12 * tenants, steps: [usual(), wrapped(work)] };
    },
    gap() {
      const place = random.int(3);
      const steps = many(2, () => call(idle(unit * between(0.05, 0.3)))).toSpliced(place, 0, idle(unit));
      return { word: ['span, before', 'span, between', 'span, after'][place], steps: [wrapped(inSeries(...steps))] };
    },
    background() {
      const work = call(idle(unit));
      return { word: work.word, steps: [usual(), (at, run) => work(at, run) && at] };
    },
    errors() {
      const fails = every(between(0.03, 0.3));
      const type = `${word()}Error`;
      const failure = (run) => fails(run) && { error: true, exceptionType: type };
      return { word: type, fails, least: 100, steps: [usual(), wrapped(call(idle(unit / 10), failure))] };
    },
  };

  /** Each names the kinds that it might be taken for. */
  const lookAlikes = {
    'twelve different statements under one span name': () => ({
      kinds: ['repeated'],
      steps: [wrapped(inSeries(...many(12, () => query(idle(unit * between(0.05, 0.15)), 'SELECT'))))],
    }),
    'calls that already overlap': () => ({
      kinds: ['series', 'repeated', 'bottleneck'],
      steps: [usual(), wrapped(atOnce(...many(whole(3, 8), () => wrapped(call(idle(unit * between(0.95, 1.05)))))))],
    }),
    'resolvers that wait for one batch'() {
      const batch = query(idle(unit));
      const count = whole(5, 30);
      const isIndexed = random() < 0.5;
      const below = random() < 0.5 ? span('resolve name', idle(0.02)) : idle(0.02);
      // The batch runs under the first resolver, and they all go on when it has ended.
      const step = (at, run) => {
        let end;
        const wait = (i) => (start, inside) => {
          end ??= batch(start + 0.5, inside);
          return below(end + 0.05 * i, inside);
        };
        return atOnce(...many(count, (i) => span(`resolve list.${isIndexed ? i : '*'}.field`, wait(i))))(at, run);
      };
      return { kinds: ['repeated', 'series', 'gap', 'bottleneck'], steps: [usual(), wrapped(step)] };
    },
    'a wide but even spread of latency'() {
      const spreads = [
        idle(unit, between(0.5, 1.5)),
        (at) => at + unit * between(0.1, 10),
        (at) => at + 2 * unit * random(),
        (at) => at - unit * Math.log(1 - random()),
      ];
      return {
        kinds: ['tail', 'segment'],
        tenants: whole(3, 12),
        least: 100,
        steps: [usual(), wrapped(call(random.pick(spreads)))],
      };
    },
    'a transaction'() {
      const control = (verb) => span(verb, idle(0.3), () => ({ kind: 2, attributes: { 'db.statement': verb } }));
      return {
        kinds: ['series'],
        steps: [control('BEGIN'), ...many(whole(3, 4), () => query(idle(unit))), control('COMMIT')],
      };
    },
    'different calls whose shapes are equal'() {
      const ms = unit / 8;
      const differently = random.pick([
        (name) => http('POST', ms, () => '/graphql', { 'graphql.operation.name': name }),
        (name) => http('GET', ms, () => `/shop/${random.pick(['get_', 'get.', 'listAll'])}${name}`),
        (name) => mongo(ms, 'find', { [name]: '?' }),
        (name) => sql('sqlite', ms, () => `select count("${name}") from "books" where "${name}" is not null`),
        (name) => sql('postgresql', ms, () => `SELECT ${columns(30, 'a')}, ${name}, ${columns(30, 'b')} FROM t`),
        (name) => sql('postgresql', ms, () => `${`SELECT ${columns(80, 'a')} FROM ${name}`.slice(0, 1022)}..`),
        (name) => sql('mysql', ms, () => 'select count(*) from books', { 'net.peer.name': name }),
        (name) =>
          client('GetItem', ms, () => ({ 'db.system': 'dynamodb', 'db.operation': 'GetItem', 'db.namespace': name })),
        () => client('SELECT', ms, () => ({ 'db.system.name': 'oracle.db', 'db.operation.name': 'SELECT' })),
      ]);
      const steps = many(whole(5, 12), () => differently(word()));
      return { kinds: ['repeated', 'duplicate', 'bottleneck'], steps: [usual(), wrapped(inSeries(...steps))] };
    },
    'repeats that are meant'() {
      const [ms, count] = [unit / 8, whole(5, 24)];
      const turn = span(
        'chat',
        http('POST', unit, () => '/generate'),
        () => ({
          kind: 2,
          attributes: { 'gen_ai.operation.name': 'chat', 'server.address': 'a.example' },
        }),
      );
      const step = random.pick([
        inSeries(mongo(ms, 'find', { a: '?' }), ...many(count, () => mongo(ms, 'getMore', { getMore: '?' }))),
        inSeries(...many(count, (i) => http('GET', ms, () => `/books?size=9${i ? `&cursor=${id()}` : ''}`))),
        inSeries(...many(count, (i) => http('GET', ms, () => `/books?page=${i + 1}`))),
        inSeries(
          ...many(count, () =>
            sql('postgresql', ms, () => 'select * from t where a = $1 and id > $2 order by id limit $3'),
          ),
        ),
        inSeries(...many(count, (i) => sql('mysql', ms, () => `select * from t where a = 1 limit 9 offset ${9 * i}`))),
        atOnce(...many(count, () => sql('redis', ms, () => `geoadd books:${id()}`))),
        inSeries(...many(count, () => inSeries(turn, span('execute_tool', idle(ms))))),
        inSeries(
          ...many(count, () =>
            inSeries(
              http('GET', 3, ({ trace }) => `/jobs/${trace}`),
              idle(100 + unit),
            ),
          ),
        ),
      ]);
      return { kinds: ['repeated', 'duplicate', 'series', 'retry'], steps: [usual(), wrapped(step)] };
    },
    'a little computing between many calls': () => ({
      kinds: ['gap'],
      steps: [
        wrapped(inSeries(...many(whole(6, 15), () => inSeries(idle(unit * between(0.1, 0.3)), call(idle(unit / 20)))))),
      ],
    }),
    'a quick route': () => ({
      kinds: ['repeated', 'series', 'bottleneck', 'tail', 'gap', 'background', 'errors'],
      steps: [idle(between(0.1, 3)), wrapped(call(idle(between(0.2, 4))))],
    }),
  };

  /** Half of the services have the SDK's whole-millisecond starts. */
  function spansOf({ steps, least = 10, tenants, fails }) {
    const isRounded = random() < 0.5;
    const tenant = ({ trace }) => (tenants ? { tenant: `t${trace % tenants}` } : {});
    const root = span(`GET /${word()}`, wrapped(inSeries(...steps)), (run) => ({
      kind: 1,
      attributes: tenant(run),
      error: fails?.(run),
    }));
    const spans = [];
    for (let trace = whole(least, 2 * least); trace > 0; trace--)
      root(1000 * trace + random(), { trace, ids: { last: 0 }, spans });
    return spans.map(({ start, end, ...rest }) => {
      const from = Math.round(1e6 * (isRounded ? Math.floor(start) : start));
      return { ...rest, start: from, end: from + Math.round(1e6 * (end - start)) };
    });
  }
  return { planted, lookAlikes, spansOf };
}

/**
 * For each kind, how many of its planted problems were named; and for each look-alike, how often it was accused.
 * `findingsOf` takes spans and options.
 */
function simulateFindings(random, trials, findingsOf) {
  const count = (group, isHit) =>
    Object.fromEntries(
      Object.keys(simulator(random)[group]).map((name) => {
        const hits = Array.from({ length: trials }).filter(() => {
          const { spansOf, [group]: services } = simulator(random);
          const service = services[name]();
          return findingsOf(spansOf(service), service.tenants && !service.isUnasked ? { by: 'tenant' } : {}).some(
            (found) => isHit(found, name, service),
          );
        });
        return [name, hits.length];
      }),
    );
  return {
    found: count(
      'planted',
      ({ kind, root, detail, claim }, name, { word = '' }) =>
        kind === name.split(':')[0] && `${root} ${detail} ${claim}`.includes(word),
    ),
    accused: count('lookAlikes', ({ kind }, _, { kinds }) => kinds.includes(kind)),
  };
}

module.exports = { simulateFindings };
