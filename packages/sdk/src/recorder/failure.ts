import { textOf } from '#core';
import { thrownTypeOf } from '#core/details';
import { ERROR_STATUS, type SpanLike } from '../otel.ts';

interface WithEvents {
  readonly events?: readonly { readonly name: string; readonly attributes?: SpanLike['attributes'] }[];
}

/** Undefined for a span that did not fail. Otherwise what `thrownTypeOf` makes of it. */
export function exceptionTypeOf(span: SpanLike & WithEvents): string | undefined {
  return span.status.code === ERROR_STATUS ? thrownTypeOf(lastExceptionOf(span), span.status.message) : undefined;
}

function lastExceptionOf({ events }: WithEvents): string {
  const attributes = events?.findLast(({ name }) => name === 'exception')?.attributes;
  return thrownTypeOf(textOf(attributes?.['exception.type']), attributes?.['exception.message']);
}
