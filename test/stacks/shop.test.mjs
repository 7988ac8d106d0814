import { expect, test } from 'vitest';
import { formatDuration } from '../../packages/core/src/index.ts';
import { PLANTED } from '../support/shop.mjs';
import { hasShop, shop } from '../support/stacks.mjs';

test.skipIf(!hasShop)('the shop service gives the same problems live', { timeout: 240_000 }, async () => {
  const service = await shop();
  const { stderr } = await service.record(['--by', 'tenant.id'], { ticks: 60 });
  expect(stderr).toMatch(/^1\. /m);
  const { findings } = JSON.parse((await service.cli(['explain', 'timemory-output', '-f', 'json'])).stdout);
  const globex = (await service.profile()).nodes().find(({ label }) => label === 'GET /search [tenant.id=globex]');
  expect(globex.min).toBeGreaterThan(250e6);
  // What a file shows as time in no span, a live run can name.
  expect(findings).toEqual(
    expect.arrayContaining([
      ...PLANTED.filter(({ sample }) => !/login|products|search/.test(sample.root)),
      // A request that stands behind a login is among the slow ones too.
      expect.objectContaining({
        kind: 'tail',
        root: 'GET /products/:id',
        text: expect.stringMatching(/run “select p\.\*, pg_sleep/),
      }),
      expect.objectContaining({
        kind: 'segment',
        root: 'GET /search [tenant.id=globex]',
        text: expect.stringContaining(`takes ${formatDuration(globex.mean)} over 6 requests`),
      }),
      expect.objectContaining({ kind: 'blocking', root: 'POST /login' }),
    ]),
  );
  expect(
    findings.filter(({ root, kind }) => root.includes('/health') || (root.includes('-par') && kind === 'series')),
  ).toEqual([]);
});

test.skipIf(!hasShop)(
  'one recording of the shop gives one tree, and then names the slow tenant',
  { timeout: 300_000 },
  async () => {
    const service = await shop();
    const { stderr } = await service.record(['--save-traces'], { ticks: 50 });
    const nodes = (await service.profile()).nodes();
    const recs = nodes.filter(({ label, path }) => label === 'GET /recs' && path[0] === 'GET /home');
    expect(
      recs.map(({ laps }) => laps),
      stderr,
    ).toEqual([25]);
    expect(nodes.filter(({ path }) => ['GET /recs', 'ipc.connect'].includes(path[0]))).toEqual([]);

    const { stdout } = await service.cli(['explain', 'timemory-output', '--by', 'tenant.id', '-f', 'json']);
    const segments = JSON.parse(stdout).findings.filter(
      ({ kind, root }) => kind === 'segment' && root.includes('/search'),
    );
    expect(
      segments.map(({ text }) => text),
      stdout,
    ).toEqual([expect.stringContaining('globex')]);
  },
);

test.skipIf(!hasShop)(
  'with --cpu, pbkdf2Sync under POST /login holds up the other routes',
  async () => {
    const service = await shop();
    await service.record(['--cpu'], { ticks: 30, env: { FASTIFY_OTEL: '1' } });
    const { findings } = JSON.parse((await service.cli(['explain', 'timemory-output', '-f', 'json'])).stdout);
    expect(findings.filter(({ kind }) => kind === 'blocking').slice(0, 1)).toMatchObject([
      { root: 'POST /login', text: expect.stringMatching(/in pbkdf2Sync, called from .*server\.ts:\d+/) },
    ]);
  },
  120_000,
);
