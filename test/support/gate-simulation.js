// Simulated comparisons of a program with 200 paths, for the gate's error rates. It uses the built package.
const { CallProfile, CallTree, Measure, WALL, WALL_CLOCK, zeroCounts } = require('#core');
const { balancedOrder, compareRuns } = require('#core/compare');

const PATHS = 200;
const ROOTS = 5;
const ROOT_CALLS = 100;

const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const exponential = (random) => -Math.log(1 - random());
const QUIET = (random) => 1 + 0.03 * normal(random);
const countOf = (random, chance) => Array.from({ length: ROOT_CALLS }, random).filter((value) => value < chance).length;

/**
 * `noise` is the factor on one path in one run. `machine` makes the factors on all paths, a run at a time.
 * `runs` is for the base and the head. `failures` is how many more calls of one root fail in one run.
 */
const CONDITIONS = {
  '3% noise': { noise: QUIET },
  '20% noise': { noise: (random) => Math.exp(0.2 * normal(random)) },
  '20% noise, 5 runs per side': { runs: [5, 5], noise: (random) => Math.exp(0.2 * normal(random)) },
  'skewed 3% noise': { noise: (random) => 1 + 0.03 * exponential(random) },
  'skewed 20% noise, with stalls': { noise: (random) => (1 + 0.2 * exponential(random)) * (random() < 0.03 ? 4 : 1) },
  'skewed 20% noise, 20 base runs and 5 head runs': { runs: [20, 5], noise: (random) => 1 + 0.2 * exponential(random) },
  'skewed 20% noise, 5 base runs and 20 head runs': { runs: [5, 20], noise: (random) => 1 + 0.2 * exponential(random) },
  '3% noise, drifting by 2% per run': {
    noise: QUIET,
    machine: () => (position) => 1 + 0.02 * position,
  },
  '3% noise, drifting by 2% per run, base always first': {
    noise: QUIET,
    machine: () => (position) => 1 + 0.02 * position,
    order: (pairs) => Array(pairs).fill(['base', 'head']).flat(),
  },
  '15% noise, on a machine that wanders': {
    noise: (random) => Math.exp(0.15 * normal(random)),
    machine(random) {
      let level = 0;
      return () => {
        level += 0.05 * normal(random);
        return Math.exp(level);
      };
    },
  },
  'paths that half the runs lack': { noise: (random) => (random() < 0.5 ? 0 : Math.exp(0.1 * normal(random))) },
  '3% noise, and 5% of requests fail': { noise: QUIET, failures: (random) => countOf(random, 0.05) },
  '20% noise, and failures come in bursts': {
    noise: (random) => Math.exp(0.2 * normal(random)),
    failures: (random) => countOf(random, random() < 0.2 ? 0.4 : 0.01),
  },
  '3% noise, and 5% of requests fail, 1 run per side': {
    runs: [1, 1],
    noise: QUIET,
    failures: (random) => countOf(random, 0.05),
  },
  'a clock with two readings': { noise: (random) => (random() < 0.5 ? 1 : 2) },
};

/** Makes ten calls of a path, and of all below it, where there was one. */
function loop({ parents, selfTimes, calls }, at) {
  for (let i = at; i < PATHS; i++) {
    if (i !== at && calls[parents[i]] !== 10) continue;
    calls[i] = 10;
    selfTimes[i] *= 10;
  }
}

/**
 * Changes of the program. Each edits one run of one side, at a path `at` that is no root. `fails` is the kind of the one
 * regression that it should give, if any.
 */
const CHANGES = {
  'a span is renamed': {
    head({ labels }, at) {
      labels[at] = 'renamed';
    },
  },
  'a new span wraps old work': {
    head({ labels, parents }, at) {
      labels[at] = [`wrapper of path ${parents[at]}`, labels[at]];
    },
  },
  'work moves to the parent': {
    head({ selfTimes, parents }, at) {
      selfTimes[parents[at]] += 0.8 * selfTimes[at];
      selfTimes[at] *= 0.2;
    },
  },
  'an N+1 becomes one query of another name': {
    base: (run, at) => loop(run, at),
    head({ labels }, at) {
      labels[at] = 'join';
    },
  },
  'an N+1 appears, with the layers of spans below it': { fails: 'calls', head: (run, at) => loop(run, at) },
  'a route is added': { base: ({ selfTimes }, _at, route) => route.map((i) => Object.assign(selfTimes, { [i]: 0 })) },
  'a route is mended': { base: ({ failures }, _at, [root]) => Object.assign(failures, { [root]: 'all' }) },
  'a route breaks': {
    fails: 'errors',
    head: ({ failures }, _at, [root]) => Object.assign(failures, { [root]: 'all' }),
  },
  'a tenth more of its requests fail': {
    fails: 'errors',
    head({ failures }, _at, [root], random) {
      failures[root] += countOf(random, 0.1);
    },
  },
};

/** Adds a root's calls that failed at once. */
function addFailures(root, count) {
  if (count === 0) return;
  const wall = new Measure();
  for (let i = 0; i < count; i++) wall.add(1000, 1000);
  root.absorb({ wall, errors: count, inFailedRequests: { wall, critical: 0 } });
}

/** Path `i` is a root, or else a child of an earlier path. A self time of 0 leaves a leaf out. */
function profileOf(parents, selfTimes, position, labels = [], failures = [], calls = []) {
  const totals = [...selfTimes];
  for (let i = parents.length - 1; i >= ROOTS; i--) totals[parents[i]] += totals[i];
  const tree = new CallTree();
  const nodes = [];
  for (const [i, total] of totals.entries()) {
    if (total === 0) continue;
    let node = i < ROOTS ? tree.root : nodes[parents[i]];
    if (!node) continue;
    const each = calls[i] ?? 1;
    const laps = (ns) => ({ count: ROOT_CALLS * each, sum: ROOT_CALLS * ns, min: ns / each, max: ns / each, m2: 0 });
    const names = [labels[i] ?? `path ${i}`].flat();
    for (const name of names) {
      node = tree.child(node, name);
      if (failures[i] === 'all') continue;
      node.measureToAdd(WALL).total.merge(laps(total));
      node.wall.self.merge(laps(name === names.at(-1) ? selfTimes[i] : 1000));
      nodes[i] = node;
    }
    if (i < ROOTS) addFailures(node, failures[i] === 'all' ? ROOT_CALLS : (failures[i] ?? 0));
  }
  return new CallProfile({
    tree,
    components: [WALL_CLOCK],
    sources: [{ run: `run ${position}`, rank: 0, start: position + 1, end: position + 2, threads: 1 }],
    rules: { label: 'default', selfTime: 'same-thread', rewrite: '' },
    counts: zeroCounts(),
    byThread: false,
    byRank: false,
  });
}

/** One comparison, under the default threshold, in which the head has one path slower by the fraction `slower`. */
function simulate(condition, random, slower, change = {}) {
  const {
    noise,
    failures = () => 0,
    machine = () => () => 1,
    runs = [10, 10],
    order = balancedOrder,
  } = CONDITIONS[condition];
  const parents = Array.from({ length: PATHS }, (_, i) => Math.floor(random() * i));
  const costs = parents.map(() => 1e6 * (1 + 4 * random()));
  const culprit = Math.floor(random() * PATHS);
  const rootOf = (i) => (i < ROOTS ? i : rootOf(parents[i]));
  const at = Math.max(ROOTS, culprit);
  const route = [...parents.keys()].filter((i) => rootOf(i) === rootOf(at));
  const speedAt = machine(random);
  const fewer = Math.min(...runs);
  const extra = Array(Math.max(...runs) - fewer).fill(runs[0] > runs[1] ? 'base' : 'head');
  const sides = { base: [], head: [] };
  for (const [position, side] of [...order(fewer, random), ...extra].entries()) {
    const factor = speedAt(position);
    const selfTimes = costs.map(
      (ns, i) => ns * factor * noise(random) * (side === 'head' && i === culprit ? 1 + slower : 1),
    );
    const labels = parents.map((_, i) => `path ${i}`);
    const run = {
      parents,
      selfTimes,
      labels,
      calls: [],
      failures: Array.from({ length: ROOTS }, () => failures(random)),
    };
    change[side]?.(run, at, route, random);
    sides[side].push({
      name: `run ${position}`,
      profile: profileOf(parents, selfTimes, position, labels, run.failures, run.calls),
    });
  }
  return { culprit: `path ${culprit}`, ...compareRuns(sides.base, sides.head, { threshold: 0.05, minShare: 0.001 }) };
}

function rateOf(trials, happens) {
  return Array.from({ length: trials }, happens).filter(Boolean).length / trials;
}

/** The share of comparisons of equal programs that fail. */
const falseAlarmRate = (condition, random, trials) =>
  rateOf(trials, () => simulate(condition, random, 0).outcome === 'regression');

/** The share of comparisons that name the path which was made slower. */
const detectionRate = (condition, random, trials, slower) =>
  rateOf(trials, () => {
    const { culprit, regressions } = simulate(condition, random, slower);
    return regressions.some(({ kind, path }) => kind === 'metric' && path.at(-1) === culprit);
  });

/** The share of comparisons that give the verdict which this change should have. */
const rightVerdictRate = (change, condition, random, trials) =>
  rateOf(trials, () => {
    const { regressions } = simulate(condition, random, 0, CHANGES[change]);
    return regressions.map(({ kind }) => kind).join() === (CHANGES[change].fails ?? '');
  });

module.exports = {
  CHANGES,
  rightVerdictRate,
  CONDITIONS,
  detectionRate,
  exponential,
  falseAlarmRate,
  normal,
  profileOf,
};
