/** With the setting `by`: the attribute that splits a root, and this part's value of it. */
export interface Segment {
  readonly attribute: string;
  readonly value: string;
}

/** What sets a node apart from a sibling with the same name. */
export interface Site {
  /** 0 where ranks are merged. */
  readonly rank: number;
  /** 0 where threads are merged. */
  readonly thread: number;
  /** Timeline scope: the number of the call among its thread's, from 1. Otherwise 0. */
  readonly call: number;
  /** Flat scope: the node sits at the top level wherever its spans ran. */
  readonly flat: boolean;
  /** The node is an `(other)`, holding spans that passed a cap. */
  readonly folded: boolean;
  readonly by: Segment | undefined;
}

export const PLAIN_SITE: Site = { rank: 0, thread: 0, call: 0, flat: false, folded: false, by: undefined };

/** By value, for a site made by another copy of this module. */
export function isPlain({ rank, thread, call, flat, folded, by }: Site): boolean {
  return !(rank || thread || call || flat || folded || by);
}

/** Returns `PLAIN_SITE` itself where it applies, since lookups take their fast path by identity. */
export function siteOf(base: Site, changes: Partial<Site>): Site {
  const { rank = base.rank, thread = base.thread, call = base.call, flat = base.flat, folded = base.folded } = changes;
  const site = { rank, thread, call, flat, folded, by: 'by' in changes ? changes.by : base.by };
  return isPlain(site) ? PLAIN_SITE : site;
}
