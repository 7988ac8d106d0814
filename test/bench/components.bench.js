// What each component adds to a span, and how true busy_clock is under concurrency.
const { join } = require('node:path');
const { fresh, median, report } = require('./harness.js');
const { spanCosts } = require('./turns.js');
const { BUILT_IN_COMPONENTS } = require('../../dist/core/src/index.js');

const COMPONENTS = [...BUILT_IN_COMPONENTS.map(({ id }) => id), 'attribute:rows'].filter(
  (id) => id !== 'thread_cpu_clock' || process.threadCpuUsage,
);

async function main() {
  for (const name of COMPONENTS) {
    const env = { TIMEMORY_COMPONENTS: `wall_clock ${name}` };
    const pair = ['noop', 'timemory'].map((processor) => ({ processor, shape: 'async', env }));
    const [, { ratio }] = await spanCosts(pair, { turns: 30 });
    report(`${name}, to the no-op processor`, ratio, 'x', name === 'busy_clock' ? { atMost: 1.7 } : {});
  }
  const errors = Array.from({ length: 5 }, () => fresh([join(__dirname, 'programs/busy-jobs.js')]));
  const percent = (stopwatch) => 100 * median(errors.map((error) => error[stopwatch]));
  report('busy_clock, 80 concurrent jobs: worst error of a path', percent('code'), '%', { atMost: 10 });
  report('  against its loop alone, without its timers and spans', percent('loop'), '%');
}

main();
