import { digest } from '#core/details';
import { liveProcessors } from '../live-processors.ts';

const MAX_VALUES = 64;
const MAX_LENGTH = 4096;

/** Undefined for what cannot be read quickly, or without running the application's code. */
function textOfValue(value: unknown): string | undefined {
  if (value instanceof Date) return `date ${Date.prototype.getTime.call(value)}`;
  if (typeof value === 'string') return value.length <= MAX_LENGTH ? `${value.length} ${value}` : undefined;
  if (value === null || (typeof value !== 'object' && typeof value !== 'function')) return String(value);
  const items =
    Array.isArray(value) && value.length <= MAX_VALUES
      ? value.map((item) => (Array.isArray(item) ? undefined : textOfValue(item)))
      : [undefined];
  return items.includes(undefined) ? undefined : `[${items}]`;
}

/**
 * The `requestHook` of pg's instrumentation. It lets a query that is run again with the same values be told from a loop.
 * The values go onto no span: only a digest is kept, until the trace has been settled.
 */
export function noteBoundValues(span: object, { query }: { query: { text?: unknown; values?: unknown } }): void {
  const { text, values } = query;
  if (typeof text !== 'string' || text.length > MAX_LENGTH || !Array.isArray(values) || values.length > MAX_VALUES)
    return;
  const texts = values.map(textOfValue);
  if (texts.includes(undefined)) return;
  const facts = { values: digest(texts.join(), digest(text)) };
  for (const { recorder } of liveProcessors) recorder.frameOf(span)?.addFacts(facts);
}
