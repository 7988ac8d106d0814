import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadInputs } from '../packages/io/src/inputs/index.ts';
import { resolveSettings } from '../packages/settings/src/index.ts';
import { sharedData } from './support/outside.mjs';

const traces = sharedData('traces');
const capture = sharedData('capture');
const critical = sharedData('critical');
const shop = sharedData('shop');
const load = (paths, label) => loadInputs(paths, resolveSettings({ label }, {}));
const keyed = (rows, keyOf, figuresOf) =>
  Object.fromEntries(rows.map((row) => [JSON.stringify(keyOf(row)), figuresOf(row)]));

async function expectToMatch(paths, expectedPath) {
  const expected = JSON.parse(readFileSync(expectedPath, 'utf8'));
  const theirs = (row) => [row.count, row.sumNs, row.minNs, row.maxNs, row.selfNs, row.orphans];
  const ours = (node) => [node.laps, node.sum, node.min, node.max, node.self.sum, node.orphans];

  const byName = (await load(paths, '{name}')).nodes();
  expect(
    keyed(
      byName,
      (node) => node.path,
      (node) => [...ours(node), node.services],
    ),
  ).toEqual(
    keyed(
      expected.paths,
      (row) => row.path,
      (row) => [...theirs(row), row.services],
    ),
  );
  const byService = (await load(paths, '{service}|{name}')).nodes();
  expect(keyed(byService, (node) => node.path, ours)).toEqual(
    keyed(expected.pathsByService, (row) => row.path.map((name, i) => `${row.servicePath[i]}|${name}`), theirs),
  );
}

describe.skipIf(!traces)('public trace files match their expected files to the nanosecond', () => {
  const expectedFiles = traces
    ? readdirSync(traces, { recursive: true }).filter((name) => /\.expected\.json$/.test(name))
    : [];

  it('finds them', () => expect(expectedFiles.length).toBeGreaterThanOrEqual(22));
  it.each(expectedFiles)('%s', (name) =>
    expectToMatch([join(traces, name.replace('.expected.json', ''))], join(traces, name)),
  );
});

describe.skipIf(!capture)('the capture matches its expected files to the nanosecond', () => {
  it.each([
    ['frontend', ['frontend.otlp.jsonl']],
    ['frontend', ['frontend.otlp.pb']],
    ['backend', ['backend.otlp.jsonl']],
    ['backend', ['backend.otlp.pb']],
    ['joined', ['frontend.otlp.jsonl', 'backend.otlp.jsonl']],
    ['joined', ['backend.otlp.pb', 'frontend.otlp.pb']],
    ['joined', ['backend.otlp.jsonl', 'frontend.otlp.pb']],
  ])('%s from %j', (name, files) =>
    expectToMatch(
      files.map((file) => join(capture, file)),
      join(capture, `${name}.expected.json`),
    ),
  );
});

describe.skipIf(!critical)('critical time matches an independent script to the nanosecond', () => {
  const names = critical ? readdirSync(critical).filter((name) => name.endsWith('.json')) : [];
  function inputsOf(name) {
    if (name === 'shop.json') return [join(shop, 'shop.otlp.jsonl.gz')];
    if (name === 'capture-joined.json') return ['frontend', 'backend'].map((side) => join(capture, `${side}.otlp.pb`));
    const path = join(traces, name.replace('-', '/'));
    return [existsSync(path) ? path : `${path}l`];
  }

  it('finds them', () => expect(names.length).toBeGreaterThanOrEqual(24));
  it.each(names)('%s', async (name) => {
    const expected = JSON.parse(readFileSync(join(critical, name), 'utf8'));
    const nodes = (await load(inputsOf(name), '{name}')).nodes();
    const pathOf = (row) => row.path;
    expect(keyed(nodes, pathOf, (node) => [node.critical, node.backgroundCalls, node.afterRoot])).toEqual(
      keyed(expected, pathOf, (row) => [row.criticalNs, row.background, row.afterRootNs]),
    );
  });
});
