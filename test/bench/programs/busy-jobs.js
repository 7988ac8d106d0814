// 80 concurrent jobs that compute and wait. Prints each path's relative error of busy_clock against its own stopwatch.
const { setTimeout: sleep } = require('node:timers/promises');
const { init, region, snapshot } = require('otel-timemory/regions');

init({ components: 'wall_clock busy_clock', autoOutput: false });
const truthNs = new Map();

function compute(path, ms) {
  const start = performance.now();
  while (performance.now() < start + ms);
  truthNs.set(path, (truthNs.get(path) ?? 0) + (performance.now() - start) * 1e6);
}

const job = (kind, ms) =>
  region(kind, async () => {
    for (let i = 0; i < 5; i++) {
      compute(kind, ms);
      await sleep(3);
      await region(
        'step',
        () => new Promise((resolve) => setTimeout(() => resolve(compute(`${kind}/step`, 2 * ms)), 2)),
      );
    }
  });

Promise.all(Array.from({ length: 80 }, (_, i) => (i % 2 ? job('heavy', 3) : job('light', 1)))).then(() => {
  console.log(
    JSON.stringify(
      [...snapshot().nodes('busy_clock')].map(({ path, self }) => self.sum / truthNs.get(path.join('/')) - 1),
    ),
  );
});
