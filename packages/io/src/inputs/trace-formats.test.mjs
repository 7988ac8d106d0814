import { gzipSync } from 'node:zlib';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { byPath } from '../../../../test/support/profiles.mjs';
import { seeded, trials } from '../../../../test/support/random.mjs';
import {
  assemble,
  base64Id,
  captureBytes,
  encode,
  framed,
  goStdout,
  jaeger,
  javaLog,
  jsonLines,
  load,
  nodeConsole,
  otlp,
  printed,
  protobuf,
  pythonConsole,
  randomSpans,
  shuffled,
  zipkin,
} from '../../../../test/support/traces.mjs';
import { InputError, notesOf, totalsOf } from '../../../core/src/index.ts';
import { profileJson } from '../../../formats/src/profile/index.ts';
import { warn } from '../../../host/src/messages/index.ts';

vi.mock('../../../host/src/messages/index.ts', async (original) => ({ ...(await original()), warn: vi.fn() }));
beforeEach(() => warn.mockClear());

const loaded = async (contents, options) => profileJson(await load(contents, options));

describe('every format', () => {
  const attributes = { rows: 12, 'server.address': 'api', 'http.request.method': 'GET', 'http.route': '/', other: 'x' };
  const spans = [
    ...randomSpans(seeded(1), 8),
    { trace: 99, id: 1, name: 'GET', kind: 1, start: 0, end: 9000, attributes },
    {
      trace: 99,
      id: 2,
      parent: 1,
      name: 'GET',
      kind: 2,
      start: 1000,
      end: 5000,
      attributes: { ...attributes, rows: 0.5 },
    },
    { trace: 99, id: 3, parent: 1, name: '問い 😀', start: 6000, end: 7000, attributes: { 'timemory.scope': 'flat' } },
  ];

  it.each([
    ['OTLP protobuf', protobuf],
    ['framed protobuf', (all) => framed(all.map((span) => protobuf([span])))],
    ['OTLP JSON', otlp],
    ['OTLP JSON Lines', jsonLines],
    ['Jaeger', jaeger],
    [
      'Jaeger, a trace a line',
      (all) =>
        jaeger(all)
          .data.map((trace) => JSON.stringify(trace))
          .join('\n'),
    ],
    ["Java's logging-otlp", (all) => printed(otlp(all).resourceSpans)],
    ["Python's console", (all) => printed(pythonConsole(all), 4)],
    ["Go's stdouttrace", (all) => printed(goStdout(all), '\t')],
    ['times with a space, and no colon', (all) => printed(goStdout(all)).replace(/T(\d\d:.*?\+02):/g, ' $1')],
    ["Node's console", (all) => printed(nodeConsole(all))],
    ["Node's console, as a list", nodeConsole],
    ['Zipkin', zipkin],
    ['Zipkin, a list of traces', (all) => zipkin(all).map((span) => [span])],
    [
      'Zipkin, a span a line',
      (all) =>
        zipkin(all)
          .map((span) => JSON.stringify(span))
          .join('\n'),
    ],
  ])('%s gives the same profile to the byte', async (_, write) => {
    for (const options of [{ components: 'wall_clock attribute:rows' }, { label: '{service} {kind} {name} {rows}' }]) {
      expect(await loaded([write(spans)], options)).toBe(profileJson(assemble(spans, options)));
    }
    expect(warn).not.toHaveBeenCalled();
  });

  it('joins traces that are spread over files of different formats', async () => {
    const files = [protobuf, otlp, jaeger, zipkin].map((write, part) => write(spans.filter((_, i) => i % 4 === part)));
    expect(await loaded(files)).toBe(profileJson(assemble(spans)));
  });
});

it("gives one profile for the capture's protobuf and JSON, in any order of spans", async () => {
  const [binary, text] = ['pb', 'jsonl'].map((type) =>
    ['frontend', 'backend'].map((name) => captureBytes(`${name}.otlp.${type}`)),
  );
  const groups = text
    .join('')
    .trimEnd()
    .split('\n')
    .flatMap((line) => JSON.parse(line).resourceSpans);
  const lines = groups.flatMap(({ resource, scopeSpans }) =>
    scopeSpans.flatMap(({ spans }) =>
      spans.map((span) => JSON.stringify({ resourceSpans: [{ resource, scopeSpans: [{ spans: [span] }] }] })),
    ),
  );
  const profile = await load(binary, { label: '{name}' });
  expect(profile.nodes()).toHaveLength(70);
  expect(totalsOf(profile)).toMatchObject({ laps: 1739, orphans: 0 });
  expect(profile.counts.coarseStarts).toBeGreaterThan(300);
  for (const files of [text, [shuffled(seeded(1), lines).join('\n')]]) {
    expect(await loaded(files, { label: '{name}' })).toBe(profileJson(profile));
  }
});

describe('OTLP', () => {
  const spans = [
    { id: 0xfb1, name: 'root', kind: 1, start: 1, end: 5_000_000_003, error: true },
    { id: 0xffbf, parent: 0xfb1, name: 'child', kind: 4, start: 999_999, end: 1_000_006 },
  ];
  const options = { label: '{kind} {name}' };
  const json = JSON.stringify(otlp(spans));
  const times = (write) => json.replace(/"(\d{19})"/g, (_, digits) => write(BigInt(digits)));
  const long = (time) =>
    JSON.stringify({ low: Number(BigInt.asIntN(32, time)), high: Number(time >> 32n), unsigned: true });

  it.each([
    ['bare times', times(String)],
    ['times as { low, high }', times(long)],
    [
      'snake case and bare times',
      times(String).replace(/"\w+":/g, (key) => key.replace(/[A-Z]/g, '_$&').toLowerCase()),
    ],
    ['base64 ids', otlp(spans, base64Id)],
    ['upper-case ids', otlp(spans, (hex) => hex?.toUpperCase())],
    ['ids without leading zeros', otlp(spans, (hex) => hex?.replace(/^0+/, ''))],
    ['a parent of all zeros', otlp(spans, (hex) => hex ?? '0000000000000000')],
    ['null for a missing field', otlp(spans, (hex) => hex ?? null)],
    [
      'enums by name',
      json
        .replace('"kind":2', '"kind":"SPAN_KIND_SERVER"')
        .replace('"kind":5', '"kind":"SPAN_KIND_CONSUMER"')
        .replace('"code":2', '"code":"STATUS_CODE_ERROR"'),
    ],
    ["Tempo's names", json.replace('resourceSpans', 'batches').replaceAll('scopeSpans', 'instrumentationLibrarySpans')],
    ["Tempo's wrapper", `{"trace":${json}}`],
    ["Jaeger's wrapper", `{"result":${json}}`],
    ['a list of requests', `[${json}]`],
    ['empty requests around it', `{}\n${json}\n{"resourceSpans":[]}`],
    ['protobuf', protobuf(spans)],
  ])('reads %s without rounding', async (_, content) => {
    expect(await loaded([content], options)).toBe(profileJson(assemble(spans, options)));
  });

  it.each([otlp, protobuf])('takes a missing time, or an end before the start, as no duration', async (write) => {
    const odd = [
      { id: 1, name: 'a', start: 5 },
      { id: 2, name: 'a', end: 5 },
      { id: 3, name: 'a', start: 9, end: 5 },
      { id: 4 },
    ];
    expect(byPath(await load([write(odd)]), (node) => [node.laps, node.sum])).toEqual({ a: [3, 0], '': [1, 0] });
  });

  it.each([otlp, protobuf])('gives labels each type of attribute', async (write) => {
    const attributes = {
      big: 2n ** 63n - 1n,
      minus: -3,
      half: 0.5,
      flag: true,
      list: ['a', 1],
      ['k'.repeat(200)]: 'long',
    };
    const label = Object.keys(attributes)
      .map((key) => `{${key}}`)
      .join(' ');
    expect(byPath(await load([write([{ id: 1, attributes }])], { label }))).toEqual({
      '9223372036854775807 -3 0.5 true a,1 long': 1,
    });
  });

  it('keeps every digit of a bare integer beside bare times, and leaves strings alone', async () => {
    const name = '"endTimeUnixNano":1798219558631902171}';
    const quoted = JSON.stringify(otlp([{ ...spans[0], name, attributes: { id: 2n ** 63n - 1n } }]));
    const profile = await load([quoted.replace(/"(\d{19})"/g, ' $1 ')], { label: '{name} {id}' });
    expect(byPath(profile, (node) => node.sum)).toEqual({ [`${name} 9223372036854775807`]: 5_000_000_002 });
  });

  it('keeps apart thousands of names that share slots of its cache', async () => {
    const names = Array.from({ length: 9000 }, (_, i) => i.toString(36).padEnd(i % 9, '.'));
    const profile = await load([protobuf(names.map((name, i) => ({ id: i + 1, name })))]);
    expect(
      profile
        .nodes()
        .map(({ label }) => label)
        .sort(),
    ).toEqual(names.sort());
  });

  it('passes over logs and metrics, and counts them', async () => {
    const logRecords = [
      { timeUnixNano: '5', body: { stringValue: 'x' } },
      { body: { stringValue: 'y' }, observedTimeUnixNano: '5' },
    ];
    const points = { dataPoints: [{ asDouble: 1 }] };
    const metrics = [
      { name: 'sixteen.letters.', description: '8 bytes.', gauge: points },
      { name: 'n', sum: points },
      { name: 'h', histogram: points },
    ];
    const logsRequest = { resourceLogs: [{ scopeLogs: [{ logRecords }] }] };
    const metricsRequest = { resourceMetrics: [{ scopeMetrics: [{ metrics }] }] };
    for (const content of [
      [JSON.stringify(logsRequest), json, JSON.stringify(metricsRequest)].join('\n'),
      framed([encode('LogsRequest', logsRequest), protobuf(spans), encode('MetricsRequest', metricsRequest)]),
    ]) {
      const profile = await load([content]);
      expect([byPath(profile), profile.counts.otherSignals]).toEqual([{ root: 1, 'root > child': 1 }, 5]);
    }
    await expect(load([logsRequest])).rejects.toThrow('there are no spans, only 2 records of logs or metrics');
  });

  it.each([
    [
      json.replace(/"\d{19}"/, '"yesterday"'),
      'line 2: resourceSpans[0].scopeSpans[0].spans[0].startTimeUnixNano is "yesterday", not a whole',
    ],
    [json.replace('"child"', '["child"]'), 'line 2: resourceSpans[1].scopeSpans[0].spans[0].name is a list, not text'],
    ['{"resourceSpans":[null]}', 'line 2: resourceSpans[0] is null, not an object'],
    ['{"resourceSpans":{}}', 'line 2: resourceSpans is an object, not a list'],
  ])('names the line and the field that is wrong', async (line, message) => {
    await expect(load([`${json}\n${line}`])).rejects.toThrow(`0.in: ${message}`);
  });

  it('names the byte that is wrong in protobuf', async () => {
    const bytes = protobuf(spans);
    const at = bytes.indexOf('child') - 2;
    bytes[at + 1] = 0x7f;
    await expect(load([bytes])).rejects.toThrow(`0.in: byte ${at}: not valid OTLP protobuf: field 5 runs past the end`);
  });
});

describe('Jaeger', () => {
  it('prefers CHILD_OF to an earlier reference, and takes ids that are no numbers', async () => {
    const span = (spanID, references) => ({ spanID, operationName: spanID, references, startTime: 0, duration: 5 });
    const references = [
      { refType: 'FOLLOWS_FROM', spanID: 'span-a' },
      { refType: 'CHILD_OF', spanID: 'SPAN-B' },
    ];
    const spans = [span('span-a'), span('span-b', references.slice(0, 1)), span('span-c', references)];
    const profile = await load([{ traceID: 'trace-x', spans }]);
    expect(byPath(profile, (node) => [node.self.sum, node.slowestTraceId])).toEqual({
      'span-a': [0, undefined],
      'span-a > span-b': [0, undefined],
      'span-a > span-b > span-c': [5000, undefined],
    });
  });

  it('takes a reference to another trace for a link', async () => {
    const span = (spanID, traceID) => ({
      spanID,
      operationName: spanID,
      references: [{ refType: 'CHILD_OF', traceID, spanID: '1' }],
      startTime: 1e15,
      duration: 5,
    });
    const spans = [{ ...span('1'), references: [] }, span('2', 'b'), span('3', '00A')];
    const profile = await load([{ traceID: 'a', spans }]);
    expect(byPath(profile, (node) => node.orphans)).toEqual({ 1: 0, '1 > 3': 0, 2: 0 });
  });

  it('says that an empty answer has no spans', async () => {
    await expect(load([{ data: null, total: 0, errors: [{ code: 404 }] }])).rejects.toThrow('there are no spans');
  });
});

describe('Zipkin', () => {
  it('joins shared ids and fragments across files', async () => {
    const client = { id: 1, name: 'call', kind: 2, start: 0, end: 9000, service: 'web' };
    const server = { id: 1, kind: 1, start: 1000, end: 8000, service: 'db' };
    const fragment = { id: 1, name: 'serve', service: 'db', error: true };
    const work = { id: 2, parent: 1, name: 'work', start: 2000, end: 3000, service: 'db' };
    const profile = await load([fragment, work, server, client].map((span) => zipkin([span])));
    expect(byPath(profile, (node) => [node.laps, node.self.sum, node.errors])).toEqual({
      call: [1, 2000, 0],
      'call > serve': [1, 6000, 1],
      'call > serve > work': [1, 1000, 0],
    });
  });

  it.each([{ binaryAnnotations: [] }, { annotations: [{ value: 'sr', endpoint: {} }] }])(
    'refuses v1 by name: %j',
    async (fields) => {
      await expect(load([[{ traceId: '1', id: '1', ...fields }]])).rejects.toThrow(/v1 JSON.*api\/v2/);
    },
  );

  it.each([
    { traceId: '1', spanId: '2', timestamp: 1 },
    { traceId: '1', id: '2', timestamp: 1 },
    { traceId: '1', id: '2', name: 'saved', timestamp: 1, duration: 3, level: 'info' },
    { localEndpoint: '127.0.0.1:80' },
    { localEndpoint: { port: 80 }, level: 'info' },
    { batches: 3 },
  ])('does not take the log line %j for a span', async (line) => {
    await expect(load([line])).rejects.toThrow('line 1: this JSON is neither a trace nor a profile');
  });

  it("reads Next.js's trace, whose clock does not count from 1970", async () => {
    const common = { tags: {}, startTime: 1_760_000_000_000, traceId: '9c1f0a5b7d3e2f41' };
    const compile = { name: 'compile', duration: 30, timestamp: 5_000_010, id: 10, parentId: 1, ...common };
    const build = { name: 'next-build', duration: 100, timestamp: 5_000_000, id: 1, ...common };
    const profile = await load([printed([[compile], [build]])]);
    expect(byPath(profile, (node) => node.self.sum)).toEqual({ 'next-build': 70_000, 'next-build > compile': 30_000 });
    expect(notesOf(profile)).toEqual([]);
  });
});

describe('fuzzing', () => {
  const spans = randomSpans(seeded(7), 2).map((span) => ({
    ...span,
    kind: 1,
    error: true,
    attributes: { rows: [1, 'a'], n: 2 },
    events: [['exception', { 'exception.type': 'E' }]],
  }));
  const options = { components: 'wall_clock attribute:n', label: '{name} {rows}' };

  /** Either a sound profile or an InputError that names the file. Returns which. */
  async function survives(content) {
    const outcome = await load([content], options).catch((error) => error);
    if (outcome instanceof Error) {
      expect(outcome, outcome.stack).toBeInstanceOf(InputError);
      expect(outcome.message).toContain('0.in');
      return 'refused';
    }
    const unsound = outcome.nodes().filter(({ sum, self }) => !(self.sum >= 0 && self.sum <= sum && sum < Infinity));
    expect(unsound).toEqual([]);
    return 'read';
  }

  function withBytesChanged(random, original) {
    let bytes = Buffer.from(original);
    for (let changes = 1 + random.int(3); changes > 0; changes--) {
      const at = random.int(bytes.length);
      const noise = Buffer.from(
        Array.from({ length: random.int(3) }, () => random.pick([0, 10, 0x80, 0xff, random.int(256)])),
      );
      const resume = random.pick([at + noise.length, at + noise.length, at + random.int(20), random.int(bytes.length)]);
      bytes = Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(resume)]);
    }
    return bytes;
  }

  const ODD_VALUES = [
    null,
    true,
    -1,
    0.5,
    1e300,
    '',
    '__proto__',
    '9'.repeat(30),
    [],
    [[null]],
    {},
    { toString: 1 },
    { low: 1e300, high: -1 },
  ];
  const withValuesChanged = (random, document) =>
    JSON.stringify(document, (key, value) =>
      key !== '' && random() < 0.01 ? structuredClone(random.pick(ODD_VALUES)) : value,
    );

  it.each([
    ['bytes of protobuf', withBytesChanged, protobuf(spans)],
    ['bytes of frames', withBytesChanged, framed([protobuf(spans), gzipSync(jsonLines(spans))])],
    ['bytes of JSON Lines', withBytesChanged, jsonLines(spans)],
    ["bytes of Java's log", withBytesChanged, javaLog(spans.slice(0, 1))],
    ['bytes of a prefixed log', withBytesChanged, printed(pythonConsole(spans), 4).replace(/^/gm, 'app-1  | ')],
    ["values of Node's console", withValuesChanged, nodeConsole(spans)],
    ["values of Python's console", withValuesChanged, pythonConsole(spans)],
    ["values of Go's stdouttrace", withValuesChanged, goStdout(spans)],
    ['values of OTLP', withValuesChanged, otlp(spans)],
    ['values of Jaeger', withValuesChanged, jaeger(spans)],
    ['values of Zipkin', withValuesChanged, zipkin(spans)],
  ])('survives changed %s', async (_, change, original) => {
    const outcomes = new Set();
    const rounds = Number(process.env.FUZZ_ROUNDS ?? trials(200));
    for (let seed = 0; seed < rounds; seed++) outcomes.add(await survives(change(seeded(seed), original)));
    expect([...outcomes].sort()).toEqual(['read', 'refused']);
  });

  it('survives nesting 100,000 deep', async () => {
    const deep = `${'{"arrayValue":{"values":['.repeat(1e5)}${']}}'.repeat(1e5)}`;
    const json = JSON.stringify(otlp([{ id: 1, attributes: { rows: true } }])).replace('{"boolValue":true}', deep);
    expect(await survives(json)).toBe('read');
    expect(await survives(`${'['.repeat(1e5)}${']'.repeat(1e5)}`)).toBe('refused');
    expect(await survives(`{"timemory":{"a":${deep}}}`)).toBe('refused');
  });
});

it("Zipkin's remote endpoint is a call's target, and leaves its label alone", async () => {
  const span = {
    traceId: 'a1',
    id: '1',
    name: 'GET',
    kind: 'CLIENT',
    timestamp: 1.8e15,
    duration: 5,
    localEndpoint: { serviceName: 'web' },
  };
  const profile = await load([
    [{ ...span, remoteEndpoint: { serviceName: 'pay', port: 81 }, tags: { 'http.method': 'GET' } }],
  ]);
  expect(profile.nodes()).toMatchObject([{ label: 'GET', details: [{ kind: 'target', value: 'pay:81' }] }]);
});
