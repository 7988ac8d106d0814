// A service with one-second windows: the stall of a window's write, and a soak of 50 million spans.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { fresh, median, report } = require('./harness.js');

function run(mode) {
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  try {
    return fresh(['--expose-gc', join(__dirname, 'programs/service.js'), mode, folder]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const stalls = run('stall');
report('longest stall while a window of 10,000 paths is written: median', median(stalls), 'ms', { atMost: 20 });
report(`  the worst of ${stalls.length} windows`, Math.max(...stalls), 'ms');

const { earlyMb, lateMb, diskMb, rssMb } = run('soak');
report('soak: peak heap over millions 6 to 15', earlyMb, 'MB');
report('  over the last ten million, to that', lateMb / earlyMb, 'x', { atMost: 1.25 });
report('  peak RSS', rssMb, 'MB');
report('  peak disk, keeping 5 windows', diskMb, 'MB');
