const { fork } = require('node:child_process');
const { once } = require('node:events');
const { join } = require('node:path');
const { median, roundsOr } = require('./harness.js');

const SETS = roundsOr(5);
const WARM_UP_TREES = 20_000;
const TREES_A_TURN = 400;

async function ask(child, trees) {
  child.send(trees);
  return (await once(child, 'message'))[0];
}

async function measureSet(variants, turns) {
  const children = variants.map(({ processor, shape, env, execArgv, build = join(__dirname, '../..') }) =>
    fork(join(build, 'test/bench/programs/spans.js'), [processor, shape], {
      env: { ...process.env, ...env },
      execArgv,
    }),
  );
  const first = [];
  const last = [];
  for (const child of children) first.push(await ask(child, WARM_UP_TREES));
  for (let turn = 0; turn < turns; turn++) {
    for (let i = 0; i < children.length; i++) {
      const at = (i + turn) % children.length;
      last[at] = await ask(children[at], TREES_A_TURN);
    }
  }
  for (const child of children) {
    child.disconnect();
    if ((await once(child, 'exit'))[0] !== 0) throw new Error('a benchmark process failed');
  }
  return last.map(({ cpuNs, spans }, i) => (cpuNs - first[i].cpuNs) / (spans - first[i].spans));
}

/**
 * The CPU nanoseconds of a span under each variant, garbage collection included, and the ratio to the first variant.
 * A variant with a `build` is that release's. Each has a fresh process, and they take turns of a few thousand spans, because a shared machine's speed
 * changes by a third from one second to the next. Gives medians over several such sets of processes.
 */
async function spanCosts(variants, { turns = 60 } = {}) {
  const results = [];
  for (let set = 0; set < SETS; set++) results.push(await measureSet(variants, turns));
  return variants.map((_, i) => ({
    ns: median(results.map((costs) => costs[i])),
    ratio: median(results.map((costs) => costs[i] / costs[0])),
  }));
}

module.exports = { spanCosts };
