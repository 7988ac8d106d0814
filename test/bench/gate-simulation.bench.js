// The error rates of `compare` in seeded simulations. docs/ci.md quotes them.
const {
  CHANGES,
  CONDITIONS,
  detectionRate,
  falseAlarmRate,
  rightVerdictRate,
} = require('../support/gate-simulation.js');
const { report } = require('./harness.js');

const TRIALS = Number(process.env.BENCH_TRIALS ?? 400);

import('../support/random.mjs').then(({ seeded }) => {
  for (const condition of Object.keys(CONDITIONS)) {
    report(`false alarms: ${condition}`, 100 * falseAlarmRate(condition, seeded(1), TRIALS), '%', { atMost: 5 });
  }
  for (const change of Object.keys(CHANGES)) {
    for (const condition of ['3% noise', '20% noise']) {
      const rate = rightVerdictRate(change, condition, seeded(3), TRIALS / 4);
      report(
        `right verdict: ${change}, ${condition}`,
        100 * rate,
        '%',
        condition === '3% noise' ? { atLeast: 95 } : {},
      );
    }
  }
  for (const [condition, slower, atLeast] of [
    ['3% noise', 0.1, 90],
    ['skewed 3% noise', 0.1],
    ['20% noise', 0.75],
    ['3% noise, drifting by 2% per run', 0.1],
  ]) {
    const rate = detectionRate(condition, seeded(2), TRIALS, slower);
    report(`a path ${100 * slower}% slower is named: ${condition}`, 100 * rate, '%', { atLeast });
  }
});
