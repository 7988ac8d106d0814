import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { scratch } from '../../../../test/support/processes.mjs';
import { byPath } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { appendSpans, assemble, randomSpans, settingsFor, shuffled } from '../../../../test/support/traces.mjs';
import { Assembler } from '../../../core/src/assembler/index.ts';
import { intakeFor } from '../arrivals/index.ts';
import { TraceSorter } from './index.ts';

afterEach(() => vi.unstubAllEnvs());

const options = { components: 'wall_clock attribute:rows' };
const spans = shuffled(seeded(1), randomSpans(seeded(2), 600)).map((span, rows) => ({ ...span, attributes: { rows } }));

function sortAndAssemble(input, maxBytes, whileSpilled = () => {}) {
  const intake = intakeFor(settingsFor(options));
  const sorter = new TraceSorter(maxBytes);
  const assembler = new Assembler(intake, 10_000);
  let largest = 0;
  try {
    appendSpans(intake, sorter.table, input, () => sorter.added());
    whileSpilled();
    for (const table of sorter.tables()) {
      largest = Math.max(largest, table.length);
      assembler.addTable(table);
    }
  } finally {
    sorter.close();
  }
  return { profile: assembler.take(), largest };
}

it.each([
  ['once', 100_000, 600],
  ['again within each partition', 4000, 24],
])('gives the same profile when spans go to disk %s', (_, maxBytes, mostRows) => {
  const { profile, largest } = sortAndAssemble(spans, maxBytes);
  const whole = assemble(spans, options);
  const figures = (node) => [node.laps, node.sum, node.self.sum, node.errors, node.services, node.slowestTraceId];
  for (const id of ['wall_clock', 'attribute:rows']) {
    expect(Object.entries(byPath(profile, figures, id))).toEqual(Object.entries(byPath(whole, figures, id)));
  }
  expect(profile.sources).toEqual(whole.sources);
  expect(largest).toBeLessThanOrEqual(mostRows);
});

it('keeps a trace whole that is larger than the limit, and spreads spans that have no ids', () => {
  const trace = Array.from({ length: 500 }, (_, i) => ({ id: i + 1, parent: i && 1, name: 'a', start: 0, end: 1 }));
  expect(byPath(sortAndAssemble(trace, 4000).profile)).toEqual({ a: 1, 'a > a': 499 });
  const { profile, largest } = sortAndAssemble(Array(5000).fill({ trace: 0, name: 'a', start: 0, end: 1 }), 50_000);
  expect(byPath(profile)).toEqual({ a: 5000 });
  expect(largest).toBeLessThan(300);
});

it('has no file to leave behind, even in the middle of the work', () => {
  const folder = scratch();
  vi.stubEnv('TMPDIR', folder);
  sortAndAssemble(spans, 100_000, () => expect(readdirSync(folder)).toEqual([]));
  vi.stubEnv('TMPDIR', join(folder, 'missing'));
  expect(() => sortAndAssemble(spans, 100_000)).toThrow(/cannot keep spans in .*missing: no such file.*set TMPDIR/);
});
