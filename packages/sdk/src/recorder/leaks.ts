import { type CallNode, type CallTree, Measure, OTHER_LABEL, PLAIN_SITE, type Site, siteOf } from '#core';
import { DROPPED, FLAT, HIDDEN } from '#core/engine';
import { FOLD_DEPTH, type LiveSpan, TALLIED } from './live-span.ts';

/** The spans that were let go on one path, of which only the number and the sum of the starts are known. Plain data. */
export interface Tally {
  readonly path: readonly (readonly [label: string, site: Site])[];
  readonly service: string;
  readonly thread: number;
  readonly order: number;
  spans: number;
  clockSumMs: number;
}

const OTHER_SITE = siteOf(PLAIN_SITE, { folded: true });

/** From the root down. Undefined for a span that the rules leave out. */
function pathOf(span: LiveSpan): Tally['path'] | undefined {
  const path: [string, Site][] = [];
  for (let above: LiveSpan | undefined = span; above; above = above.parent) {
    if (above.flags & DROPPED || (above === span && span.flags & HIDDEN)) return undefined;
    if (above === span || !((above.flags & (HIDDEN | FLAT)) | (span.flags & FLAT)))
      path.push([above.label, above.site]);
  }
  return path.reverse().slice(0, FOLD_DEPTH);
}

/** The open spans that passed the limit, counted by path so that the spans themselves can be collected. */
export class Leaks {
  /** By the path as text. */
  readonly tallies = new Map<string, Tally>();
  private readonly maxPaths: number;

  constructor(maxPaths: number) {
    this.maxPaths = maxPaths;
  }

  add(spans: readonly LiveSpan[]): void {
    let last: LiveSpan | undefined;
    let key: string | undefined;
    for (const span of spans) {
      span.flags |= TALLIED;
      // Leaks come in floods, and a path costs its depth.
      if (!last || span.parent !== last.parent || span.label !== last.label || span.flags !== last.flags) {
        key = this.keyFor(span);
      }
      last = span;
      span.tally = key;
      this.count(span, 1);
    }
  }

  /** The span has ended after all. */
  remove(span: LiveSpan): void {
    this.count(span, -1);
  }

  /** Adds the spans to a tree as unfinished, each with the mean time of its path. */
  copyTo(tree: CallTree, nowMs: number): void {
    for (const { path, service, thread, order, spans, clockSumMs } of this.tallies.values()) {
      if (spans <= 0) continue;
      let node: CallNode = tree.root;
      for (const [label, site] of path) {
        node = tree.child(node, label, site);
        node.firstSeen = Math.min(node.firstSeen, order);
      }
      const mean = Math.max(0, Math.round((nowMs - clockSumMs / spans) * 1e6));
      const laps = { count: spans, sum: mean * spans, min: mean, max: mean, m2: 0 };
      const measure = new Measure();
      measure.total.merge(laps);
      measure.self.merge(laps);
      node.unfinished ??= new Measure();
      node.unfinished.merge(measure);
      node.addService(service);
      node.addThread(thread);
    }
  }

  private keyFor(span: LiveSpan): string | undefined {
    let path = pathOf(span);
    if (!path) return undefined;
    let key = JSON.stringify(path.map(([label, { call, flat }]) => (call || flat ? [label, call] : label)));
    if (!this.tallies.has(key) && this.tallies.size >= this.maxPaths) {
      path = [[OTHER_LABEL, siteOf(OTHER_SITE, { thread: span.site.thread })]];
      key = '';
    }
    const { service, thread, order } = span;
    if (!this.tallies.has(key)) this.tallies.set(key, { path, service, thread, order, spans: 0, clockSumMs: 0 });
    return key;
  }

  private count(span: LiveSpan, change: 1 | -1): void {
    const tally = span.tally === undefined ? undefined : this.tallies.get(span.tally);
    if (!tally) return;
    tally.spans += change;
    tally.clockSumMs += change * span.clockMs;
  }
}
