// The main thread's memory under a pool and under short-lived workers. The second takes several minutes.
const { join } = require('node:path');
const { fresh, report } = require('./harness.js');

const run = (mode, count) => fresh(['--expose-gc', join(__dirname, 'programs/workers.js'), mode, String(count)]);

report('a million pool tasks: heap growth over the last four fifths', run('tasks', 1e6).growthMb, 'MB', { atMost: 5 });
const [ours, bare] = ['short', 'bare'].map((mode) => run(mode, 10_000));
report('10,000 short-lived workers: the same', ours.growthMb, 'MB', { atMost: 5 });
report('  peak RSS', ours.peakRssMb, 'MB');
report('  peak RSS of the same program without us', bare.peakRssMb, 'MB');
