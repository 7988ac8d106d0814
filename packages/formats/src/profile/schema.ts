import type * as Valibot from 'valibot';
import { COUNT_NAMES, InputError } from '#core';
import { cpuSchema } from './cpu.ts';

export const damaged = (cause: string): InputError =>
  new InputError(`the profile is damaged: ${cause}. Record it again, or restore it from a copy`);

/** Format 1 of profile.json, as docs/profile-format.md describes it. Unknown keys are ignored at every level. */
export function profileSchema(v: typeof Valibot) {
  const finite = v.pipe(v.number(), v.finite());
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const wholeOrZero = v.optional(whole, 0);
  const flag = v.optional(v.boolean(), false);
  const amount = v.pipe(finite, v.minValue(0));
  const sum = v.optional(amount);
  const bands = v.optional(v.custom<number[]>(isBands, 'expected a band, then pairs of calls and critical time'));
  const statistics = v.object({
    sum: finite,
    min: v.nullable(finite),
    max: v.nullable(finite),
    m2: v.nullable(finite),
  });
  const measure = {
    laps: whole,
    total: statistics,
    self: statistics,
    sketch: v.optional(v.custom<number[]>(isSketch, 'expected pairs of a rising bucket key and a positive count')),
    slowest: v.optional(v.string()),
    parts: v.optional(v.tuple([finite, finite, finite, finite])),
  };
  const component = v.object({
    id: v.string(),
    label: v.string(),
    kind: v.picklist(['interval', 'change', 'value', 'ratio']),
    description: v.string(),
    unit: v.string(),
    integer: v.optional(v.boolean()),
    valueLabel: v.optional(v.string()),
    perThread: v.optional(v.boolean()),
    unlisted: v.optional(v.boolean()),
  });
  const detailKey = v.pipe(v.string(), v.regex(/^[sute]/));
  const detail = v.object({
    key: detailKey,
    calls: sum,
    total: sum,
    critical: sum,
    errors: sum,
    waited: sum,
    requests: sum,
    bands,
  });
  const keptSpan = v.object({
    parent: v.number(),
    label: v.string(),
    service: v.string(),
    start: v.optional(finite),
    duration: amount,
    waited: v.optional(v.pipe(v.tuple([finite, finite]), v.readonly())),
    critical: amount,
    detail: v.optional(detailKey),
    error: v.optional(v.string()),
  });
  const keptTrace = v.object({
    id: v.optional(v.string()),
    spans: v.pipe(
      v.array(keptSpan),
      v.check(isTree, 'expected a root, and then spans that each come after their parent'),
      v.readonly(),
    ),
    omitted: whole,
  });
  const node = v.object({
    depth: whole,
    label: v.string(),
    rank: v.optional(whole),
    thread: v.optional(whole),
    call: v.optional(whole),
    flat: v.optional(v.boolean()),
    folded: v.optional(v.boolean()),
    errors: v.optional(whole),
    orphans: v.optional(whole),
    noEnd: v.optional(whole),
    services: v.pipe(v.array(v.string()), v.readonly()),
    threads: v.pipe(v.array(whole), v.readonly()),
    wall: v.optional(v.object(measure)),
    others: v.optional(v.array(v.object({ component: v.string(), ...measure }))),
    unfinished: v.optional(v.object(measure)),
    cpu: v.optional(cpuSchema(v)),
    latency: v.optional(
      v.object({
        calls: v.optional(whole),
        critical: sum,
        backgroundCalls: sum,
        afterRoot: sum,
        selfBefore: sum,
        selfAfter: sum,
        kinds: v.optional(whole),
        bands,
      }),
    ),
    details: v.optional(v.array(detail)),
    traces: v.optional(v.array(keptTrace)),
  });
  return v.object({
    sources: v.array(
      v.object({
        run: v.string(),
        rank: whole,
        start: finite,
        end: finite,
        threads: whole,
        folded: v.optional(whole),
        revision: v.optional(v.string()),
        nodeVersion: v.optional(v.string()),
        cpuModel: v.optional(v.string()),
        cpuCount: v.optional(whole),
      }),
    ),
    rules: v.object({ label: v.string(), selfTime: v.string(), rewrite: v.string(), by: v.optional(v.string()) }),
    components: v.pipe(v.array(component), v.nonEmpty()),
    counts: v.object({
      ...Object.fromEntries(COUNT_NAMES.map((name) => [name, wholeOrZero])),
      traceIds: v.optional(v.record(v.string(), v.pipe(v.string(), v.hexadecimal()))),
    }),
    byThread: flag,
    byRank: flag,
    maxNodes: v.nullable(whole),
    noSpan: v.optional(cpuSchema(v)),
    nodes: v.array(node),
  });
}

export type StoredProfile = Valibot.InferOutput<ReturnType<typeof profileSchema>>;

/** The longest duration that a span can have lies in band 128. */
const MAX_BAND = 128;

function isBands(items: unknown): boolean {
  if (!Array.isArray(items) || items.length % 2 !== 1 || !Number.isInteger(items[0])) return false;
  return items[0] + (items.length - 3) / 2 <= MAX_BAND && items.every((item) => Number.isFinite(item) && item >= 0);
}

function isTree<Span extends { parent: number }>(spans: Span[]): boolean {
  const isPlaced = ({ parent }: Span, i: number): boolean =>
    i === 0 ? parent === -1 : Number.isInteger(parent) && parent >= 0 && parent < i;
  return spans.length > 0 && spans.every(isPlaced);
}

function isSketch(pairs: unknown): boolean {
  if (!Array.isArray(pairs) || pairs.length % 2 !== 0) return false;
  return pairs.every((item, i) => Number.isInteger(item) && (i % 2 === 1 ? item > 0 : i === 0 || item > pairs[i - 2]));
}
