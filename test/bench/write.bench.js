// What writing the default files costs a process that has recorded many paths: time, stalls and heap.
const fs = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { fresh, interleave, median, report, roundsOr } = require('./harness.js');

function record(paths, outputPath) {
  const { ROOT_CONTEXT, trace } = require('@opentelemetry/api');
  const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
  const { TimemorySpanProcessor } = require('otel-timemory');
  const processor = new TimemorySpanProcessor({ outputPath, coutOutput: false, maxNodes: paths });
  const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench');
  for (let call = 0; call < 5; call++) {
    for (let route = 0; route < paths / 10; route++) {
      const root = tracer.startSpan(`GET /api/resource/${route}`);
      for (let step = 1; step < 10; step++)
        tracer.startSpan(`step ${step}`, {}, trace.setSpan(ROOT_CONTEXT, root)).end();
      root.end();
    }
  }
  return processor;
}

const MEASURES = {
  async time(processor) {
    const [startMs, before] = [performance.now(), process.cpuUsage()];
    await processor.forceFlush();
    const { user, system } = process.cpuUsage(before);
    return { wallMs: performance.now() - startMs, cpuMs: (user + system) / 1000 };
  },

  /** The most that is live at once, after a full collection at every eighth chunk. */
  async heap(processor) {
    const live = () => {
      gc();
      return process.memoryUsage().heapUsed;
    };
    const { writeFileSync } = fs;
    const before = live();
    let [most, chunks] = [Number.NaN, 0];
    fs.writeFileSync = (...call) => {
      if (chunks++ % 8 === 0) most = Math.max(most || 0, live());
      return writeFileSync(...call);
    };
    await processor.forceFlush();
    fs.writeFileSync = writeFileSync;
    return (most - before) / 1e6;
  },

  /** From a signal to the application's handler, and then the longest turn of the loop until the exports are there. */
  async signal(_processor, outputPath) {
    const sentMs = performance.now();
    await new Promise((resolve) => process.on('SIGHUP', resolve).kill(process.pid, 'SIGHUP'));
    const handlerMs = performance.now() - sentMs;
    let stallMs = 0;
    while (!fs.existsSync(join(outputPath, 'wall.txt'))) {
      const turnMs = performance.now();
      await new Promise(setImmediate);
      stallMs = Math.max(stallMs, performance.now() - turnMs);
    }
    return { handlerMs, stallMs };
  },
};

async function measure(what, paths) {
  const outputPath = fs.mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  // As in a service, which listens for signals and writes nothing while it records.
  const alive = setInterval(() => {}, 1000);
  const processor = record(paths, outputPath);
  gc();
  console.log(JSON.stringify(await MEASURES[what](processor, outputPath)));
  clearInterval(alive);
  await processor.shutdown();
  fs.rmSync(outputPath, { recursive: true });
}

if (process.argv[2]) {
  measure(process.argv[2], Number(process.argv[3]));
} else {
  const once = (what, paths = '10000') => fresh(['--expose-gc', __filename, what, paths]);
  const medianOf = (what) => {
    const rounds = Array.from({ length: roundsOr(5) }, () => once(what));
    return (name) => median(rounds.map((round) => round[name]));
  };
  const [time, signal] = [medianOf('time'), medianOf('signal')];
  report('the default files of 10,000 paths', time('wallMs'), 'ms', { atMost: 500 });
  report('  CPU time, in all threads', time('cpuMs'), 'ms');
  report('  heap added', once('heap'), 'MB', { atMost: 20 });
  report("from a signal to the application's handler", signal('handlerMs'), 'ms', { atMost: 200 });
  report('  the longest stall while the exports follow', signal('stallMs'), 'ms');
  const growth = interleave(['10000', '100000'], (paths) => once('time', paths).cpuMs, roundsOr(3));
  report('writing 100,000 paths, against 10,000', growth[100000].ratio, 'x', { atMost: 12 });
}
