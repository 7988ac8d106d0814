// What a request can be told by before it has ended.
import { groupBy, maxBy, type OpenRequests } from '#core';
import { CONSUMER, DROPPED, HIDDEN, OPEN, SERVER } from '#core/engine';
import type { SpanInternals } from '../otel.ts';
import type { LiveSpan, LiveTrace } from './live-span.ts';

/** A request that has been open for less is simply in flight. */
const LONG_MS = 2000;
const MAX_GROUPS = 20;
const ROUTE = 'http.route';

const isEntry = ({ source }: LiveSpan): boolean => source?.kind === SERVER || source?.kind === CONSUMER;

/** The spans from the span's request down to it. Empty if it is in no request that is open. */
function wayTo(span: LiveSpan): LiveSpan[] {
  const way: LiveSpan[] = [];
  for (let at: LiveSpan | undefined = span; at; at = at.parent) {
    way.push(at);
    if (isEntry(at)) return way.reverse();
  }
  return [];
}

/**
 * An open span as it will be at its end. The http instrumentation puts the route into a server span's name only then,
 * but the framework's spans have it sooner.
 */
export function withRoute(span: LiveSpan, source: SpanInternals): SpanInternals {
  const { name, kind, attributes } = source;
  if (kind !== SERVER || name !== (attributes['http.request.method'] ?? attributes['http.method'])) return source;
  const routed = span.trace.spans.findLast((each) => each.source?.attributes[ROUTE] && wayTo(each)[0] === span);
  const route = routed?.source?.attributes[ROUTE];
  if (typeof route !== 'string') return source;
  const named = { name: { value: `${name} ${route}` }, attributes: { value: { ...attributes, [ROUTE]: route } } };
  return Object.create(source, named);
}

/** The requests that have long been open, by the innermost span that is. `refresh` brings a span's label and facts up to date. */
export function openRequestsOf(
  traces: readonly LiveTrace[],
  nowMs: number,
  refresh: (span: LiveSpan) => void,
): OpenRequests[] {
  const all = traces.flatMap(({ spans }) => {
    if (!spans.some((span) => isEntry(span) && span.clockMs <= nowMs - LONG_MS)) return [];
    const open = spans.filter(({ flags, source }) => flags & OPEN && source);
    for (const span of open) refresh(span);
    const ways = open.map(wayTo).filter((way) => way.length > 0 && !way.some(({ flags }) => flags & DROPPED));
    return groupBy(ways, ([request]) => request).flatMap((same) => {
      const way = maxBy(same, ({ length }) => length) as LiveSpan[];
      const path = way.flatMap(({ flags, label }) => (flags & HIDDEN ? [] : label));
      const ageMs = nowMs - way[0].clockMs;
      if (ageMs < LONG_MS || way[0].facts?.isStream || path.length === 0) return [];
      const { detail } = way[way.length - 1].facts ?? {};
      const source = way.findLast(({ facts }) => facts?.source)?.facts?.source;
      return { path, detail, source, requests: 1, longest: Math.round(1e6 * ageMs) };
    });
  });
  all.sort((a, b) => b.longest - a.longest);
  return groupBy(all, ({ path, detail }) => JSON.stringify([path, detail]))
    .slice(0, MAX_GROUPS)
    .map((same) => ({ ...same[0], source: same.find(({ source }) => source)?.source, requests: same.length }));
}
