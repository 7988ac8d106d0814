// What a release stored opens, whole, in every later one. data/releases/record.cjs made the files with each release.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, scratch } from './support/processes.mjs';
import { at, timemory, traced } from './support/tracing.mjs';

const FOLDER = join(import.meta.dirname, 'data/releases');

/** The last digit of a power, and so of a percentile, depends on the version of Node. */
const parse = (text) =>
  JSON.parse(text, (key, value) => (/^p\d+$/.test(key) && value ? Number(value.toPrecision(12)) : value));

describe.each(readdirSync(FOLDER).filter((name) => !name.includes('.')))('a profile of %s', (release) => {
  const path = join(FOLDER, release, 'profile.json');
  const { nodes, reports } = parse(readFileSync(join(FOLDER, release, 'figures.json'), 'utf8'));

  test('has the figures that it had, also once it has been written again', async () => {
    const profile = await timemory.readProfile(path);
    const outputPath = scratch();
    await timemory.writeProfile(profile, { outputPath, coutOutput: false });
    for (const read of [profile, await timemory.readProfile(outputPath)]) {
      for (const [component, expected] of Object.entries(nodes)) {
        expect(parse(JSON.stringify([...read.nodes(component)]))).toMatchObject(expected);
      }
    }
  });

  test.each(Object.entries(reports))('gives the %s view that it gave', async (view, { notes, ...figures }) => {
    expect(parse((await cli(['report', path, '--view', view, '-f', 'json'])).stdout)).toMatchObject(figures);
  });
});

test('a root that an earlier release split by an attribute is known by its name', async () => {
  const { stdout } = await cli([
    'report',
    join(FOLDER, '88c541c/profile.json'),
    '--drop',
    '^GET /orders$',
    '-f',
    'json',
  ]);
  expect(JSON.parse(stdout).rows.map(({ path }) => path)).toEqual(['GET /health', 'never ends']);
});

test('a profile whose calls were never compared still shows its N+1', async () => {
  const { processor, open, lap } = traced();
  const root = open('GET /', undefined, 0, { kind: 1 });
  const query = { kind: 2, attributes: { 'db.system': 'postgresql', 'db.statement': 'select a from t where b = $1' } };
  for (let i = 0; i < 8; i++) lap('query', root, i * 1e7, (i + 1) * 1e7, query);
  root.end(at(8e7));
  const [path] = await timemory.writeProfile(processor.snapshot(), { outputPath: scratch() });
  const older = JSON.parse(readFileSync(path, 'utf8'), (key, value) => (/^repeats?$/.test(key) ? undefined : value));
  writeFileSync(path, JSON.stringify(older));
  const [{ kind, text, gain }] = timemory.explain(await timemory.readProfile(path));
  expect([kind, text, gain]).toEqual(['repeated', expect.stringContaining('8 times per request'), 7e7]);
});
