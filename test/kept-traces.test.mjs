// Kept traces, and roots that are split by an attribute, through the real SDK.
import { describe, expect, test } from 'vitest';
import { MAX_KEPT_SPANS, MAX_SPANS_PER_TRACE } from '../packages/core/src/kept-traces.ts';
import { cli, scratch } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { seeded } from './support/random.mjs';
import { assemble, filesOf, otlp, randomSpans } from './support/traces.mjs';
import { at, timemory, traced } from './support/tracing.mjs';

const MS = 1e6;
const keptOf = ({ tree }) =>
  Object.fromEntries([...tree.root.children.values()].map((root) => [root.label, root.kept?.list() ?? []]));

describe('kept traces', () => {
  test('are the slowest of each band and the slowest failed one, however the traces were split', () => {
    const random = seeded(3);
    const spans = randomSpans(random, 400);
    const expected = {};
    for (const { trace, name, start, end, error } of spans.filter(({ parent }) => !parent)) {
      for (const place of [Math.floor(Math.log(end - start) / Math.log(Math.SQRT2)), ...(error ? ['failed'] : [])]) {
        const key = `${name} ${place}`;
        if (!(expected[key]?.duration >= end - start)) expected[key] = { trace, duration: end - start };
      }
    }
    const whole = keptOf(assemble(spans));
    const ids = Object.values(whole).flatMap((traces) => traces.map(({ id }) => Number.parseInt(id, 16)));
    expect(new Set(ids)).toEqual(new Set(Object.values(expected).map(({ trace }) => trace)));
    for (const { id, spans: kept } of Object.values(whole).flat()) {
      expect(kept).toHaveLength(spans.filter(({ trace }) => trace === Number.parseInt(id, 16)).length);
      expect(kept.reduce((sum, { critical }) => sum + critical, 0)).toBe(kept[0].duration);
    }
    const parts = [2, 0, 1].map((part) => assemble(spans.filter(({ trace }) => trace % 3 === part)));
    expect(keptOf(timemory.mergeProfiles(parts))).toEqual(whole);
  });

  test('stay under the cap, and every root keeps its slowest', () => {
    const { processor, open, lap } = traced();
    for (let route = 0; route < 100; route++) {
      for (let band = 0; band < 12; band++) {
        const root = open(`GET /${'r'.repeat(route)}`, undefined, 0);
        for (let i = 0; i < 24; i++) lap('query', root, i, i + 1);
        root.end(at(100 * 2 ** band));
      }
    }
    const kept = Object.values(keptOf(processor.snapshot()));
    expect(kept.flat().flatMap(({ spans }) => spans)).toHaveLength(MAX_KEPT_SPANS);
    expect(new Set(kept.map(([slowest]) => slowest.spans[0].duration))).toEqual(new Set([100 * 2 ** 11]));
  });

  test.each([1000, 40_000])(
    'a trace of %i spans is kept in part, with its slowest and failed spans, and says so',
    (size) => {
      const { processor, open, lap } = traced();
      const root = open('root', undefined, 0);
      for (let i = 3; i < size; i++) lap('quick', root, 10 * i, 10 * i + 5);
      lap('slow', root, 10 * size, 20 * size);
      open('broken', root, 20 * size)
        .setStatus({ code: 2 })
        .end(at(20 * size + 1));
      root.end(at(30 * size));
      const [{ spans, omitted }] = keptOf(processor.snapshot()).root;
      expect([spans.length, omitted]).toEqual([MAX_SPANS_PER_TRACE, size - MAX_SPANS_PER_TRACE]);
      expect(spans.slice(-2).map(({ label }) => label)).toEqual(['slow', 'broken']);
    },
  );

  test('go with a reset, as with a window', () => {
    const { processor, lap } = traced();
    lap('root', undefined, 0, 101);
    processor.reset();
    lap('root', undefined, 0, 100);
    expect(keptOf(processor.snapshot()).root.map(({ spans }) => spans[0].duration)).toEqual([100]);
  });

  test('are drawn with the critical path marked', async () => {
    const attributes = { 'db.statement': "select a from t where b = 'x'" };
    const [file] = filesOf(
      otlp([
        { id: 1, name: 'GET /', start: 0, end: 100 * MS },
        { id: 2, parent: 1, name: 'query', kind: 2, start: 10 * MS, end: 80 * MS, attributes },
        { id: 3, parent: 1, name: 'cache', start: 20 * MS, end: 50 * MS, error: true },
        { trace: 2, id: 1, name: 'GET /', start: 0, end: 10 * MS },
      ]),
    );
    const report = (...flags) => cli(['report', file, ...flags], { env: { COLUMNS: '60' } });
    const { stdout } = await report('--view', 'trace');
    expect(stdout).toMatchInlineSnapshot(`
      "GET /, 100 ms, trace 00000000000000000000000000000001
      span                    time critical
      GET /                 100 ms  30.0 ms  ██▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒████
       query               70.0 ms  70.0 ms    ███████████████
         select a from t where b = ?
       ✗ (unknown): cache  30.0 ms               ░░░░░░░
      █ on the critical path   ▒ waiting for a span below   ░ not
      waited for

      The slowest trace of each band, for --trace ID:
         100 ms  00000000000000000000000000000001  1 request
        10.0 ms  00000000000000000000000000000002  1 request
      "
    `);
    expect(JSON.parse((await report('--trace', '2', '-f', 'json')).stdout).spans).toMatchObject([
      { duration: 10 * MS },
    ]);
    expect(await report('--trace', 'abc')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no kept trace has the id abc'),
    });
  });
});

describe('by', () => {
  const tenant = (value) => ({ attributes: { tenant: value } });

  test('takes the value from any span, the root first, and leaves a root without one as it is', () => {
    const { processor, open, lap } = traced({ by: 'tenant' });
    for (const [own, below] of [
      ['a', 'b'],
      [undefined, ['c']],
      [undefined, 7],
      ['', ['d', 'e']],
    ]) {
      const root = open('GET', undefined, 0, tenant(own));
      lap('hook', root, 1, 2, tenant(below));
      root.updateName('GET /').end(at(10));
    }
    const profile = processor.snapshot();
    const roots = ['GET / [tenant=a]', 'GET / [tenant=c]', 'GET / [tenant=7]', 'GET /'];
    expect(Object.keys(byPath(profile))).toEqual(roots.flatMap((root) => [root, `${root} > hook`]));
    expect(profile.rules.by).toBe('tenant');
  });

  test('keeps one label for a trace that is settled in pieces, and for its late spans', () => {
    const { processor, open, lap } = traced({ by: 'tenant' });
    const root = open('GET');
    lap('hook', root, undefined, undefined, tenant('a'));
    for (let i = 0; i < 9000; i++) lap('query', root);
    root.end();
    for (let i = 0; i < 300; i++) lap('other');
    lap('late', root, undefined, undefined, tenant('b'));
    expect(byPath(processor.snapshot())).toEqual({
      'GET [tenant=a]': 1,
      'GET [tenant=a] > hook': 1,
      'GET [tenant=a] > query': 9000,
      'GET [tenant=a] > late': 1,
      other: 300,
    });
  });

  test('is no part of the name that rules see, and merges with a profile that was not split', async () => {
    const [split, plain] = await Promise.all(
      [{ by: 'tenant' }, {}].map(async (options) => {
        const outputPath = scratch();
        const { processor, open, lap } = traced({ ...options, outputPath });
        for (let i = 0; i < 30; i++) {
          for (const name of ['GET /health', 'GET /orders']) {
            const root = open(name, undefined, 0, { kind: 1, ...tenant(i % 3) });
            lap('query', root, MS, 99 * MS, {
              kind: 2,
              attributes: { 'db.statement': `select a from ${name.slice(5)}` },
            });
            root.end(at(100 * MS));
          }
        }
        await processor.forceFlush();
        return outputPath;
      }),
    );
    const json = async (...args) => JSON.parse((await cli([...args, '-f', 'json'])).stdout);
    const roots = async (...flags) =>
      (await json('report', split, '--depth', '1', ...flags)).rows.map(({ path }) => path);
    expect(await roots('--drop', '^GET /health$', '--rename', 'orders$=>carts', '--drop', 'tenant=2')).toEqual([
      'GET /carts [tenant=0]',
      'GET /carts [tenant=1]',
    ]);
    const about = ({ findings }) => findings.map(({ kind, root }) => `${kind} ${root}`).sort();
    const expected = about(await json('explain', plain));
    expect(expected).not.toEqual([]);
    expect(about(await json('explain', split, plain))).toEqual(expected);
  });

  test('caps the values of each root, also across a snapshot', () => {
    const { processor, lap } = traced({ by: 'tenant' });
    for (const name of ['a', 'b'])
      for (let i = 0; i < 200; i++) lap(name, undefined, undefined, undefined, tenant(i % 100));
    const calls = byPath(processor.snapshot());
    expect(Object.keys(calls)).toHaveLength(2 * 51);
    expect(calls).toMatchObject({ 'a [tenant=49]': 2, 'a [tenant=(other)]': 100, 'b [tenant=(other)]': 100 });
  });
});
