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
      return { word: ['before', 'between', 'after'][place], steps: [wrapped(inSeries(...steps))] };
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
          return findingsOf(spansOf(service), service.tenants ? { by: 'tenant' } : {}).some((found) =>
            isHit(found, name, service),
          );
        });
        return [name, hits.length];
      }),
    );
  return {
    found: count(
      'planted',
      ({ kind, root, detail, claim }, name, { word = '' }) =>
        kind === name && `${root} ${detail} ${claim}`.includes(word),
    ),
    accused: count('lookAlikes', ({ kind }, _, { kinds }) => kinds.includes(kind)),
  };
}

module.exports = { simulateFindings };
