import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { program } from './support/outside.mjs';
import { BIN, fixture, ROOT, scratch, start } from './support/processes.mjs';

test.skipIf(!program('git'))('the bisect recipe finds a planted commit, and skips those that are broken', async () => {
  const folder = scratch();
  const cwd = join(folder, 'app');
  mkdirSync(cwd);
  const env = {
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    OTEL_TIMEMORY: join(folder, 'otel-timemory'),
  };
  writeFileSync(env.OTEL_TIMEMORY, `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const querying = (ms) => `"${process.execPath}" "${fixture('fixed-workload.js')}" 1 ${ms}`;

  // The broken commits come before the slow one, where taking either for bad would give the wrong answer.
  git('init');
  const commits = [
    ['true', querying(4)],
    ['false', querying(4)],
    ['true', 'exit 3'],
    ['true', querying(4)],
    ['true', querying(5)],
    ['true', `${querying(5)} # later`],
  ].map(([build, workload], i) => {
    writeFileSync(join(cwd, 'build.sh'), build);
    writeFileSync(join(cwd, 'bench.sh'), workload);
    git('add', '.');
    git('commit', '-m', `commit ${i}`);
    return git('rev-parse', 'HEAD');
  });
  git('worktree', 'add', '--detach', '../a good one', commits[0]);
  const recipe = [
    'sh',
    join(ROOT, 'examples/bisect/is-slower.sh'),
    '../a good one',
    'sh build.sh',
    'sh bench.sh',
    '--repeat',
    '5',
    '--warmup',
    '0',
    '--together',
  ];

  git('checkout', commits[1]);
  expect((await start('sh', recipe.slice(1), { cwd, env }).done).status).toBe(125);
  git('bisect', 'start', commits[5], commits[0]);
  const { stdout, stderr } = await start('git', ['bisect', 'run', ...recipe], { cwd, env }).done;
  expect(stdout, stderr).toContain(`${commits[4]} is the first bad commit`);
  expect(git('bisect', 'log')).toContain(`git bisect skip ${commits[2]}`);
});
