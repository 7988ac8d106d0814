import { appendFileSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { TRACER } from '../support/app.mjs';
import { namedProgram } from '../support/outside.mjs';
import { stacks } from '../support/stacks.mjs';
import { EXPRESS_CJS, EXPRESS_ESM, profile, project, serve } from './server.mjs';

const bun = namedProgram('BUN');
const PM2 = 'node_modules/pm2/bin/pm2';
const pm2Variables = (user) => ({
  PM2_HOME: user.path('.pm2'),
  PM2_DISABLE_VERSION_CHECK: 'true',
  PM2_DISCRETE_MODE: 'true',
  PM2_NO_INTERACTION: 'true',
});
const liveCalls = (user) => user.laps().catch(() => ({}));

describe.skipIf(!stacks)('under run', () => {
  test('nodemon restarts only for an edit, and a restart loses no span', async () => {
    const user = project({ 'app.cjs': EXPRESS_CJS });
    const command = ['node', 'node_modules/nodemon/bin/nodemon.js', '--no-update-notifier', 'app.cjs'];
    const server = await serve(user, command, { env: { NO_UPDATE_NOTIFIER: '1' } });
    await server.get('/u/1', '/u/2');
    appendFileSync(user.path('app.cjs'), '\n');
    await server.printed(/listening.*listening/s);
    await server.get('/u/3');
    await expect.poll(() => liveCalls(user), { timeout: 30_000 }).toMatchObject({ 'GET /u/:id': 3 });
    // nodemon waits a second after a change.
    await sleep(1500);
    const { stdout, stderr } = await server.stop();
    expect(stdout.match(/restarting/g)).toHaveLength(1);
    expect(stderr).not.toMatch(/died|failed/);
    expect(await user.laps()).toMatchObject({ 'GET /u/:id': 3 });
  });

  test.each([
    ['node', '--import', 'tsx'],
    ['node', 'node_modules/tsx/dist/cli.mjs'],
  ])('tsx adds no span of its own: %s %s', async (...command) => {
    const user = project({ 'app.mts': EXPRESS_ESM });
    // The tsx command kills its child 60 ms after a signal, which may be too soon for the last write.
    const beforeStop = () => expect.poll(() => liveCalls(user), { timeout: 30_000 }).toMatchObject({ 'GET /u/:id': 3 });
    const { roots } = await profile(user, [...command, 'app.mts'], { beforeStop });
    expect(roots).toEqual({ 'GET /u/:id': 3 });
  });

  test.each([
    ['fork', []],
    ['cluster', ['-i', '1']],
  ])('pm2 in %s mode profiles the application, and none that is started later', async (_, mode) => {
    const user = project({
      'app.cjs': `${TRACER} lap('job'); console.log('started'); setInterval(() => {}, 1000);`,
      'later.cjs': `
        const isPreloaded = Object.keys(require.cache).some((path) => path.endsWith('register.js'));
        const names = Object.keys(process.env).filter((name) => /^(TIMEMORY_|NODE_OPTIONS)/.test(name));
        require('fs').writeFileSync('.later', JSON.stringify({ isPreloaded, names }));
        setInterval(() => {}, 1000);`,
    });
    const env = pm2Variables(user);
    onTestFinished(() => user.node([PM2, 'kill'], { env }));
    const { stderr } = await user.cli(['run', '--', 'node', PM2, 'start', 'app.cjs', '--watch', ...mode], { env });
    expect(stderr).toContain('Read it at any time: otel-timemory report timemory-output');
    expect(stderr).not.toMatch(/failed|died|--instrument/);
    await user.node([PM2, 'start', 'later.cjs', ...mode], { env });
    const later = () => JSON.parse(readFileSync(user.path('.later'), 'utf8'));
    await expect.poll(later, { timeout: 30_000 }).toEqual({ isPreloaded: false, names: [] });
    await expect.poll(() => liveCalls(user), { timeout: 30_000 }).toEqual({ job: 1 });
    await sleep(1000);
    const [first] = JSON.parse((await user.node([PM2, 'jlist'], { env })).stdout);
    expect(first.pm2_env.restart_time, readFileSync(user.path('.pm2/pm2.log'), 'utf8')).toBe(0);
  });

  test('pm2-runtime gives routes', async () => {
    const user = project({ 'app.cjs': EXPRESS_CJS });
    const { roots, stderr } = await profile(user, ['node', `${PM2}-runtime`, 'app.cjs'], { env: pm2Variables(user) });
    expect(roots, stderr).toEqual({ 'GET /u/:id': 3 });
  });

  test.skipIf(!bun)('Bun gives the routes of Express', async () => {
    const { roots, stderr } = await profile(project({ 'app.cjs': EXPRESS_CJS }), [bun, 'app.cjs'], {
      env: { DO_NOT_TRACK: '1' },
    });
    expect(roots, stderr).toEqual({ 'GET /u/:id': 3 });
  });

  test.skipIf(!bun)('Bun is profiled, also through a script, and its other commands still work', async () => {
    const user = project({
      'app.cjs': `${TRACER} lap('outer', () => lap('inner'));`,
      'package.json': JSON.stringify({ name: 'app', scripts: { start: `${bun} app.cjs` } }),
    });
    const env = { DO_NOT_TRACK: '1' };
    for (const words of [['app.cjs'], ['run', 'start']]) {
      const { stderr } = await user.cli(['run', '-o', `${words[0]}-output`, '--', bun, ...words], { env });
      expect(await user.laps(`${words[0]}-output`), stderr).toEqual({ outer: 1, 'outer > inner': 1 });
    }
    const { stdout } = await user.cli(['run', '--', bun, 'pm', 'pkg', 'get', 'name'], { env });
    expect(stdout.trim()).toBe('"app"');
  });
});
