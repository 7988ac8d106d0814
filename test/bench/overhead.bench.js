// CPU per span, as a ratio to a processor that does nothing.
const { report } = require('./harness.js');
const { builtRelease } = require('./releases.js');
const { spanCosts } = require('./turns.js');

const variants = (shape, ...processors) => processors.map((processor) => ({ processor, shape }));

async function main() {
  const [noop, ours, histogram, otlp, released] = await spanCosts([
    ...variants('plain', 'noop', 'timemory', 'histogram', 'otlp'),
    { processor: 'timemory', shape: 'plain', build: builtRelease('88c541c') },
  ]);
  const aboveOurs = { atLeast: Number(ours.ratio.toFixed(2)) };
  report('the SDK with a no-op processor', noop.ns, 'ns/span');
  report('one tree at a time', ours.ratio, 'x', { atMost: 1.2 });
  report('  the last release', released.ratio, 'x', aboveOurs);
  report('  peer: a histogram by name', histogram.ratio, 'x', aboveOurs);
  report('  peer: BatchSpanProcessor with OTLP serialisation', otlp.ratio, 'x', aboveOurs);

  for (const [shape, what, atMost] of [
    ['concurrent', '50 roots open at once', 1.2],
    ['remote', 'roots with remote parents', 1.25],
    ['realistic', '50 server spans at once, with http and pg attributes', 1.35],
    ['async', 'through AsyncLocalStorage, four awaits per span', 1.25],
    ['worker', 'in a worker thread', 1.35],
    ['worker-remote', 'in a worker, parents by trace context (both threads)', 1.7],
  ]) {
    report(what, (await spanCosts(variants(shape, 'noop', 'timemory')))[1].ratio, 'x', { atMost });
  }

  // V8 moves allocations to its old generation only once the young one has its full size, as in a busy service.
  const afterLarge = variants('after-large', 'noop', 'timemory').map((variant) => ({
    ...variant,
    execArgv: ['--min-semi-space-size=16'],
  }));
  report('one tree at a time, after traces of 3,000 spans', (await spanCosts(afterLarge))[1].ratio, 'x', {
    atMost: 1.35,
  });
}

main();
