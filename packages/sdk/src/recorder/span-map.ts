import type { LiveSpan } from './live-span.ts';

/**
 * A WeakMap by span that is kept in the span's trace. A minor collection takes the values of an old WeakMap to be alive,
 * and with them any spans that they point to. V8 then learns that spans live long, and each costs twice as much for good.
 */
export class SpanMap<T> {
  get(span: LiveSpan): T | undefined {
    return span.trace.maps?.get(this)?.get(span) as T | undefined;
  }

  set(span: LiveSpan, value: T): this {
    span.trace.maps ??= new Map();
    const { maps } = span.trace;
    maps.set(this, (maps.get(this) ?? new WeakMap()).set(span, value));
    return this;
  }
}
