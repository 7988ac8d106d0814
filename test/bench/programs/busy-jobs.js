// 80 concurrent jobs that compute and wait. Prints busy_clock's worst relative error of a path against two stopwatches:
// one round all of the path's code between awaits, which also sets timers and starts spans, and one round its loop alone.
const { setTimeout: sleep } = require('node:timers/promises');
const { init, region, snapshot } = require('otel-timemory/regions');

init({ components: 'wall_clock busy_clock', autoOutput: false });
const codeMs = new Map();
const loopMs = new Map();

function timed(totals, path, work) {
  const start = performance.now();
  const result = work();
  totals.set(path, (totals.get(path) ?? 0) + performance.now() - start);
  return result;
}

const compute = (path, ms) =>
  timed(loopMs, path, () => {
    for (const until = performance.now() + ms; performance.now() < until; );
  });

const step = (path, ms) =>
  new Promise((resolve) => setTimeout(() => timed(codeMs, path, () => resolve(compute(path, ms))), 2));

const job = (kind, ms) =>
  region(kind, async () => {
    for (let i = 0; i < 5; i++) {
      await timed(codeMs, kind, () => {
        compute(kind, ms);
        return sleep(3);
      });
      await timed(codeMs, kind, () => region('step', () => step(`${kind}/step`, 2 * ms)));
    }
  });

Promise.all(Array.from({ length: 80 }, (_, i) => (i % 2 ? job('heavy', 3) : job('light', 1)))).then(() => {
  const nodes = [...snapshot().nodes('busy_clock')];
  const worstError = (totals) =>
    Math.max(...nodes.map(({ path, self }) => Math.abs(self.sum / 1e6 / totals.get(path.join('/')) - 1)));
  console.log(JSON.stringify({ code: worstError(codeMs), loop: worstError(loopMs) }));
});
