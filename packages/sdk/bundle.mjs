// Gathers the modules that the main entry always loads into one shared chunk, and leaves a stub in the place of each.
// So every module exists once, whichever entry point or command loads it. As a hundred files the main entry took three
// times as long to load, and a span cost a tenth more, because every constant was a property of another module.
// All else stays as tsc wrote it, and what the source loads with require('#…') stays lazy.
import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '../..');
const ENTRY = 'packages/sdk/src/index.ts';
const CHUNK = 'dist/sdk/src/shared.js';

const lazyModules = {
  name: 'lazy modules',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^#/ }, ({ path, kind }) => (kind === 'require-call' ? { path, external: true } : undefined)),
};
const options = {
  absWorkingDir: root,
  // Its paths resolve #core and the like, since an install from git has no workspace links.
  tsconfig: join(root, 'tsconfig.base.json'),
  outfile: CHUNK,
  bundle: true,
  platform: 'node',
  target: 'node20',
  packages: 'external',
  // This is what inlines the constants. Names and lines stay readable.
  minifySyntax: true,
  plugins: [lazyModules],
};

const { metafile } = await build({ ...options, entryPoints: [ENTRY], write: false, metafile: true });
// The entry stays tsc's, in which Node can find the names that an ES module imports.
const sources = Object.keys(metafile.inputs).filter((source) => source !== ENTRY);
const nameOf = (source) => source.replace(/^packages\/|\/src|\.ts$/g, '').replace(/\W/g, '_');

const contents = sources.map((source) => `export * as ${nameOf(source)} from './${source}';`).join('\n');
await build({ ...options, stdin: { contents, resolveDir: root } });
for (const source of sources) {
  const stub = source.replace(/^packages/, 'dist').replace(/\.ts$/, '.js');
  const chunk = `./${posix.relative(posix.dirname(stub), CHUNK)}`;
  // A copy has plain properties, which are faster to read than the chunk's getters.
  writeFileSync(join(root, stub), `module.exports = { ...require('${chunk}').${nameOf(source)} };\n`);
}
