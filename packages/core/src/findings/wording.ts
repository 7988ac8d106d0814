import type { CallNode } from '../call-node.ts';
import { formatDuration } from '../quantity.ts';
import type { Call, Route } from './route.ts';

const MAX_NAME_LENGTH = 70;
const METHOD = /^(?:HTTP )?(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|QUERY)\b/i;

/** `66%`, or `0.4%` where that would be 0. */
export function percent(share: number): string {
  return `${share < 0.0095 ? (100 * share).toPrecision(1) : Math.round(100 * share)}%`;
}

/** `20`, `5.5`. */
export const times = (count: number): string => String(count >= 10 ? Math.round(count) : Number(count.toFixed(1)));

/** `once`, `twice`, `5.5 times`. */
export const frequency = (count: number): string =>
  ({ 1: 'once', 2: 'twice' })[times(count)] ?? `${times(count)} times`;

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function shortened(text: string): string {
  return text.length > MAX_NAME_LENGTH
    ? `${text
        .slice(0, MAX_NAME_LENGTH - 1)
        .toWellFormed()
        .trimEnd()}…`
    : text;
}

/** The span's label, with its service where that is not the root's. */
export function nameOfSpan({ root }: Route, { label, services }: CallNode): string {
  const isElsewhere = services.length === 1 && services[0] !== '' && !root.services.includes(services[0]);
  return `“${shortened(label)}”${isElsewhere ? ` in ${shortened(services[0])}` : ''}`;
}

/** The statement, or the method and the target. Where those say less than the label, the label. */
export function nameOfCall(route: Route, { node, detail }: Pick<Call, 'node' | 'detail'>): string {
  if (!detail || (detail.kind === 'target' && !detail.value.includes('/'))) return nameOfSpan(route, node);
  const method = detail.kind === 'target' ? METHOD.exec(node.label)?.[1].toUpperCase() : undefined;
  // The columns of a long query say the least about it.
  const text =
    detail.value.length > MAX_NAME_LENGTH ? detail.value.replace(/^(select) .*? (from) /i, '$1 … $2 ') : detail.value;
  const isBare = detail.kind === 'statement' && !node.label.toLowerCase().split(/\W/).includes(text.toLowerCase());
  return `“${method ? `${method} ` : ''}${shortened(text)}”${isBare && !text.includes(' ') ? ` (${shortened(node.label)})` : ''}`;
}

/** `120 ms of its 125 ms`, for a sum over all of the route's requests. */
export function partOf({ total, requests }: Route, ns: number): string {
  return `${formatDuration(ns / requests)} of its ${formatDuration(total / requests)}`;
}
