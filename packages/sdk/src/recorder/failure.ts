import { textOf } from '#core';
import { ERROR_STATUS, type SpanLike } from '../otel.ts';

interface WithEvents {
  readonly events?: readonly { readonly name: string; readonly attributes?: SpanLike['attributes'] }[];
}

/** Undefined for a span that did not fail. Otherwise the type of the last exception that it recorded, or empty. */
export function exceptionTypeOf(span: SpanLike & WithEvents): string | undefined {
  return span.status.code === ERROR_STATUS ? lastExceptionOf(span) : undefined;
}

function lastExceptionOf({ events }: WithEvents): string {
  return textOf(events?.findLast(({ name }) => name === 'exception')?.attributes?.['exception.type']);
}
