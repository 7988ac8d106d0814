// What a release stored opens, whole, in every later one. data/releases/record.cjs made the files with each release.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, scratch } from './support/processes.mjs';
import { timemory } from './support/tracing.mjs';

const FOLDER = join(import.meta.dirname, 'data/releases');

describe.each(readdirSync(FOLDER).filter((name) => !name.includes('.')))('a profile of %s', (release) => {
  const path = join(FOLDER, release, 'profile.json');
  const { nodes, reports } = JSON.parse(readFileSync(join(FOLDER, release, 'figures.json'), 'utf8'));

  test('has the figures that it had, also once it has been written again', async () => {
    const profile = await timemory.readProfile(path);
    const outputPath = scratch();
    await timemory.writeProfile(profile, { outputPath, coutOutput: false });
    for (const read of [profile, await timemory.readProfile(outputPath)]) {
      for (const [component, expected] of Object.entries(nodes)) {
        expect(JSON.parse(JSON.stringify([...read.nodes(component)]))).toMatchObject(expected);
      }
    }
  });

  test.each(Object.entries(reports))('gives the %s view that it gave', async (view, { notes, ...figures }) => {
    expect(JSON.parse((await cli(['report', path, '--view', view, '-f', 'json'])).stdout)).toMatchObject(figures);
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
