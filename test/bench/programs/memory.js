const { ROOT_CONTEXT, trace } = require('@opentelemetry/api');
const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
const { TimemorySpanProcessor } = require('otel-timemory');
const { expectCount, liveMb, sumOver } = require('./heap.js');

const processor = new TimemorySpanProcessor({
  autoOutput: false,
  by: process.argv[2] === 'segments' ? 'user' : undefined,
});
const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench');
const made = { finished: 0, open: 0 };

function open(name, parent, attributes) {
  made.open++;
  return tracer.startSpan(
    name,
    attributes && { kind: 2, attributes },
    parent ? trace.setSpan(ROOT_CONTEXT, parent) : ROOT_CONTEXT,
  );
}

function end(span) {
  made.open--;
  made.finished++;
  span.end();
}

function repeat(times, step, first) {
  let last = first;
  for (let i = 0; i < times; i++) last = step(last, i) ?? last;
  return last;
}

/** A million requests over 100 routes, each with one call. */
function requests(attributesOf) {
  const word = (i) => i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const step = (_, i) => {
    const root = open(`GET /${word(i % 100)}`);
    end(open('call', root, attributesOf(word(i), i)));
    end(root);
    return root;
  };
  return repeat(1e6, step);
}

const WORKLOADS = {
  statements: () =>
    requests((word) => ({ 'db.query.text': `select ${'a_column, '.repeat(40)}b from t_${word} where c = 1` })),
  targets: () => requests((word) => ({ 'url.full': `http://${word}.example.com/${word}/${word}` })),
  segments: () => requests((word) => ({ user: word })),
  children: () => repeat(1e7, (root) => end(open('child', root)), open('root')),
  names: () => repeat(1e6, (root, i) => end(open(`user ${i}`, root)), open('root')),
  slicedNames: () =>
    repeat(2000, (root, i) => end(open(`SELECT ${i} FROM ${'x'.repeat(1e5)}`.slice(0, 24), root)), open('root')),
  leaks: () => repeat(1e6, (root) => void open('leak', root), open('root')),
  nestedLeaks: () => repeat(1e6, (last) => open('leak', last)),
  leakedRequests: () => repeat(1e5, () => repeat(30, (root, i) => end(open(`step ${i}`, root)), open('request'))),
  relay: () =>
    repeat(
      1e6,
      (last) => {
        const next = open('poll', last);
        end(last);
        return next;
      },
      open('poll'),
    ),
};

const name = process.argv[2];
const before = liveMb();
const kept = WORKLOADS[name]();
const heapMb = liveMb() - before;
if (name === 'names') end(kept);
end(open('GET /new route'));
const profile = processor.snapshot();
expectCount(
  'finished',
  sumOver(profile, ({ laps }) => laps),
  made.finished,
);
expectCount(
  'unfinished',
  sumOver(profile, ({ unfinished }) => unfinished.laps),
  made.open,
);
expectCount(
  'rows of the new route',
  sumOver(profile, ({ label }) => Number(label === 'GET /new route')),
  1,
);
console.log(JSON.stringify({ heapMb, isRecording: kept.isRecording() }));
