// The error rates of `history` in seeded simulations. docs/ci.md quotes them.
const { CONDITIONS, falseStepRate, placementRate, simulate } = require('../support/history-simulation.js');
const { median, report } = require('./harness.js');

const TRIALS = Number(process.env.BENCH_TRIALS ?? 100);
/** For the figures that have no target. */
const FEWER = Math.ceil(0.4 * TRIALS);

import('../support/random.mjs').then(({ seeded }) => {
  for (const condition of Object.keys(CONDITIONS)) {
    for (const runs of [200, 20]) {
      report(`false steps, ${runs} runs: ${condition}`, 100 * falseStepRate(condition, seeded(1), TRIALS, runs), '%', {
        atMost: 5,
      });
    }
    report(`a 10% step is placed: ${condition}`, 100 * placementRate(condition, seeded(2), TRIALS), '%', {
      atLeast: 90,
    });
  }
  for (const options of [
    { fromEnd: 5 },
    { fromEnd: 3, slower: 0.3 },
    { runs: 20, fromEnd: 10 },
    { runs: 10, fromEnd: 5, slower: 0.5 },
  ]) {
    report(`placed: ${JSON.stringify(options)}`, 100 * placementRate('3% noise', seeded(3), FEWER, options), '%');
  }
  for (const drift of [0.05, 0.2]) {
    const random = seeded(4);
    const found = Array.from(
      { length: FEWER },
      () => simulate('3% noise', random, 200, (run) => 1 + (drift * run) / 200).ofCulprit,
    );
    const all = found.flat();
    report(
      `a drift of ${100 * drift}% in all shows`,
      (100 * found.filter(({ length }) => length > 0).length) / FEWER,
      '%',
    );
    if (all.length === 0) continue;
    report('  as steps, median', median(found.map(({ length }) => length)), '');
    report('  of which are called a drift', (100 * all.filter(({ isGradual }) => isGradual).length) / all.length, '%');
  }
});
