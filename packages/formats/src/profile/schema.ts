import type * as Valibot from 'valibot';
import { COUNT_NAMES } from '#core';

/**
 * Format 1 of profile.json, as docs/profile-format.md describes it. Unknown keys are ignored at every level. The nodes
 * are checked by `restoreTree`.
 */
export function profileSchema(v: typeof Valibot) {
  const finite = v.pipe(v.number(), v.finite());
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const wholeOrZero = v.optional(whole, 0);
  const flag = v.optional(v.boolean(), false);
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
  const open = v.object({
    path: v.pipe(v.array(v.string()), v.nonEmpty()),
    detail: v.optional(v.string()),
    source: v.optional(v.string()),
    requests: whole,
    longest: finite,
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
        open: v.optional(v.array(open)),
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
    repeats: flag,
    maxNodes: v.nullable(whole),
    noSpan: v.optional(v.unknown()),
    nodes: v.unknown(),
  });
}

export type StoredProfile = Valibot.InferOutput<ReturnType<typeof profileSchema>>;
