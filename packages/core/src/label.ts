/** What a label function may read. A live span is passed as it is; one from a file is given this shape. */
export interface LabelledSpan {
  readonly name: string;
  /** As in the JavaScript API's `SpanKind`: 0 internal, 1 server, 2 client, 3 producer, 4 consumer. */
  readonly kind: number;
  readonly attributes: Readonly<Record<string, unknown>>;
  readonly resource: { readonly attributes: Readonly<Record<string, unknown>> };
}

export const MAX_LABEL_LENGTH = 1024;

/** Equal for labels that differ only by an index, as GraphQL's `orders.0.items` and `orders.1.items` do. An address stays. */
export const withoutIndexes = (label: string): string =>
  label.replace(/(?<=[.[])(?<!(?:^|[^\w.\]])[\d.]{1,12})\d+\b/g, '*');

/** JavaScript callers can name a span with a number, or with nothing. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : String(value ?? '');
}

export const textOrNothing = (value: unknown): string => (typeof value === 'string' ? value : '');

/** The SDK logs an error if `attributes` is read while its detectors are still at work. */
interface PendingResource {
  readonly asyncAttributesPending?: boolean;
  getRawAttributes?(): [string, unknown][];
}

export function serviceOf({ resource }: { readonly resource: LabelledSpan['resource'] & PendingResource }): string {
  const service = textOf(
    resource.asyncAttributesPending && resource.getRawAttributes
      ? resource.getRawAttributes().find(([key, value]) => key === 'service.name' && typeof value === 'string')?.[1]
      : resource.attributes['service.name'],
  );
  // The SDK's default ends in the path of the executable, which is part of the command line and may name the user.
  return service.startsWith('unknown_service:') ? 'unknown_service' : service;
}

/** Cuts a label that is over the limit. The caller counts it, in `cutLabels`, when the result differs. */
export function boundLabel(label: string): string {
  if (label.length <= MAX_LABEL_LENGTH) return label;
  return detached(`${label.slice(0, MAX_LABEL_LENGTH - 1).toWellFormed()}…`);
}

/** A copy to keep. In V8 a slice, such as a name cut from a query, keeps the whole of its source alive. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** A copy to keep as a key. V8 has one such copy of each text, which a literal shares, so a look-up compares no characters. */
export function interned(text: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0];
}

/** The HTTP method that a label names, if any. */
export const methodOf = ({ label }: { readonly label: string }): string | undefined =>
  /\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|QUERY)\b/.exec(label)?.[1];
