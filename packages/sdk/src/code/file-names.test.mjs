import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../../test/support/processes.mjs';
import { fileNameOf } from './file-names.ts';
import { SourceMaps } from './source-maps.ts';

test.each([
  ['/', '/home/alice/shop/a.js', 'a.js'],
  ['/home', '/home/alice/a.js', 'a.js'],
  ['/', '/Users/alice/a.js', 'a.js'],
  ['/mnt/c', '/mnt/c/Users/alice/a.js', 'a.js'],
  ['/home/alice/shop', '/home/alice/shop/src/home/page/a.js', 'src/home/page/a.js'],
])('from %s, the file %s is named %s', (project, path, file) => {
  expect(fileNameOf(path, project)).toEqual({ file });
});

test.each([
  ['an encoded address', { sources: ['../src/%5Bid%5D%20%C3%A9/a.ts'] }, 'src/[id] é/a.ts'],
  ['a plain percent sign', { sources: ['../src/100%/a.ts'] }, 'src/100%/a.ts'],
  ['a root that stands for none', { sourceRoot: '/', sources: ['routes/a.ts'] }, 'src/routes/a.ts'],
  ['the path of a Windows machine', { sources: ['C:\\Users\\alice\\shop\\src\\routes\\a.ts'] }, 'src/routes/a.ts'],
  ['one whose file is not here', { sources: ['C:\\Users\\alice\\shop\\b.ts'] }, 'b.ts'],
  ['one as a URL', { sources: ['file:///C:/Users/alice/shop/b.ts'] }, 'b.ts'],
  ['one behind the project', { sources: ['webpack://shop/./C:/Users/alice/b.ts'] }, 'b.ts'],
  ['a scoped package', { sources: ['webpack://@acme/api/./src/a.ts'] }, 'src/a.ts', process.cwd()],
])('a source map with %s gives a relative name', (_, map, file, from) => {
  const project = scratch();
  const files = {
    'src/routes/a.ts': '',
    'out/main.js': 'run();\n//# sourceMappingURL=main.js.map\n//# debugId=1234\n',
    'out/main.js.map': JSON.stringify({ version: 3, names: [], mappings: 'AAEA', ...map }),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  }
  const { path, line } = new SourceMaps(expect.unreachable).originOf(join(project, 'out/main.js'), 'run', 0, 0);
  expect([fileNameOf(path, from ?? project).file, line]).toEqual([file, 3]);
});
