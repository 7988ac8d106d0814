import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { app } from './support/app.mjs';
import { ROOT } from './support/processes.mjs';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

test("the manual's snippets type-check against the built package", async () => {
  const snippets = PAGES.flatMap((page) =>
    Array.from(textOf(page).matchAll(/^```ts\n(.*?)^```/gms), ([, code], i) => [
      `${page.replace(/\W/g, '-')}-${i}.mts`,
      code,
    ]),
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    target: 'esnext',
    types: ['node'],
    skipLibCheck: true,
  };
  const program = app({ ...Object.fromEntries(snippets), 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  expect(snippets.length).toBeGreaterThan(8);
  expect(await program.node('node_modules/typescript/bin/tsc')).toMatchObject({ stdout: '', status: 0 });
});

test.each(PAGES)('the links and the examples named in %s exist', (page) => {
  const anchorsOf = (target) =>
    textOf(target)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const prose = textOf(page).replace(/^```.*?^```/gms, '');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const missing = (textOf(page).match(/\bexamples\/[\w/-]+(\.\w+)*/g) ?? []).filter(
    (path) => !existsSync(join(ROOT, path)),
  );
  expect([...broken.map(([link]) => link), ...missing]).toEqual([]);
});

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !textOf('README.md').includes(`](${page})`))).toEqual([]);
});
