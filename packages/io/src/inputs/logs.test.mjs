import { inspect } from 'node:util';
import { BasicTracerProvider, ConsoleSpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { warn } from '#host/messages';
import { byPath } from '../../../../test/support/profiles.mjs';
import { seeded, trials } from '../../../../test/support/random.mjs';
import * as traces from '../../../../test/support/traces.mjs';

vi.mock('#host/messages', async (original) => ({ ...(await original()), warn: vi.fn() }));
beforeEach(() => warn.mockClear());

const { goStdout, javaLog, jsonLines, load, nodeConsole, otlp, printed, pythonConsole, zipkin } = traces;
const spans = [1, 2, 3].map((trace) => ({ trace, id: 1, name: 'a "}\\', start: 0, end: 1000 }));
const [first, second, third] = spans.map((span) => jsonLines([span]));
const python = spans.map((span) => printed(pythonConsole([span]), 4));
const prefixed = (prefix, text) => text.replace(/^(?=.)/gm, prefix);
const linesOf = (text) => text.match(/.*\n/g);
const warnings = () => warn.mock.calls.map(([message]) => message.replace(/^.*\.in: /, ''));

/** Spans, foreign lines and damaged lines. */
async function tally(content) {
  const profile = await load([content]);
  return [profile.nodes()[0].laps, profile.counts.foreignLines, profile.counts.damagedLines];
}

describe('what is no span is passed over and counted', () => {
  it.each([
    'GET /orders 200',
    '[INFO] started',
    '[2026-01-05 10:00:00] started',
    '{"level":"info","traceId":"1","spanId":"2","timestamp":3}',
    '{"level":"info","mess',
    'got {"name":"x"} from the queue',
    'INFO {"name":"x","spanID":"2"}',
    "{\n  user: 'a',\n  roles: [ 1 ]\n}",
    '{\n  "user": "a"\n}',
    "Error: no\n    at f (a.js:1:1) {\n  code: 'X'\n}",
    'loading [',
    '\x1b[32mready\x1b[0m \x01',
  ])('%j', async (text) => {
    const lines = text.split('\n').length;
    expect(await tally(`${text}\n${first}${text}\n${python[1]}${third}${text}`)).toEqual([3, 3 * lines, 0]);
    expect(warnings()).toEqual([]);
  });

  it.each([1, 2, 3, 4, 4095, 3e6 + 3])('%i NULs', async (count) => {
    for (const text of [jsonLines(spans), python.join(''), printed(spans.map((span) => zipkin([span])))]) {
      expect(await tally('\0'.repeat(count) + text)).toEqual([3, 1, 0]);
    }
  });

  it.each([
    'app-1  | ',
    '\x1b[36mapp_1  |\x1b[0m ',
    'app-1  | 2026-01-05T10:00:00.123456789Z ',
    '[pod/app-7d9/app] ',
    '[pod/app-7d9/app] 2026-01-05T10:00:00.1+01:00 ',
    '2026-01-05T10:00:00.123456789Z ',
  ])('the prefix %j', async (prefix) => {
    for (const text of [jsonLines(spans), python.join(''), printed(goStdout(spans), '\t'), javaLog(spans)]) {
      expect(await tally(prefixed(prefix, text).replaceAll('\n', '\r\n'))).toEqual([3, linesOf(text).length, 0]);
    }
  });

  it("a logger's prefix, before a line or an indented document", async () => {
    expect(await tally(javaLog(spans))).toEqual([3, 6, 0]);
    const entries = otlp(spans).resourceSpans.map((group) => `[main] INFO x - ${printed([group], 2)}`);
    expect(await tally(entries.join(''))).toMatchObject({ 0: 3, 2: 0 });
  });

  it("containers' lines that interleave, and another thread's line inside a span", async () => {
    const [a, b, c] = python.map((text, i) => linesOf(prefixed(`app-${i}  | `, text)));
    expect(await tally(a.map((line, i) => line + b[i] + c[i]).join(''))).toEqual([3, 3 * a.length, 0]);
    expect(await tally(python.join('').replaceAll('    "kind"', 'served\n    "kind"'))).toEqual([3, 3, 0]);
  });
});

describe('half a line costs only itself, wherever it is cut', () => {
  function cutsOf(line) {
    const [all, count] = [line.length - 2, trials(line.length - 2)];
    return Array.from({ length: count }, (_, i) => 1 + Math.floor((i * all) / count));
  }
  const formats = [
    ['OTLP', (span) => jsonLines([span])],
    ['Zipkin', (span) => printed([zipkin([span])])],
    ["Node's console", (span) => printed(nodeConsole([span]))],
    ["Python's console", (span) => printed(pythonConsole([span]))],
  ];

  it.each(formats)('%s, in the middle', async (_, write) => {
    const [a, b, c] = spans.map((span) => write({ ...span, name: 'a' }));
    for (const cut of cutsOf(b)) {
      expect(await tally(`${a}${b.slice(0, cut)}\n${c}`), b.slice(0, cut)).toEqual([2, 0, 1]);
    }
    expect(new Set(warnings().map((warning) => warning.replace(/:.*;/, '')))).toEqual(
      new Set(['line 2 it is passed over']),
    );
  });

  it.each(formats)('%s, at the start', async (_, write) => {
    const [a, b] = spans.map((span) => write({ ...span, name: 'a' }));
    for (const cut of cutsOf(a)) {
      const [laps, , damaged] = await tally(a.slice(cut) + b);
      // What is left of a list may be a whole span.
      expect(laps === 2 || damaged === 1, a.slice(cut)).toBe(true);
    }
  });

  it('with the next line appended to it, with NULs between or none', async () => {
    for (const between of ['', '\0\0\0']) {
      for (let cut = 17; cut < 120; cut++) {
        expect(await tally(first + second.slice(0, cut) + between + third), `${cut}`).toEqual([2, 0, 1]);
      }
    }
  });

  it('of an indented document', async () => {
    const lines = linesOf(python[1]);
    for (let kept = 1; kept < lines.length; kept++) {
      expect(await tally(python[0] + lines.slice(0, kept).join('') + python[2])).toMatchObject({ 0: 2, 2: 1 });
      expect((await tally(lines.slice(kept).join('') + python[2]))[2], `from line ${kept}`).toBeGreaterThan(0);
    }
  });

  it('counts at the end too, where the slowest spans are', async () => {
    expect(await tally(prefixed('app-1  | ', first + second.slice(0, 70)))).toEqual([1, 1, 1]);
    expect(warnings()).toEqual(['line 2: the last line is cut short; the rest is used']);
  });

  it('is named five times at most', async () => {
    expect(await tally('{"resourceSpans":[\n'.repeat(5000) + first)).toEqual([1, 0, 5000]);
    expect(warnings().slice(4)).toEqual([expect.stringMatching(/^line 5: /), '4,995 more damaged lines passed over']);
  });
});

it('never loses a span of a log in silence, whatever is cut out of it', async () => {
  const many = Array.from({ length: 6 }, (_, i) => ({ ...spans[0], trace: i + 1, name: 'a' }));
  for (let seed = 0; seed < Number(process.env.FUZZ_ROUNDS ?? trials(300)); seed++) {
    const random = seeded(seed);
    const write = random.pick([
      jsonLines,
      javaLog,
      (all) => printed(pythonConsole(all), 4),
      (all) => printed(goStdout(all)),
    ]);
    const entries = many.map((span) => prefixed(seed % 2 ? 'app-1  | ' : '', write([span])));
    const broken = 1 + random.int(4);
    const start = entries[broken].indexOf('"') + 1;
    const cut = start + random.int(entries[broken].length - start - 2);
    entries[broken] = `${entries[broken].slice(0, cut)}\n`;
    expect(await tally(entries.join('')), `seed ${seed}`).toMatchObject({ 0: 5, 2: 1 });
  }
});

describe("the real SDK's console exporter", () => {
  function shown() {
    const dir = vi.spyOn(console, 'dir').mockImplementation(() => {});
    const spanProcessors = [new SimpleSpanProcessor(new ConsoleSpanExporter())];
    const span = new BasicTracerProvider({ spanProcessors }).getTracer('app').startSpan('work');
    span.setStatus({ code: 2 }).end();
    const [call] = dir.mock.calls;
    dir.mockRestore();
    return call;
  }

  it('is read as JSON', async () => {
    const [span] = shown();
    expect(byPath(await load([span]), (node) => [node.errors, node.sum])).toEqual({
      work: [1, Math.round(span.duration * 1000)],
    });
  });

  it.each(['', 'app-1  | '])('is refused as text, by name and with the cure', async (prefix) => {
    const [span, options] = shown();
    const text = prefixed(prefix, `listening\n${inspect(span, { ...options, colors: prefix !== '' })}\n`);
    await expect(load([text])).rejects.toThrow(/line 2: .*ConsoleSpanExporter.*otel-timemory run/);
    await load([text + first]);
    expect(warnings()).toEqual([expect.stringMatching(/^line 2 is passed over: .*ConsoleSpanExporter/)]);
  });
});
