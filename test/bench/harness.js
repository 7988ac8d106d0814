const { execFileSync } = require('node:child_process');

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** How often to repeat a measurement. BENCH_ROUNDS overrides the usual number. */
const roundsOr = (usual) => Number(process.env.BENCH_ROUNDS ?? usual);

/** Runs `node ...args` and parses the last line that it prints as JSON. */
function fresh(args, env = {}) {
  const options = { encoding: 'utf8', env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'inherit'] };
  return JSON.parse(execFileSync(process.execPath, args, options).trim().split('\n').at(-1));
}

/**
 * Measures every variant once a round, in rotating order, so that drift in the machine's speed falls on all alike.
 * Gives each variant's median, and the median over the rounds of its ratio to the first variant.
 */
function interleave(variants, measure, rounds = roundsOr(7)) {
  const values = Object.fromEntries(variants.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (let i = 0; i < variants.length; i++) {
      const name = variants[(i + round) % variants.length];
      values[name].push(measure(name));
    }
  }
  const ratioOf = (name) => median(values[name].map((value, round) => value / values[variants[0]][round]));
  return Object.fromEntries(variants.map((name) => [name, { value: median(values[name]), ratio: ratioOf(name) }]));
}

/** Prints one figure. With `atMost` or `atLeast`, a miss is marked and the process will exit 1. */
function report(what, value, unit, { atMost, atLeast } = {}) {
  const missed = !Number.isFinite(value) || value > atMost || value < atLeast;
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const figure = `${value.toFixed(Math.abs(value) < 100 ? 2 : 0)} ${unit}`;
  console.log(`${what.padEnd(64)} ${figure.padStart(14)}  ${target}${missed ? '  MISSED' : ''}`.trimEnd());
  if (missed) process.exitCode = 1;
}

module.exports = { fresh, interleave, median, report, roundsOr };
