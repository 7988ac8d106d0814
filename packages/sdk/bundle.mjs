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
const nameOf = (source) => source.replace(/^packages\/|\/src|\.ts$/g, '').replace(/\W/g, '_');
const linkFrom = (file, to) => posix.relative(posix.dirname(file), to).replace(/^(?!\.)/, './');
const sourceOf = (path) => posix.relative(root.replaceAll('\\', '/'), path.replaceAll('\\', '/'));

const gathered = new Set();

const linksOf = (chunk) => ({
  name: 'links to other files',
  setup: ({ onResolve, resolve }) =>
    onResolve({ filter: /^[#.]/ }, async ({ path, kind, resolveDir, pluginData: isNested }) => {
      if (isNested || kind === 'entry-point') return undefined;
      const source = sourceOf((await resolve(path, { kind, resolveDir, pluginData: true })).path);
      const isElsewhere = kind === 'require-call' || (gathered.has(source) && !COPIED.has(source));
      return isElsewhere ? { path: linkFrom(chunk, builtOf(source)), external: true } : undefined;
    }),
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
    (source) => source !== MAIN && !gathered.has(source),
  );
  // A function for each module. Namespaces would define a getter for every export at each start.
  const contents = Object.values((await survey(sources)).outputs).map(({ entryPoint: source, exports }) => {
    const name = nameOf(source);
    const members = exports.map((member) => `${member}: all_${name}.${member}`);
    return `import * as all_${name} from './${source}'; export const ${name} = () => ({ ${members} });`;
  });
  await build({ ...options, outfile: chunk, stdin: { contents: contents.join('\n'), resolveDir: root } });
  for (const source of sources) {
    const stub = builtOf(source);
    writeFileSync(join(root, stub), `module.exports = require('${linkFrom(stub, chunk)}').${nameOf(source)}();\n`);
    gathered.add(source);
  }
}
