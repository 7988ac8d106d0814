import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { program } from '../../../../test/support/outside.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { captureBytes, framed, protobuf, randomSpans } from '../../../../test/support/traces.mjs';
import { readMessages, TruncationError } from './index.ts';

/** Lends one buffer again and again, as a file's reader does. */
function* inPieces(content, size) {
  const [bytes, lent] = [Buffer.from(content), Buffer.alloc(size)];
  for (let at = 0; at < bytes.length; at += size) yield lent.subarray(0, bytes.copy(lent, 0, at));
}

async function read(chunks) {
  const [documents, requests, faults] = [[], [], []];
  const visitor = {
    json: (document) => documents.push(document) > 0,
    skipped: ({ explain }) => faults.push(explain()),
    protobuf: (bytes) => requests.push(Buffer.from(bytes)),
  };
  const error = await readMessages(chunks, visitor).catch((thrown) => thrown);
  return { documents, bytes: Buffer.concat(requests).toString('hex'), error: error ?? faults[0] };
}

const documents = [{ a: 'é}\\"{' }, [1, { b: '\\' }], { c: 'x'.repeat(5000) }, {}];
const lines = documents.map((document) => `${JSON.stringify(document)}\n`).join('');
const requests = [1, 2, 3].map((seed) => protobuf(randomSpans(seeded(seed), 6)));
const joined = Buffer.concat(requests);
const zstd = (input, ...flags) => execFileSync('zstd', ['-q', ...flags], { input });

describe.each([1, 7, 1 << 20])('in chunks of %i bytes', (size) => {
  it.each([
    ['lines', lines],
    ['no last newline', lines.trimEnd()],
    ['marks, CRLF and blank lines', `\ufeff\r\n${lines.replaceAll('\n', '\r\n\r\n \ufeff')}`],
    ['a leading newline', `\n${lines}`],
    ['indented documents', documents.map((document) => JSON.stringify(document, null, 2)).join('\n')],
    ['documents on one line', lines.replaceAll('\n', '')],
    ['gzip', gzipSync(lines)],
    ['gzip of several members', Buffer.concat([gzipSync(lines.slice(0, 20)), gzipSync(lines.slice(20))])],
    ['gzip padded with zeros', Buffer.concat([gzipSync(lines), Buffer.alloc(20)])],
    ['frames', framed(documents.map((document) => JSON.stringify(document)))],
  ])('reads JSON as %s', async (_, content) => {
    expect(await read(inPieces(content, size))).toEqual({ documents, bytes: '', error: undefined });
  });

  it.each([
    ['bare', joined],
    ['frames', framed(requests)],
    ['frames, some empty', framed(['', requests[0], '', ...requests.slice(1)])],
    ['frames under gzip', gzipSync(framed(requests))],
  ])('reads protobuf as %s', async (_, content) => {
    expect(await read(inPieces(content, size))).toEqual({
      documents: [],
      bytes: joined.toString('hex'),
      error: undefined,
    });
  });

  it.skipIf(!program('zstd'))('reads zstd, of the whole file or of each frame', async () => {
    const skippable = Buffer.from('502a4d1803000000616263', 'hex');
    const whole = [
      zstd(framed(requests)),
      zstd(joined, '--no-check'),
      Buffer.concat([skippable, ...requests.map((one) => zstd(one))]),
    ];
    for (const content of [...whole, framed(requests.map((request) => zstd(request)))]) {
      expect(await read(inPieces(content, size))).toMatchObject({ bytes: joined.toString('hex'), error: undefined });
    }
    for (const content of [zstd(lines), framed(documents.map((document) => zstd(JSON.stringify(document))))]) {
      expect(await read(inPieces(content, size))).toMatchObject({ documents, error: undefined });
    }
  });
});

it('tells protobuf whose first length is "{" from JSON after a blank line', async () => {
  const request = Buffer.concat([Buffer.from('\n{\x12\x79'), Buffer.alloc(0x79, 0x20)]);
  expect((await read([request])).bytes).toBe(request.toString('hex'));
  expect((await read([Buffer.from('\n{\n\t"a": 1\n}')])).documents).toEqual([{ a: 1 }]);
});

describe('a cut', () => {
  it('anywhere in the last line or frame is a truncation, after the rest', async () => {
    const last = '{"a":["b\\"",{"c":1}]}';
    for (let length = 1; length < last.length; length++) {
      for (const ending of ['', '\r\n']) {
        const result = await read([Buffer.from(lines + last.slice(0, length) + ending)]);
        expect(result).toMatchObject({ documents, error: { message: 'line 5: the line is cut short' } });
        expect(result.error).toBeInstanceOf(TruncationError);
      }
    }
    for (const wrap of [framed, Buffer.concat]) {
      const [whole, tail] = [wrap(requests), wrap([protobuf([{ id: 1, name: 'x'.repeat(200) }])])];
      for (let length = 1; length < tail.length; length += length < 8 ? 1 : 50) {
        const { bytes, error } = await read([whole, tail.subarray(0, length)]);
        expect(bytes).toBe(joined.toString('hex'));
        expect(error).toBeInstanceOf(TruncationError);
        expect(error.message).toContain(`byte ${whole.length}: `);
      }
    }
  });

  it.each([['gzip', gzipSync], ...(program('zstd') ? [['zstd', zstd]] : [])])(
    'in %s keeps what came before',
    async (_, pack) => {
      const packed = pack(captureBytes('frontend.otlp.jsonl'));
      const all = (await read([packed])).documents;
      for (const missing of [2, packed.length >> 2]) {
        const { documents: some, error } = await read([packed.subarray(0, -missing)]);
        expect(error).toBeInstanceOf(TruncationError);
        expect(some.length).toBeGreaterThanOrEqual(all.length / 2);
        expect(some).toEqual(all.slice(0, some.length));
      }
    },
  );
});

describe('damage', () => {
  const flipped = (bytes, at) => bytes.map((byte, i) => (i === at ? ~byte : byte));

  it.each([
    ['a last line that is wrong before its cut', '{}\n{"a":[},', /^line 2: not valid JSON/],
    ['a whole last line that is wrong', '{}\n{"a" 1}', /^line 2: not valid JSON/],
    ['a fault inside an indented document', '{\n "a": 1,\n "b" 2\n}', /^line 3, in .* line 1: not valid JSON/],
    ['a stray word in it', '{\n "first": 1,\n "second": 2,\n "b": NaN\n}', /^line 4, in .*Unexpected token 'N'/],
    ['an indented document that is cut', '{}\n{\n "a": 1,\n', /^line 2: .*never ends/],
    [
      'a stray byte in protobuf',
      Buffer.concat([requests[0], Buffer.from('?'), joined]),
      `byte ${requests[0].length}: `,
    ],
    ['a frame that holds half a document', framed(['{}', '{"a":', '{}']), /^in the frame at byte 6: /],
    [
      'a frame that claims 4 GB',
      Buffer.concat([framed(requests), Buffer.alloc(9, 0xff)]),
      /claims 4.29 GB, over the limit/,
    ],
    [
      'a frame whose length points past the end',
      flipped(framed(requests), 1),
      /^byte 0: the length of a frame is wrong/,
    ],
    [
      'a message whose length does',
      Buffer.concat([Buffer.from('0affff7f', 'hex'), joined.subarray(2)]),
      /^byte 0: the length of a message/,
    ],
    ['a wrong gzip checksum', flipped(gzipSync(lines), gzipSync(lines).length - 6), /gzip data is damaged/],
    ['text after gzip', Buffer.concat([gzipSync(lines), Buffer.from(lines)]), /gzip data is damaged/],
    ['UTF-16', Buffer.from(`\ufeff${lines}`, 'utf16le'), /UTF-16/],
    ['gzip within gzip without end', [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), lines), /neither JSON nor/],
  ])('names %s', async (_, content, message) => {
    const { error } = await read([Buffer.from(content)]);
    expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
    expect(error).not.toBeInstanceOf(TruncationError);
  });

  it.skipIf(!program('zstd'))('never passes on damaged zstd as sound, and never hangs on it', async () => {
    const text = captureBytes('backend.otlp.jsonl');
    const [packed, random] = [zstd(text), seeded(1)];
    const sound = (await read([packed])).documents;
    let refused = 0;
    for (let i = 0; i < 60; i++) {
      const { documents: found, error } = await read([
        flipped(packed, i < 8 ? i : 200 + random.int(packed.length - 200)),
      ]);
      if (error) refused++;
      expect(error?.name ?? found).toEqual(error ? 'InputError' : sound);
    }
    expect(refused).toBeGreaterThan(50);
  });

  it.each([
    ['a window of 1 GB', '28b52ffd00a0010000', /window of 1.07 GB/],
    [
      'a Huffman table that decodes for ever',
      '28b52ffd005865000042000205f003ffffffffff00',
      /zstd data is damaged \(a block never ends\)/,
    ],
  ])('refuses zstd with %s', async (_, hex, message) => {
    expect((await read([Buffer.from(hex, 'hex')])).error.message).toMatch(message);
  });

  it('refuses an endless document once it passes 500 MB', async () => {
    function* endless() {
      yield Buffer.from('{"resourceSpans":["');
      for (const chunk = Buffer.alloc(1 << 22, 'x'); ; ) yield chunk;
    }
    expect((await read(endless())).error.message).toMatch(/^line 1: .* over the limit of 500 MB\. Split it .* jq -c/);
  });
});
