import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, ROOT } from './support/processes.mjs';

const require = createRequire(import.meta.url);
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

// Whatever is released must keep working, so a change to any of these files is a decision, and shows in review.
test('the entry points export what they did', () => {
  const entries = ['', '/regions', '/metrics', '/testing'];
  const exported = Object.fromEntries(
    entries.map((entry) => [`otel-timemory${entry}`, Object.keys(require(`otel-timemory${entry}`)).sort()]),
  );
  return expect(`${JSON.stringify(exported, null, 1)}\n`).toMatchFileSnapshot('data/api/exports.txt');
});

test('the declarations are what they were', () => {
  const files = [
    'sdk/src/index',
    'sdk/src/span-processor',
    'sdk/src/span-exporter',
    'sdk/src/profiles',
    'sdk/src/regions',
    'sdk/src/metrics',
    'sdk/src/testing',
    'settings/src/table',
    'settings/src/component',
    'core/src/profile-node',
  ];
  const code = (file) => read(`dist/${file}.d.ts`).replace(/^\s*(\/\*\*[\s\S]*?\*\/|import .*)\n/gm, '');
  return expect(files.map((file) => `// ${file}\n${code(file)}`).join('\n')).toMatchFileSnapshot(
    'data/api/declarations.txt',
  );
});

test('the commands have the flags that they had', async () => {
  const flagsOf = async (command) =>
    `${command}: ${(await cli([command, '--help'])).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm).join(' ')}\n`;
  const lines = await Promise.all(
    ['run', 'report', 'merge', 'compare', 'collect', 'list', 'explain', 'history', 'serve'].map(flagsOf),
  );
  await expect(lines.join('')).toMatchFileSnapshot('data/api/flags.txt');
});

test.each([
  ['settings', 'docs/settings.md'],
  ['components', 'docs/components.md'],
])('the table of %s in the manual is the one that `list` prints', async (what, page) => {
  const unpadded = (table) => table.replace(/ +/g, ' ').replace(/-{3,}/g, '---');
  expect(unpadded(read(page))).toContain(unpadded((await cli(['list', what, '--format', 'markdown'])).stdout));
});
