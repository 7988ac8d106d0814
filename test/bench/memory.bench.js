// What the worst workloads add to the heap, after garbage collection. Each program also checks its counts.
const { join } = require('node:path');
const { fresh, report } = require('./harness.js');

const run = (name, ...args) => fresh(['--expose-gc', join(__dirname, 'programs/memory.js'), name, ...args]);

for (const [name, what] of [
  ['children', 'ten million children of a root that never ends'],
  ['names', 'a million distinct names'],
  ['slicedNames', '2,000 names, each cut from a 100 kB query'],
  ['statements', 'a million distinct statements, over 100 routes'],
  ['targets', 'a million distinct targets'],
  ['segments', 'a million distinct values of the by attribute'],
  ['leaks', 'a million spans that never end'],
  ['nestedLeaks', 'the same, each the child of the last'],
  ['leakedRequests', '100,000 roots that never end, each over 30 finished paths'],
  ['relay', 'a million spans, each starting the next before it ends'],
]) {
  report(what, run(name).heapMb, 'MB', { atMost: 100 });
}
