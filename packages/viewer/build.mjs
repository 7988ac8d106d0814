// Bundles page/ into two strings in src/bundle.generated.ts, which the main build then compiles like any source.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const here = (path) => join(import.meta.dirname, path);

function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [here(entry)],
    // Its paths resolve #core, since an install from git has no workspace links.
    tsconfig: here('tsconfig.json'),
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2023',
    write: false,
  });
  return JSON.stringify(outputFiles[0].text);
}

writeFileSync(
  here('src/bundle.generated.ts'),
  `export const SCRIPT: string = ${bundle('page/main.ts')};\nexport const STYLE: string = ${bundle('page/style.css')};\n`,
);
