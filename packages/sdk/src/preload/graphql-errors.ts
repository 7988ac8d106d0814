import { failureOf } from '#core/details';
import { ERROR } from '#core/engine';
import { liveProcessors } from '../live-processors.ts';

interface Result {
  readonly errors?: readonly { readonly extensions?: { code?: unknown }; readonly originalError?: Error }[];
}

/**
 * The `responseHook` of GraphQL's instrumentation, which fails a span only for an error that is thrown. NestJS's filters
 * return theirs, and a missing value makes one too. The operation then counts as failed here, and its span stays as it is.
 */
export function noteGraphQlErrors(span: object, { errors }: Result): void {
  if (!errors?.length) return;
  const [{ extensions, originalError }] = errors;
  const type = typeof extensions?.code === 'string' ? extensions.code : (originalError?.name ?? 'GraphQLError');
  for (const { recorder } of liveProcessors) {
    const own = recorder.frameOf(span);
    if (!own || own.trace.spans.some(({ flags }) => flags & ERROR)) continue;
    own.flags |= ERROR;
    own.addFacts(failureOf({}, type));
  }
}
