// Trace files to a profile, against parsing the same bytes and doing nothing with them. The spans are those of a real
// Express service and its backend, repeated under new trace ids. Times are CPU time, of all threads.
const { spawnSync } = require('node:child_process');
const { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { extname, join } = require('node:path');
const { gunzipSync } = require('node:zlib');
const { fresh, interleave, report, roundsOr } = require('./harness.js');
const { builtRelease } = require('./releases.js');

const CAPTURE_SPANS = 1739;
const SPEED_SPANS = 1_000_000;

/** A `log` is the JSON Lines as `docker compose logs` gives them, each after a line of the application's. */
function capture(extension) {
  if (extension === 'log') {
    return Buffer.from(String(capture('jsonl')).replace(/^(?=.)/gm, 'app-1  | GET /orders 200\napp-1  | '));
  }
  return Buffer.concat(
    ['frontend', 'backend'].map((service) =>
      gunzipSync(readFileSync(join(__dirname, `../data/otlp/${service}.otlp.${extension}.gz`))),
    ),
  );
}
const copiesFor = (spans) => Math.round(spans / CAPTURE_SPANS);

/** Writes the capture again and again, with the number of the copy over the start of each trace id. */
function generate(descriptor, extension, spans) {
  const bytes = capture(extension);
  const ids = new Set(
    Array.from(
      capture('jsonl')
        .toString()
        .matchAll(/"traceId":"(\w+)"/g),
      ([, id]) => id,
    ),
  );
  const encoding = extension === 'pb' ? 'hex' : 'latin1';
  const places = [];
  for (const id of ids) {
    for (let at = bytes.indexOf(id, 0, encoding); at >= 0; at = bytes.indexOf(id, at + 1, encoding)) places.push(at);
  }
  for (let copy = 0; copy < copiesFor(spans); copy++) {
    const stamp = Buffer.from(copy.toString(16).padStart(8, '0'), encoding);
    for (const at of places) stamp.copy(bytes, at);
    writeFileSync(descriptor, bytes);
  }
}

function copiesIn(path, extension) {
  const [bytes, step] = [readFileSync(path), capture(extension).length];
  return Array.from({ length: bytes.length / step }, (_, i) => bytes.subarray(i * step, (i + 1) * step));
}

/** Each variant is given its input in the form that it needs, and gives the work to time, which counts spans. */
const VARIANTS = {
  profile(path) {
    const { loadInputs } = require('#io/inputs');
    const { resolveSettings } = require('#settings');
    return async () => {
      const profile = await loadInputs([path], resolveSettings({}, {}));
      return profile.nodes().reduce((sum, { laps }) => sum + laps, 0);
    };
  },
  // One copy at a time, so that the baseline's garbage dies young, as it would in a streaming reader.
  decode(path) {
    const type = require('../support/otlp-schema.js').messageType('Request');
    const pieces = copiesIn(path, 'pb');
    return () => pieces.reduce((sum, piece) => sum + spansIn(type.decode(piece)), 0);
  },
  parse(path) {
    const copies = copiesIn(path, extname(path).slice(1));
    const lines = copies.flatMap((copy) => copy.toString().match(/\{.*/g));
    return () => lines.reduce((sum, line) => sum + spansIn(JSON.parse(line)), 0);
  },
};

const spansIn = ({ resourceSpans }) =>
  resourceSpans.flatMap(({ scopeSpans }) => scopeSpans).reduce((sum, { spans }) => sum + spans.length, 0);

async function measure(variant, path, spans) {
  const work = VARIANTS[variant](path);
  const before = process.cpuUsage();
  const counted = await work();
  const { user, system } = process.cpuUsage(before);
  if (counted !== copiesFor(spans) * CAPTURE_SPANS) throw new Error(`${variant} counted ${counted} spans`);
  console.log(JSON.stringify({ ns: ((user + system) * 1000) / counted, mb: process.resourceUsage().maxRSS / 1000 }));
}

/** Ratios are to the first of the baselines. The one named `first` is the first release. */
function compareWith(baselines, extension, folder) {
  const path = join(folder, `spans.${extension}`);
  const descriptor = openSync(path, 'w');
  generate(descriptor, extension, SPEED_SPANS);
  closeSync(descriptor);
  const rounds = roundsOr(3);
  const program = (name) =>
    name === 'first'
      ? [join(builtRelease('afb99e0'), 'test/bench/trace-files.bench.js'), 'profile']
      : [__filename, name];
  const results = interleave(
    [...baselines, 'profile'],
    (name) => fresh([...program(name), path, SPEED_SPANS]).ns,
    rounds,
  );
  rmSync(path);
  return results;
}

/** Through a pipe, since ten million spans are 2.3 GB. */
function streamed(spans) {
  const pipeline = '"$0" "$1" generate - "$2" | "$0" "$1" profile - "$2"';
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  return JSON.parse(spawnSync('sh', ['-c', pipeline, process.execPath, __filename, spans], options).stdout);
}

function main() {
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  try {
    const protobuf = compareWith(['first', 'decode'], 'pb', folder);
    report('protobuf to profile, per span', protobuf.profile.value, 'ns');
    report('  to the first release', protobuf.profile.ratio, 'x', { atMost: 1.15 });
    report("protobufjs's decode alone, over protobuf to profile", protobuf.decode.ratio / protobuf.profile.ratio, 'x', {
      atLeast: 1,
    });
    const json = compareWith(['parse'], 'jsonl', folder);
    report('JSON Lines to profile, per span', json.profile.value, 'ns');
    report('JSON Lines to profile, over JSON.parse alone', json.profile.ratio, 'x', { atMost: 2 });
    const log = compareWith(['parse'], 'log', folder);
    report('the same lines in a prefixed log, over JSON.parse alone', log.profile.ratio, 'x');
  } finally {
    rmSync(folder, { recursive: true });
  }
  const [small, large] = [streamed(1e6), streamed(1e7)];
  report('ten million spans of protobuf', large.ns / 100, 's');
  report('ten million spans over one million', (10 * large.ns) / small.ns, 'x', { atMost: 12 });
  report('peak memory, one million spans', small.mb, 'MB');
  report('peak memory, ten million spans', large.mb, 'MB', { atMost: 512 });
}

const [variant, path, spans] = process.argv.slice(2);
if (variant === 'generate') generate(1, 'pb', Number(spans));
else if (variant) measure(variant, path, Number(spans));
else main();
