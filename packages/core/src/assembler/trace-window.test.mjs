import { expect, it } from 'vitest';
import { byPath } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { appendSpans, assemble, randomSpans, settingsFor, shuffled } from '../../../../test/support/traces.mjs';
import { totalsOf } from '../index.ts';
import { Assembler, Intake, SpanTable, TraceWindow } from './index.ts';

function windowOf(maxSpans) {
  const intake = new Intake(settingsFor(), []);
  const assembler = new Assembler(intake, 10_000);
  const window = new TraceWindow(assembler, maxSpans);
  const add = (spans, nowMs = 0) => window.add(appendSpans(intake, new SpanTable(), spans), nowMs);
  return { window, assembler, add, peek: () => window.preview().take() };
}

const root = (trace, more) => ({ trace, id: 1, name: 'root', start: 0, end: 100, ...more });
const child = (trace, id = 2) => ({ trace, id, parent: 1, name: 'child', start: 10, end: 40 });
const figures = (profile) => byPath(profile, (node) => [node.laps, node.sum, node.self.sum, node.orphans]);

it('gives the profile of one pass for any order of arrival, and a preview disturbs nothing', () => {
  const spans = randomSpans(seeded(3), 40);
  const { add, peek } = windowOf(1000);
  for (const [i, span] of shuffled(seeded(4), spans).entries()) {
    add([span]);
    if (i % 20 === 0) expect(totalsOf(peek()).laps).toBe(i + 1);
  }
  expect(figures(peek())).toEqual(figures(assemble(spans)));
});

it('stays within its bound, and loses nothing when traces come one after another', () => {
  const spans = randomSpans(seeded(5), 500).reverse();
  const { window, add, peek } = windowOf(64);
  for (const span of spans) {
    add([span]);
    expect(window.spans).toBeLessThanOrEqual(64);
  }
  expect(figures(peek())).toEqual(figures(assemble(spans)));
  expect(peek().counts.settledEarly).toBe(0);
});

it('keeps a long-running trace through a flood of short ones', () => {
  const { add, peek } = windowOf(32);
  add([child(1)]);
  for (let trace = 2; trace < 500; trace++) add([root(trace, { name: 'short' })]);
  add([root(1)]);
  expect(byPath(peek())).toEqual({ short: 498, root: 1, 'root > child': 1 });
});

it('counts a trace that outgrows the window once', () => {
  const { add, peek } = windowOf(8);
  for (let id = 2; id < 42; id++) add([child(1, id)]);
  add([root(1)]);
  expect(totalsOf(peek())).toMatchObject({ laps: 41, orphans: 36 });
  expect(peek().counts.settledEarly).toBe(1);
});

it('counts a trace whose child comes after it was settled', () => {
  const { window, add, peek } = windowOf(100);
  add([root(1), root(2)]);
  window.settleQuiet(10_000);
  add([child(1), child(1, 3)], 11_000);
  window.settleAll();
  expect(figures(peek())).toEqual({ root: [2, 200, 200, 0], child: [2, 60, 60, 2] });
  expect(peek().counts.settledEarly).toBe(1);
});

it('counts the quiet from the latest span', () => {
  const { window, add } = windowOf(100);
  add([root(1), root(2)]);
  add([child(1)], 5000);
  window.settleQuiet(12_000);
  expect(window.spans).toBe(2);
});

it('waits longer for a trace the less it has seen of its top', () => {
  const { window, assembler, add } = windowOf(100);
  add([root(1), root(2, { name: 'entered', parent: 9, remote: true }), child(3)]);
  const settledAt = (nowMs) => {
    window.settleQuiet(nowMs);
    return Object.keys(byPath(assembler.take()));
  };
  expect([9000, 10_000, 60_000, 300_000].map(settledAt)).toEqual([[], ['root'], ['entered'], ['child']]);
});
