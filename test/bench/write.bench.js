// The CPU time of writing the default files, and the CDash lines, as the number of paths grows tenfold.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { fresh, interleave, report, roundsOr } = require('./harness.js');

function measure(paths) {
  const { CallProfile, CallTree, WALL, WALL_CLOCK, zeroCounts } = require('#core');
  const { locateOutput } = require('#output');
  const { finishOutput } = require('#output');
  const { resolveSettings } = require('#settings');
  const tree = new CallTree();
  for (let i = 0; i < paths; i++) {
    const node = tree.child(tree.nodes[Math.floor(i / 10)], `GET /api/resource/${i}`);
    for (let lap = 1; lap <= 5; lap++) node.measureToAdd(WALL).add(lap * 1_234_567 + i, lap * 234_567);
  }
  const profile = new CallProfile({
    tree,
    components: [WALL_CLOCK],
    sources: [{ run: 'bench', rank: 0, start: 0, end: 0, threads: 1 }],
    rules: { label: 'default', selfTime: 'same-thread', rewrite: '' },
    counts: zeroCounts(),
    byThread: false,
    byRank: false,
  });
  const outputPath = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  const settings = resolveSettings({ outputPath, coutOutput: false, dartOutput: true, dartCount: 1000 }, {});
  const before = process.cpuUsage();
  const isWritten = finishOutput(profile, settings, locateOutput(settings));
  const { user, system } = process.cpuUsage(before);
  rmSync(outputPath, { recursive: true });
  return isWritten ? (user + system) / 1000 : null;
}

if (process.argv[2]) {
  console.log(measure(Number(process.argv[2])));
} else {
  const results = interleave(['10000', '100000'], (paths) => fresh([__filename, paths]), roundsOr(3));
  report('writing 10,000 paths', results[10000].value, 'ms');
  report('writing 100,000 paths, against 10,000', results[100000].ratio, 'x', { atMost: 12 });
}
