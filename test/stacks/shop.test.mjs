import { expect, test } from 'vitest';
import { hasShop, shop } from '../support/stacks.mjs';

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
