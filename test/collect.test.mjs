import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect as connectHttp2 } from 'node:http2';
import { connect } from 'node:net';
import { join } from 'node:path';
import { connect as connectTls } from 'node:tls';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { profileFromJson } from '../packages/formats/src/profile/index.ts';
import { launchChromium } from './support/browser.mjs';
import { messageType } from './support/otlp-schema.js';
import { program } from './support/outside.mjs';
import { BIN, cli, fixture, node, scratch, start } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { trials } from './support/random.mjs';
import { otlp, protobuf } from './support/traces.mjs';

const JSON_TYPE = { 'content-type': 'application/json' };
const PROTOBUF_TYPE = { 'content-type': 'application/x-protobuf' };
const span = (id, name = 'a') => ({ id, name, start: 0, end: 9 });
const decoded = (typeName, bytes) =>
  messageType(typeName).toObject(messageType(typeName).decode(bytes), { longs: Number });

const collector = (...flags) => collectorUnder([], flags);

async function collectorUnder(nodeFlags, flags = []) {
  const output = scratch();
  const command = [...nodeFlags, BIN, 'collect', '-o', output, '--port', '0', ...flags];
  const { child, done, printed } = start(process.execPath, command);
  const [, url] = await printed(/listening on (\S+)\n/);
  const written = () => profileFromJson(readFileSync(join(output, 'profile.json'), 'utf8'));

  /** A request whose body the caller sends. */
  function open(headers, { path = '/v1/traces', method = 'POST' } = {}) {
    const outgoing = request(new URL(path, url), { method, headers });
    const answer = once(outgoing, 'response').then(async ([response]) => ({
      status: response.statusCode,
      headers: response.headers,
      body: Buffer.concat(await response.toArray()),
    }));
    return { outgoing, answer };
  }
  function post(headers, body, options) {
    const { outgoing, answer } = open(headers, options);
    outgoing.end(body);
    return answer;
  }
  /** Resolves once the receiver has admitted the request. */
  async function admitted(headers) {
    const opened = open({ ...headers, expect: '100-continue' });
    await once(opened.outgoing, 'continue');
    return opened;
  }
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return { ...(await done), profile: written() };
  }
  return { url, output, child, written, open, post, admitted, stop };
}

function abandon({ outgoing, answer }) {
  answer.catch(() => {});
  outgoing.on('error', () => {}).destroy();
}

describe('the official exporters', () => {
  it.each([
    ['protobuf', 'none', 'SIGINT'],
    ['protobuf', 'gzip', 'SIGTERM'],
    ['json', 'none', 'SIGTERM'],
    ['json', 'gzip', 'SIGINT'],
  ])(
    'send a trace of two processes as %s, compression %s, and %s gives one tree',
    async (encoding, compression, signal) => {
      const { url, stop } = await collector();
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/v1\/traces$/);
      const env = { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: url, OTEL_EXPORTER_OTLP_COMPRESSION: compression };
      expect(await node([fixture('otlp-service.js'), encoding], { env })).toMatchObject({ status: 0, stderr: '' });
      const { status, stderr, profile } = await stop(signal);
      expect([status, stderr]).toEqual([0, expect.stringContaining('checkout')]);
      expect(byPath(profile, (one) => [one.laps, one.orphans, ...one.services])).toEqual({
        checkout: [3, 0, 'frontend'],
        'checkout > GET': [3, 0, 'frontend'],
        'checkout > GET > GET /stock': [3, 0, 'backend'],
        'checkout > GET > GET /stock > query': [3, 0, 'backend'],
      });
    },
  );
});

describe('the protocol', () => {
  it("answers success in the request's encoding, and counts a retried batch once", async () => {
    const { post, stop } = await collector();
    const binary = { status: 200, headers: PROTOBUF_TYPE, body: Buffer.alloc(0) };
    const text = { status: 200, headers: JSON_TYPE, body: Buffer.from('{}') };
    for (let i = 0; i < 2; i++) expect(await post(PROTOBUF_TYPE, protobuf([span(1), span(2)]))).toMatchObject(binary);
    const regrouped = JSON.stringify(otlp([span(2), span(3)]));
    expect(await post({ 'content-type': 'Application/JSON; charset=utf-8' }, regrouped)).toMatchObject(text);
    expect(await post(PROTOBUF_TYPE, '')).toMatchObject(binary);
    expect(await post(JSON_TYPE, '{"unknown":1}')).toMatchObject(text);
    const { profile } = await stop();
    expect([byPath(profile), profile.counts.duplicates]).toEqual([{ a: 3 }, 3]);
  });

  it('reports spans with invalid ids as a partial success', async () => {
    const { post, stop } = await collector();
    const spans = (id) => [span(id), span(undefined, 'no id'), { ...span(5, 'no trace'), trace: 0 }];
    const errorMessage = expect.stringContaining('trace id of 16 bytes');
    const [binary, text] = [
      await post(PROTOBUF_TYPE, protobuf(spans(1))),
      await post(JSON_TYPE, JSON.stringify(otlp(spans(2)))),
    ];
    expect([binary.status, text.status]).toEqual([200, 200]);
    expect(decoded('Response', binary.body)).toEqual({ partialSuccess: { rejectedSpans: 2, errorMessage } });
    expect(JSON.parse(text.body)).toEqual({ partialSuccess: { rejectedSpans: '2', errorMessage } });
    const { profile, stderr } = await stop();
    expect([byPath(profile), stderr]).toEqual([{ a: 2 }, expect.stringContaining('rejected 4 spans in all')]);
  });

  it('refuses a bad request with a Status, takes none of its spans, and goes on', async () => {
    const { post, stop } = await collector();
    const good = protobuf([span(1, 'refused')]);
    const halfGood = { resourceSpans: [...otlp([span(1, 'refused')]).resourceSpans, 7] };
    for (const [status, message, headers, body, options] of [
      [400, 'not valid OTLP protobuf', PROTOBUF_TYPE, Buffer.concat([good, good.subarray(0, 9)])],
      [400, 'not valid JSON', JSON_TYPE, '{"resourceSpans":'],
      [400, 'resourceSpans[1] is 7', JSON_TYPE, JSON.stringify(halfGood)],
      [400, 'not an object', JSON_TYPE, '[]'],
      [400, 'not valid gzip', { ...PROTOBUF_TYPE, 'content-encoding': 'gzip' }, good],
      [404, '/v1/traces', PROTOBUF_TYPE, good, { path: '/v1/metrics' }],
      [405, 'POST', {}, undefined, { method: 'GET' }],
      [415, 'Content-Type', { 'content-type': 'text/plain' }, good],
      [415, 'Content-Encoding', { ...PROTOBUF_TYPE, 'content-encoding': 'br' }, good],
    ]) {
      const answer = await post(headers, body, options);
      const said = headers === JSON_TYPE ? JSON.parse(answer.body) : decoded('Status', answer.body);
      expect([answer.status, said]).toEqual([status, { message: expect.stringContaining(message) }]);
    }
    await post(PROTOBUF_TYPE, protobuf([span(2)]));
    expect(byPath((await stop()).profile)).toEqual({ a: 1 });
  });

  it('answers 413 past 64 MB: by the header before any body, in a chunked body, and after decompression', async () => {
    const { open, post } = await collector();
    const tooMuch = Buffer.alloc(64e6 + 1);
    const declared = open({ ...PROTOBUF_TYPE, 'content-length': tooMuch.length });
    declared.outgoing.flushHeaders();
    const chunked = open(PROTOBUF_TYPE);
    chunked.outgoing.write(tooMuch);
    const packed = post({ ...PROTOBUF_TYPE, 'content-encoding': 'gzip' }, gzipSync(tooMuch, { level: 1 }));
    const answers = await Promise.all([declared.answer, chunked.answer, packed]);
    expect(answers.map(({ status }) => status)).toEqual([413, 413, 413]);
    [declared, chunked].forEach(abandon);
    expect((await post(PROTOBUF_TYPE, protobuf([span(1)]))).status).toBe(200);
  });

  it('asks for a retry while too much is in flight, and recovers when those clients go away', async () => {
    const { admitted, post } = await collector();
    const large = { ...PROTOBUF_TYPE, 'content-length': 64e6 };
    const stalled = [await admitted(large), await admitted(large)];
    const small = () => post(PROTOBUF_TYPE, protobuf([span(1)]));
    expect(await small()).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
    stalled.forEach(abandon);
    await expect.poll(async () => (await small()).status, { timeout: 30_000 }).toBe(200);
  });
});

describe('the command', () => {
  it('writes periodically and in windows, under its flags', async () => {
    const { post, output, written, stop } = await collector('--interval', '20ms', '--window', '1h', '--rename', 'a=>b');
    await post(PROTOBUF_TYPE, protobuf([span(1)]));
    await expect.poll(() => byPath(written()), { timeout: 30_000 }).toEqual({ b: 1 });
    await stop();
    expect((await cli(['report', output, '--last', '2h', '--format', 'folded'])).stdout).toMatch(/^b \d+\n$/);
  });

  it('shows the spans that wait for their traces, although windows close without them', async () => {
    const { post, output, written, stop } = await collector('--interval', '1h', '--window', '1s');
    await post(PROTOBUF_TYPE, protobuf([span(1)]));
    await expect.poll(() => byPath(written()), { timeout: 30_000 }).toEqual({ a: 1 });
    const report = async () => (await cli(['report', output, '--format', 'folded'])).stdout;
    await expect.poll(report, { timeout: 30_000 }).toMatch(/^a \d+\n$/);
    await stop();
  });

  it('stops although a client has stalled, and keeps every span that it acknowledged', async () => {
    const { admitted, post, stop } = await collector();
    await post(PROTOBUF_TYPE, protobuf([span(1)]));
    const stalled = await admitted({ ...PROTOBUF_TYPE, 'content-length': 100 });
    const failure = stalled.answer.catch((error) => error.code);
    const { status, profile } = await stop();
    expect([status, byPath(profile), await failure]).toEqual([0, { a: 1 }, 'ECONNRESET']);
  });

  it('exits 2 at once for a taken port, a folder that it cannot make or a bad flag, and writes nothing', async () => {
    const { port } = new URL((await collector()).url);
    const output = scratch();
    writeFileSync(join(output, 'file'), '');
    for (const [args, message] of [
      [['-o', output, '--port', port], 'address already in use'],
      [['-o', join(output, 'file/below'), '--port', '0'], 'cannot write'],
      [['-o', output, '--port', '65536'], 'from 0 to 65535'],
      [['-o', output, '--port', '0', '--host', ''], 'expected an address'],
      [['-o', output, '--port', '0', '--interval', '5'], 'expected a duration'],
    ]) {
      expect(await cli(['collect', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    }
    expect(existsSync(join(output, 'profile.json'))).toBe(false);
  });
});

describe('in a heap of 96 MB', () => {
  const SMALL_HEAP = ['--max-old-space-size=96', '--max-semi-space-size=1'];
  const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);
  const field = (number, ...parts) => {
    const content = Buffer.concat(parts);
    return Buffer.concat([Buffer.from([(number << 3) | 2, ...varint(content.length)]), content]);
  };
  const repeated = (item, count) => Buffer.alloc(item.length * count, item);
  const listOf = (items) => field(5, items);
  const keys = (count) => Array.from({ length: count }, (_, i) => `{"${i.toString(36)}":0}`).join();

  it.each([
    ['empty objects', JSON_TYPE, () => `{"resourceSpans":[${'{},'.repeat(3e6)}{}]}`],
    ['nested lists', JSON_TYPE, () => `{"other":${'['.repeat(3e6)}${']'.repeat(3e6)}}`],
    ['keys that all differ', JSON_TYPE, () => `{"other":[${keys(1e6)}]}`],
    [
      'an attribute of lists of lists',
      PROTOBUF_TYPE,
      () => field(1, field(1, field(1, field(2, listOf(repeated(field(1, listOf(field(1))), 1e6)))))),
    ],
    [
      'tiny spans',
      PROTOBUF_TYPE,
      () => field(1, field(2, repeated(field(2, field(1, Buffer.alloc(16, 1)), field(2, Buffer.alloc(8, 1))), 1e6))),
    ],
  ])('a request of %s is refused, and what was acknowledged is written at SIGHUP', async (_, type, body) => {
    const { post, stop } = await collectorUnder(SMALL_HEAP);
    await post(PROTOBUF_TYPE, protobuf([span(1)]));
    const answer = await post({ ...type, 'content-encoding': 'gzip' }, gzipSync(body(), { level: 1 }));
    expect([answer.status, String(answer.body)]).toEqual([413, expect.stringContaining('of memory to decode')]);
    const { status, profile } = await stop('SIGHUP');
    expect([status, byPath(profile)]).toEqual([0, { a: 1 }]);
  });

  it('a body that comes one byte per chunk is taken', async () => {
    const { port } = new URL((await collectorUnder(SMALL_HEAP)).url);
    const head = 'POST /v1/traces HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ntransfer-encoding: chunked';
    const socket = connect(port, '127.0.0.1');
    socket.write(`${head}\r\n\r\n${'1\r\n \r\n'.repeat(trials(1e6))}2\r\n{}\r\n0\r\n\r\n`);
    const [answer] = await once(socket, 'data');
    socket.destroy();
    expect(String(answer)).toMatch(/^HTTP\/1.1 200/);
  });
});

describe("a sender's mistakes", () => {
  it('are each told once, with the variable to set, and the closing advice is about senders', async () => {
    const { url, post, stop } = await collector();
    const { origin, hostname, port } = new URL(url);
    for (let i = 0; i < 2; i++) {
      const session = connectHttp2(origin).on('error', () => {});
      session.request({ ':method': 'POST' }).on('error', () => {});
      await new Promise((resolve) => session.on('close', resolve));
      await once(connectTls(Number(port), hostname), 'error');
      for (const path of ['/', '/v1/metrics', '/v1/traces/v1/traces']) {
        expect((await post(JSON_TYPE, '{}', { path })).status).toBe(404);
      }
    }
    const { stderr, status } = await stop();
    const told = stderr.split('\n').filter((line) => line.endsWith('(said once)'));
    expect(told).toEqual(
      [
        /gRPC.*_PROTOCOL=http\/protobuf/,
        /TLS.*http:\/\//,
        /not \/\. .*TRACES_ENDPOINT/,
        /OTEL_METRICS_EXPORTER=none/,
        /leave the path out/,
      ].map((text) => expect.stringMatching(text)),
    );
    expect(stderr).toContain(`OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=${url}`);
    expect([status, /processor/i.test(stderr)]).toEqual([0, false]);
  });

  it('do not include a pause of 5 s between batches, and sampling is noted', async () => {
    const { post, stop } = await collector();
    const states = ['ot=th:c', 'vendor=a,ot=rv:9b8233f7e3a151;th:08', 'ot=th:0', 'ot=rv:1', 'not=th:c'];
    const document = otlp(states.map((_, i) => span(i + 1)));
    const spans = document.resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans));
    for (const [i, each] of spans.entries()) each.traceState = states[i];
    const { headers } = await post({ ...JSON_TYPE, connection: 'keep-alive' }, JSON.stringify(document));
    expect(headers['keep-alive']).toBe('timeout=97');
    expect((await stop()).stderr).toContain('2 spans came through a sampler');
  });

  it.skipIf(!program('chromium'))('include a page whose origin was not allowed', async () => {
    const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<p>'));
    await once(site.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${site.address().port}`;
    const browser = await launchChromium(program('chromium'));
    try {
      const page = await browser.newPage();
      await page.goto(origin);
      const send = (url) =>
        page.evaluate(
          ([to, headers, body]) =>
            fetch(to, { method: 'POST', headers, body, credentials: 'include' }).then(
              ({ status }) => status,
              () => 'blocked',
            ),
          [url, JSON_TYPE, JSON.stringify(otlp([span(1)]))],
        );
      const [closed, open] = await Promise.all([collector(), collector('--allow-origin', `${origin}/`)]);
      expect([await send(closed.url), await send(open.url)]).toEqual(['blocked', 200]);
      expect((await closed.stop()).stderr).toContain(`add --allow-origin ${origin}`);
      expect(byPath((await open.stop()).profile)).toEqual({ a: 1 });
    } finally {
      await browser.close();
      site.close();
    }
  });
});
