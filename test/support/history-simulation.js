// Simulated histories of a program with 200 paths, for the error rates of `history`. It uses the built package.
const { HistoryBuilder } = require('#core/history');
const { exponential, normal, profileOf } = require('./gate-simulation.js');

const PATHS = 200;

/** The factor on one path in one run. A `stall` slows all the paths of a run. */
const CONDITIONS = {
  '3% noise': { noise: (random) => 1 + 0.03 * normal(random) },
  'skewed 3% noise': { noise: (random) => 1 + 0.03 * exponential(random) },
  'skewed 3% noise, 3% outliers': {
    noise: (random) => (1 + 0.03 * exponential(random)) * (random() < 0.03 ? 1.5 + 2.5 * random() : 1),
  },
  '3% noise, 5% of runs stalled': {
    noise: (random) => 1 + 0.03 * normal(random),
    stall: (random) => (random() < 0.05 ? 2 : 1),
  },
};

/** One path's time is multiplied by `factorAt(run)`. */
function simulate(condition, random, runs, factorAt = () => 1) {
  const { noise, stall = () => 1 } = CONDITIONS[condition];
  const parents = Array.from({ length: PATHS }, (_, i) => Math.floor(random() * i));
  const costs = parents.map(() => 1e6 * (1 + 4 * random()));
  const culprit = Math.floor(random() * PATHS);
  const builder = new HistoryBuilder({ threshold: 0.05, minShare: 0.001, order: 'time' });
  for (let run = 0; run < runs; run++) {
    const factor = stall(random);
    const selfTimes = costs.map((ns, i) => ns * factor * noise(random) * (i === culprit ? factorAt(run) : 1));
    builder.add({ name: `run ${run}`, profile: profileOf(parents, selfTimes, run) });
  }
  const { changes, machineChanges } = builder.finish();
  const ofCulprit = changes.filter(({ kind, track }) => kind === 'self' && track.path.at(-1) === `path ${culprit}`);
  return { steps: changes.length + machineChanges.length, ofCulprit };
}

const rateOf = (trials, happens) => Array.from({ length: trials }, happens).filter(Boolean).length / trials;

/** The share of unchanged histories that show any step. */
const falseStepRate = (condition, random, trials, runs = 200) =>
  rateOf(trials, () => simulate(condition, random, runs).steps > 0);

/** The share of histories in which a step is placed within one run. By default it is anywhere but the 10 at each end. */
const placementRate = (condition, random, trials, { slower = 0.1, runs = 200, fromEnd } = {}) =>
  rateOf(trials, () => {
    const at = fromEnd ? runs - fromEnd : 10 + random.int(runs - 19);
    const { ofCulprit } = simulate(condition, random, runs, (run) => (run < at ? 1 : 1 + slower));
    return ofCulprit.some(({ point }) => Math.abs(point - at) <= 1);
  });

module.exports = { CONDITIONS, falseStepRate, placementRate, simulate };
