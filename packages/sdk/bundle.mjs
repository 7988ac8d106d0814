// Replaces tsc's output for the library's entry points with one file each, beside tsc's declarations.
// As a hundred modules the main entry took three times as long to load, and a span cost a tenth more, because every
// constant was a property of another module. What the source loads with require('#…') stays outside, and lazy.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '../..');
const outdir = join(root, 'dist/sdk/src');

function bundle(entries, external) {
  const boundaries = {
    name: 'boundaries',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^[#.]/ }, ({ path, kind }) =>
        kind === 'require-call' && path[0] === '#' ? { path, external: true } : external[path],
      ),
  };
  return build({
    entryPoints: entries.map((entry) => join(import.meta.dirname, 'src', entry)),
    absWorkingDir: root,
    // Its paths resolve #core and the like, since an install from git has no workspace links.
    tsconfig: join(root, 'tsconfig.base.json'),
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    packages: 'external',
    // This is what inlines the constants. Names and lines stay readable.
    minifySyntax: true,
    plugins: [boundaries],
  });
}

for (const file of readdirSync(outdir, { recursive: true })) if (file.endsWith('.js')) rmSync(join(outdir, file));
await bundle(['index.ts'], {});
// There is one processor class, whichever entry point made the processor.
await bundle(['register.ts', 'regions.ts', 'metrics.ts'], {
  './span-processor.ts': { path: './index.js', external: true },
});
