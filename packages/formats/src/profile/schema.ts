import type * as Valibot from 'valibot';
import { COUNT_NAMES } from '#core';

/** Format 1 of profile.json, as docs/profile-format.md describes it. Unknown keys are ignored at every level. */
export function profileSchema(v: typeof Valibot) {
  const finite = v.pipe(v.number(), v.finite());
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const wholeOrZero = v.optional(whole, 0);
  const flag = v.optional(v.boolean(), false);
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
  const node = v.object({
    depth: whole,
    label: v.string(),
    rank: wholeOrZero,
    thread: wholeOrZero,
    call: wholeOrZero,
    flat: flag,
    folded: flag,
    errors: wholeOrZero,
    orphans: wholeOrZero,
    services: v.array(v.string()),
    threads: v.array(whole),
    wall: v.optional(v.object(measure)),
    others: v.optional(v.array(v.object({ component: v.string(), ...measure }))),
    unfinished: v.optional(v.object(measure)),
  });
  return v.object({
    sources: v.array(v.object({ run: v.string(), rank: whole, start: finite, end: finite, threads: whole })),
    rules: v.object({ label: v.string(), selfTime: v.string(), rewrite: v.string() }),
    components: v.pipe(v.array(component), v.nonEmpty()),
    counts: v.object(Object.fromEntries(COUNT_NAMES.map((name) => [name, wholeOrZero]))),
    byThread: flag,
    byRank: flag,
    maxNodes: v.nullable(whole),
    nodes: v.array(node),
  });
}

export type StoredProfile = Valibot.InferOutput<ReturnType<typeof profileSchema>>;

function isSketch(pairs: unknown): boolean {
  if (!Array.isArray(pairs) || pairs.length % 2 !== 0) return false;
  return pairs.every((item, i) => Number.isInteger(item) && (i % 2 === 1 ? item > 0 : i === 0 || item > pairs[i - 2]));
}
