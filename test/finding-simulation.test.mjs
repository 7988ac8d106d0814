import { expect, test } from 'vitest';
import { explain } from '../packages/core/src/findings/index.ts';
import { simulateFindings } from './support/finding-simulation.js';
import { seeded, trials } from './support/random.mjs';
import { assemble } from './support/traces.mjs';

/** The rates in docs/explain.md come from FINDING_TRIALS=500. */
const TRIALS = Number(process.env.FINDING_TRIALS ?? trials(40));

test('at least 95% of planted problems are named, and under 2% of look-alikes are accused', {
  timeout: 120_000 + TRIALS * 3000,
}, () => {
  const { found, accused } = simulateFindings(
    seeded(13),
    TRIALS,
    (spans, options) => explain(assemble(spans, options)).findings,
  );
  if (process.env.FINDING_TRIALS) console.log({ found, accused });
  const rateOf = (counts) =>
    Object.values(counts).reduce((sum, count) => sum + count) / Object.keys(counts).length / TRIALS;
  expect(rateOf(found)).toBeGreaterThanOrEqual(0.95);
  expect(rateOf(accused)).toBeLessThan(0.02);
  expect(Math.min(...Object.values(found))).toBeGreaterThanOrEqual(Math.floor(0.9 * TRIALS));
});
