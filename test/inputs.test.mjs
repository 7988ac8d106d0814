import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { profileFromJson, profileJson } from '../packages/formats/src/profile/index.ts';
import { program, sharedData } from './support/outside.mjs';
import { BIN, cli, node, ROOT, scratch, start } from './support/processes.mjs';
import { byPath, profileOf } from './support/profiles.mjs';
import { trials } from './support/random.mjs';
import { filesOf, jsonLines, protobuf } from './support/traces.mjs';

const spans = [
  { id: 2, parent: 1, name: 'query 7', start: 10, end: 40 },
  { id: 1, name: 'request', start: 0, end: 100 },
];
const stored = (lapsByPath, sources) => profileJson(profileOf(lapsByPath, sources && { sources }));
const source = (rank) => ({ run: 'one', rank, start: 1, end: 2, threads: 1 });

async function merge(args, options) {
  const output = options?.output ?? scratch();
  const result = await cli(['merge', '-o', output, '--no-cout-output', ...args], { input: options?.input });
  const profile = result.status === 0 ? profileFromJson(readFileSync(join(output, 'profile.json'), 'utf8')) : undefined;
  return { ...result, output, profile, laps: profile && byPath(profile) };
}

describe('inputs', () => {
  it('merges traces from standard input with a gzipped profile and a folder', async () => {
    const { output } = await merge(filesOf(stored({ request: [5] })));
    const result = await merge(['-', ...filesOf(gzipSync(stored({ other: [1] }))), output], { input: protobuf(spans) });
    expect(result).toMatchObject({ stderr: '', laps: { request: 2, 'request > query 7': 1, other: 1 } });
  });

  it('counts spans once that come as a trace file and as its profile', async () => {
    const { output } = await merge(filesOf(protobuf(spans)));
    expect((await merge([output, ...filesOf(jsonLines(spans))])).laps).toEqual({ request: 1, 'request > query 7': 1 });
  });

  it('takes a profile before or after one that contains it, from a file or a pipe', async () => {
    const [part, whole] = [stored({ a: [1] }, [source(0)]), stored({ a: [1, 2] }, [source(0), source(1)])];
    expect((await merge(filesOf(part, whole))).laps).toEqual({ a: 2 });
    expect((await merge([...filesOf(part), '-'], { input: whole })).laps).toEqual({ a: 2 });
    const clash = await merge(filesOf(whole, stored({ a: [2, 3] }, [source(1), source(2)])));
    expect(clash).toMatchObject({ status: 2, stderr: expect.stringMatching(/1\.in: it shares process 1/) });
  });

  it("reads timemory's files, and the same one twice counts once", async () => {
    const { output } = await merge(filesOf(protobuf(spans)));
    for (const name of ['wall.json', 'wall.tree.json']) {
      const text = readFileSync(join(output, name), 'utf8');
      const { laps } = await merge(filesOf(text, `\ufeff${text.replaceAll('\n', '\r\n')}`));
      expect(laps).toEqual({ request: 1, 'request > query 7': 1 });
    }
  });

  it.skipIf(!sharedData('traces/timemory'))("reads a public file of timemory's", async () => {
    const { profile } = await merge([sharedData('traces/timemory/profile-wall.tree.json')]);
    expect(profile.nodes()[0]).toMatchObject({ label: 'run/example.py:26', laps: 1 });
  });

  it('applies rules to a stored profile before the cap, and says once what is approximate', async () => {
    const many = () =>
      stored({
        a: [[100, 10]],
        'a > b': [90],
        ...Object.fromEntries([...Array(30).keys()].map((i) => [`n${i}`, [1]])),
      });
    const flags = ['--hide', '^b$', '--rename', '\\d+=>N', '--max-nodes', '2', '--label', '{service}'];
    const { profile, stderr } = await merge([...filesOf(many(), many()), ...flags]);
    expect(byPath(profile, (node) => node.self.sum)).toEqual({ a: 200, nN: 60 });
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringContaining('--label'),
      expect.stringContaining('self time'),
    ]);
  });

  it('warns of a cut last line, an empty file and a component that traces cannot give, and uses the rest', async () => {
    const files = filesOf(`${jsonLines(spans)}{"resourceSpans":[{"sc`, '');
    const { laps, stderr } = await merge([...files, '--components', 'cpu_clock']);
    expect(laps).toEqual({ request: 1, 'request > query 7': 1 });
    expect(stderr).toContain(`${files[0]}: line 3: the last line is cut short; the rest is used`);
    expect(stderr).toContain(`${files[1]}: there are no spans in it`);
    expect(stderr).toContain('cannot give cpu_clock');
  });
});

describe('a folder', () => {
  const golden = (name) => join(ROOT, 'test/data/golden', name);

  it('of rotated trace files is assembled as one, and what else it holds is named', async () => {
    const files = filesOf(gzipSync(jsonLines([spans[0]])), protobuf([spans[1]]), '# Notes', '', '{"resourceSp');
    const { laps, stderr } = await merge([dirname(files[0])]);
    expect(laps).toEqual({ request: 1, 'request > query 7': 1 });
    expect(stderr).toMatch(/4\.in: line 1: the last line is cut short.*passed over as no trace or profile: 2\.in\n$/s);
  });

  it('with nothing to read is refused', async () => {
    const { status, stderr } = await merge([dirname(filesOf('# Notes')[0])]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('no file with spans, only 0.in')]);
  });

  it('keeps its files from a report', async () => {
    const [file] = filesOf(jsonLines(spans));
    expect((await cli(['report', dirname(file), '-f', 'csv', '-o', file])).status).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe(jsonLines(spans));
  });

  it.each(['components', 'diff', 'mpi_separate'])("of timemory's (%s) counts each lap once", async (name) => {
    const [folder, file] = await Promise.all([golden(name), golden(`${name}/wall.json`)].map((path) => merge([path])));
    expect(folder).toMatchObject({ stderr: '', laps: file.laps });
  });

  it("of timemory's gives every component, from either layout, and adds up runs", async () => {
    const folder = scratch();
    const copy = (from, to, edit = (text) => text) =>
      writeFileSync(join(folder, to), edit(readFileSync(golden(`components/${from}`), 'utf8')));
    copy('wall.json', 'wall-1.json');
    copy('cpu.tree.json', 'cpu-1.tree.json');
    writeFileSync(join(folder, 'metadata-1.json'), '{"timemory":{"metadata":{}}}');
    writeFileSync(join(folder, 'papi-1.json'), '{"timemory":{"papi":{"ranks":[{"graph":[{}]}]}}}');
    const one = await merge([folder]);
    expect(one.profile.components.map(({ id }) => id)).toEqual(['wall_clock', 'cpu_clock']);
    expect(one.stderr).toMatch(/^[^\n]*papi-1\.json is left out[^\n]*\n$/);
    rmSync(join(folder, 'papi-1.json'));
    copy('wall.json', 'wall-2.json', (text) => text.replace('{', '{"other":1,'));
    expect(Object.values((await merge([folder])).laps)).toEqual(Object.values(one.laps).map((laps) => 2 * laps));
  });
});

describe('compare', () => {
  async function check(head, limits, encoding = 'utf8') {
    const budget = Buffer.from(`\ufeff${JSON.stringify([{ path: 'request > query 7', ...limits }])}`, encoding);
    const files = filesOf(head, budget);
    return cli(['compare', '--head', files[0], '--budget', files[1]]);
  }

  it('fails a latency budget on a path where a span has no end, and no other budget', async () => {
    const head = jsonLines([...spans, { ...spans[0], id: 3, end: undefined }]);
    expect(await check(head, { p99: '1s' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('p99: 1 span had no end'),
    });
    expect((await check(head, { calls: 2 })).status).toBe(0);
    expect((await check(head, { path: 'request', mean: '1s' })).status).toBe(0);
    const { output } = await merge(filesOf(head));
    expect((await check(readFileSync(join(output, 'profile.json')), { mean: '1s' })).status).toBe(1);
  });

  it("judges a log, but not one in which a span's line is damaged, nor its profile", async () => {
    expect((await check(`listening\n${jsonLines(spans)}`, { calls: 1 })).status).toBe(0);
    const damaged = `{"resourceSpans":[{"res\n${jsonLines(spans)}`;
    const { output } = await merge(filesOf(damaged));
    for (const head of [damaged, readFileSync(join(output, 'profile.json'))]) {
      const { status, stderr } = await check(head, { calls: 1 });
      expect([status, stderr]).toEqual([2, expect.stringContaining('lost spans in 1 damaged line')]);
    }
  });

  it('names UTF-16 in a budget', async () => {
    const { status, stderr } = await check(jsonLines(spans), { calls: 1 }, 'utf16le');
    expect([status, stderr]).toEqual([2, expect.stringContaining('1.in: it is UTF-16 text, which must be saved')]);
  });
});

describe('bad input', () => {
  it.each([
    ['only a damaged line', 'started\n{"resourceSpans":[}\n', /0\.in: line 2: not valid JSON/],
    ['one document, cut', '{"resourceSpans":[{', /0\.in: line 1: .*nothing whole comes before it/],
    ['a table', 'name,duration\na,1\n', /0\.in: it is neither JSON nor .*Jaeger JSON, Zipkin v2 JSON/],
    ['other JSON', '{"name":"a-package"}', /0\.in: line 1: this JSON is neither .*Jaeger JSON/],
    ['an empty file', '', /0\.in: there are no spans\. Inputs are OTLP/],
    ['a newer profile', '{"generator":"otel-timemory","format":99}', /0\.in: the profile has format 99/],
  ])('%s exits 2 with one line, and leaves earlier output alone', async (_, content, message) => {
    const output = scratch();
    writeFileSync(join(output, 'profile.json'), 'earlier');
    const { status, stderr } = await merge(filesOf(content), { output });
    expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
    expect(readFileSync(join(output, 'profile.json'), 'utf8')).toBe('earlier');
  });

  it('refuses a file that is one JSON document over 500 MB, and says how to split it', async () => {
    const [path] = filesOf('{"resourceSpans":[');
    truncateSync(path, 501e6);
    expect(await merge([path])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/over the limit of 500 MB.*jq -c/),
    });
  });

  it.each([
    [['no-such.json'], 'cannot read no-such.json: no such file'],
    [['-', '-'], 'only once'],
    [['-', '--last', '5m'], 'no input is one'],
  ])('refuses %j', async (args, message) => {
    expect(await merge(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

it.each([trials(1e6)])('assembles one trace of %i spans', async (count) => {
  const child = protobuf([{ id: 2, parent: 1, name: 'child', start: 0, end: 1 }]);
  const [idAt, timeAt] = [child.indexOf('0000000000000002', 0, 'hex'), child.indexOf('child') + 8];
  const children = Buffer.alloc(count * child.length, child);
  for (let i = 0, at = 0; i < count; i++, at += child.length) {
    children.writeUInt32BE(i + 2, at + idAt + 4);
    // Each child has 1 ns of its own, in no order. The low word of each time is changed.
    for (const time of [timeAt, timeAt + 9])
      children.writeUInt32LE(child.readUInt32LE(time) + 2 * ((i * 7919) % count), at + time);
  }
  const { profile } = await merge(filesOf(children, protobuf([{ id: 1, name: 'root', start: 0, end: 3 * count }])));
  expect(byPath(profile, (node) => [node.laps, node.self.sum])).toEqual({
    root: [1, 2 * count],
    'root > child': [count, count],
  });
});

it.skipIf(!program('script') || process.platform !== 'linux')(
  'shows progress on a terminal, and erases it',
  async () => {
    // The input goes on until the line has been seen, so no speed is assumed.
    const [batch, stop] = [filesOf(protobuf(spans))[0], join(scratch(), 'stop')];
    const command = `until [ -e ${stop} ]; do cat ${batch}; done | ${process.execPath} ${BIN} report -`;
    const { printed, done } = start('script', ['-qec', command, '/dev/null'], { cwd: ROOT, env: { TERM: 'xterm' } });
    await printed(/spans, [\d.]+ \w*B of standard input/);
    writeFileSync(stop, '');
    const { stdout, status } = await done;
    expect(status).toBe(0);
    expect(stdout.split('\r\x1b[K').at(-1)).toMatch(/^\S*wall_clock/);
  },
);

it.each([
  [
    'many spans',
    2,
    (i) => `{"traceId":"${'a'.repeat(24)}${1e7 + i}","id":"${'b'.repeat(8)}${1e7 + i}","tags":{"a":"b"}}`,
    400_000,
  ],
  ['empty objects', 2, () => '{}', 2_000_000],
  ['keys that all differ', 2, (i) => `{"k${i}":1}`, 800_000],
  [
    'fewer spans',
    0,
    (i) =>
      `{"traceId":"${'a'.repeat(24)}${1e7 + i}","id":"${'b'.repeat(8)}${1e7 + i}","name":"a","timestamp":1700000000000000,"duration":5}`,
    30_000,
  ],
])('in a small heap, one document of %s gives the status %i, and no abort', async (_, status, itemOf, length) => {
  const path = join(scratch(), 'spans.json');
  writeFileSync(path, `[${Array.from({ length }, (_, i) => itemOf(i))}]`);
  const result = await node(['--max-old-space-size=64', BIN, 'report', path]);
  expect(result).toMatchObject({
    status,
    stderr: expect.stringMatching(status ? /not fit.*max-old-space-size=\d+/ : ''),
  });
});
