import { describe, expect, it } from 'vitest';
import { byPath } from '../../../../test/support/profiles.mjs';
import * as traces from '../../../../test/support/traces.mjs';
import { notesOf } from '../../../core/src/index.ts';
import { readInput } from './input-file.ts';

const { filesOf, goStdout, hexId, jaeger, load, nodeConsole, otlp, protobuf, pythonConsole, zipkin } = traces;
const FORMATS = Object.entries({ otlp, protobuf, jaeger, zipkin, nodeConsole, pythonConsole, goStdout });
const sound = { id: 1, name: 'a', start: 0, end: 3000 };

describe("an exception's type", () => {
  async function typesIn(content) {
    const types = [];
    const wanted = { ofServer: new Set(), ofOthers: new Set() };
    await readInput(filesOf(content)[0], { spans: { wanted, add: (span) => types.push(span.exceptionType) } });
    return types;
  }
  const OF_PG = "PostgreSQL error of type 'error' occurred (code: 23505)";
  const thrown = (type) => ['exception', { 'exception.message': 'secret', 'exception.type': type }];

  it.each(FORMATS)('is the last of a failed span, in %s', async (_, write) => {
    const events = [thrown('First'), thrown('App\\Last'), ['retry', { n: 1 }]];
    const spans = [
      { ...sound, error: true, events },
      { ...sound, events },
      { ...sound, error: true, events: [thrown('First'), ['exception', { 'exception.message': 'secret' }]] },
      { ...sound, error: true },
      { ...sound, error: true, events: [['exception', { 'exception.message': OF_PG }]] },
    ];
    expect(await typesIn(write(spans))).toEqual(['App\\Last', '', '', '', '23505']);
  });

  it("is OpenTracing's error.kind in Jaeger", async () => {
    const events = [['error', { 'error.kind': 'Timeout', message: 'secret' }]];
    expect(await typesIn(jaeger([{ ...sound, error: true, events }]))).toEqual(['Timeout']);
  });

  it.each([
    'exception: {"exception.type":"E"}',
    '{"exception": {"exception.type": "E"}}',
    'exception|{"exception.type":"E"}|0',
  ])('is found in the Zipkin annotation %s', async (value) => {
    const [span] = zipkin([{ ...sound, error: true }]);
    expect(await typesIn([{ ...span, annotations: [{ value }] }])).toEqual(['E']);
  });
});

describe('a bad time is counted, and said with its trace id', () => {
  const bad = { ...sound, trace: 0xbad };

  async function expectNote(content, words, sum = 3000) {
    const profile = await load([content]);
    expect(byPath(profile, (node) => [node.laps, node.sum])).toEqual({ a: [2, sum] });
    expect(notesOf(profile)).toEqual([expect.stringMatching(new RegExp(`^1 span .*${words}.*${hexId(0xbad, 32)}`))]);
  }

  it.each(FORMATS)('no end, in %s', (_, write) => expectNote(write([sound, { ...bad, end: undefined }]), 'no end'));

  it.each(FORMATS)('an end before the start, in %s', (_, write) =>
    expectNote(write([sound, { ...bad, start: 9000 }]), 'before'),
  );

  it.each([otlp, protobuf])('no start', (write) =>
    expectNote(write([sound, { ...bad, start: undefined }]), 'no start'),
  );

  it.each([2 ** 64, 2 ** 64 / 1000])('a duration of %d µs, which wrapped round', (duration) => {
    const document = jaeger([sound, bad]);
    document.data[1].spans[0].duration = duration;
    return expectNote(document, 'wrapped');
  });

  it('a start near 1970', () => {
    const document = otlp([sound, bad]);
    Object.assign(document.resourceSpans[1].scopeSpans[0].spans[0], { startTimeUnixNano: '5', endTimeUnixNano: '12' });
    return expectNote(document, '1970', 3007);
  });

  it("but not Zipkin's fragments, nor a span that was rounded to nothing", async () => {
    const records = zipkin([sound, { id: 1, error: true }, { ...sound, id: 2, end: 0 }]);
    expect(notesOf(await load([records]))).toEqual([]);
  });
});
