// Gathers modules into shared chunks, and leaves a stub in the place of each. So every module exists once, whichever entry
// point or command loads it. As a hundred files the main entry took three times as long to load, and a span cost a tenth
// more, because every constant was a property of another module. All else stays as tsc wrote it, and what the source
// loads with require() stays lazy.
import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '../..');
/** A chunk has what its entry always loads, and no earlier chunk has. So an application loads only what it uses. */
const CHUNKS = [
  ['packages/sdk/src/index.ts', 'dist/sdk/src/recording.js'],
  ['packages/output/src/exports/results.ts', 'dist/output/src/reporting.js'],
  ['packages/io/src/arrivals/index.ts', 'dist/io/src/assembling.js'],
  ['packages/io/src/inputs/index.ts', 'dist/io/src/reading.js'],
];
/** It stays tsc's, in which Node can find the names that an ES module imports. */
const MAIN = CHUNKS[0][0];

/** Modules of constants and pure functions, which every chunk has a copy of, so that their uses can be inlined. */
const COPIED = new Set(['packages/core/src/engine/flags.ts', 'packages/core/src/rows/index.ts']);

const builtOf = (source) => source.replace(/^packages/, 'dist').replace(/\.ts$/, '.js');
const linkFrom = (file, to) => posix.relative(posix.dirname(file), to).replace(/^(?!\.)/, './');
const sourceOf = (path) => posix.relative(root.replaceAll('\\', '/'), path.replaceAll('\\', '/'));

/** By source: the chunk that has it, and the names that it exports. */
const gathered = new Map();

const requireOf = (file, source) => `require('${linkFrom(file, gathered.get(source).chunk)}').modules['${source}']()`;

/** A chunk takes what it needs straight from the earlier ones, since each stub that is loaded costs a third of a millisecond. */
const linksOf = (chunk) => ({
  name: 'links to other files',
  setup({ onLoad, onResolve, resolve }) {
    onResolve({ filter: /./, namespace: 'link' }, ({ path }) => ({ path, external: true }));
    onResolve({ filter: /^[#.]/ }, async ({ path, kind, resolveDir, pluginData: isNested }) => {
      if (isNested || kind === 'entry-point') return undefined;
      const source = sourceOf((await resolve(path, { kind, resolveDir, pluginData: true })).path);
      if (kind === 'require-call') return { path: linkFrom(chunk, builtOf(source)), external: true };
      return gathered.has(source) && !COPIED.has(source) ? { path: source, namespace: 'link' } : undefined;
    });
    onLoad({ filter: /./, namespace: 'link' }, ({ path }) => ({
      contents: `export const { ${gathered.get(path).exports} } = ${requireOf(chunk, path)};`,
    }));
  },
});

for (const [entry, chunk] of CHUNKS) {
  const options = {
    absWorkingDir: root,
    // Its paths resolve #core and the like, since an install from git has no workspace links.
    tsconfig: join(root, 'tsconfig.base.json'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    packages: 'external',
    // This is what inlines the constants. Names and lines stay readable.
    minifySyntax: true,
    plugins: [linksOf(chunk)],
  };
  const survey = async (entryPoints) =>
    (await build({ ...options, entryPoints, outdir: 'dist', format: 'esm', write: false, metafile: true })).metafile;
  const sources = Object.keys((await survey([entry])).inputs).filter(
    (source) => source !== MAIN && !gathered.has(source) && !source.startsWith('link:'),
  );
  const modules = Object.values((await survey(sources)).outputs);
  const imports = modules.map(({ entryPoint }, i) => `import * as module${i} from './${entryPoint}';`);
  // A function for each module. Namespaces would define a getter for every export at each start.
  const functions = modules.map(
    ({ entryPoint, exports }, i) =>
      `'${entryPoint}': () => ({ ${exports.map((name) => `${name}: module${i}.${name}`)} })`,
  );
  const contents = `${imports.join('\n')} export const modules = { ${functions} };`;
  await build({ ...options, outfile: chunk, stdin: { contents, resolveDir: root } });
  for (const { entryPoint: source, exports } of modules) {
    gathered.set(source, { chunk, exports });
    writeFileSync(join(root, builtOf(source)), `module.exports = ${requireOf(builtOf(source), source)};\n`);
  }
}
