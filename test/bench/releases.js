const { execFileSync } = require('node:child_process');
const { existsSync, mkdirSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

/** The folder of an earlier release, for a ratio in one run. It is built from git at first use, under BENCH_RELEASES. */
function builtRelease(commit) {
  const folder = join(process.env.BENCH_RELEASES ?? join(tmpdir(), 'otel-timemory-releases'), commit);
  if (existsSync(join(folder, 'dist/cli/src/main.js'))) return folder;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { cwd: join(__dirname, '../..'), maxBuffer: 1 << 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync('npm', ['run', 'setup'], { cwd: folder });
  return folder;
}

module.exports = { builtRelease };
