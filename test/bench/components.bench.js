// What each component adds to a span, and how true busy_clock is under concurrency.
const { join } = require('node:path');
const { fresh, report } = require('./harness.js');
const { spanCosts } = require('./turns.js');
const { BUILT_IN_COMPONENTS } = require('../../dist/core/src/index.js');

const COMPONENTS = [...BUILT_IN_COMPONENTS.map(({ id }) => id), 'attribute:rows'].filter(
  (id) => id !== 'thread_cpu_clock' || process.threadCpuUsage,
);

async function main() {
  const variants = COMPONENTS.map((name) => ({
    processor: 'timemory',
    shape: 'async',
    env: { TIMEMORY_COMPONENTS: `wall_clock ${name}` },
  }));
  const [, ...costs] = await spanCosts([{ processor: 'noop', shape: 'async' }, ...variants], {
    sets: 3,
    warmUpTrees: 5000,
    turns: 20,
    treesATurn: 200,
  });
  for (const [i, name] of COMPONENTS.entries()) {
    report(
      `${name}, four awaits a span, to the no-op processor`,
      costs[i].ratio,
      'x',
      name === 'busy_clock' ? { atMost: 1.7 } : {},
    );
  }
  const errors = fresh([join(__dirname, 'programs/busy-jobs.js')]);
  report('busy_clock, 80 concurrent jobs: worst error of a path', Math.max(...errors.map(Math.abs)) * 100, '%', {
    atMost: 10,
  });
}

main();
