// The phrases that the sentences of all kinds of finding share.

import type { CallNode } from '../call-node.ts';
import { type DetailKey, valueOfKey } from '../details/key.ts';
import { kindOfKey } from '../details/kinds.ts';
import { placeOf, type SourceFrame } from '../details/source.ts';
import { methodOf, withoutIndexes } from '../label.ts';
import { formatCount, formatDuration } from '../quantity.ts';
import { type Subject, saysWhat } from './calls.ts';
import type { Term } from './finding.ts';
import { isJob, isOperation, requestOf } from './nodes.ts';
import type { Draft } from './rule.ts';
import { sourcesFor } from './sources.ts';
import type { Unit } from './unit.ts';

const MAX_NAME_LENGTH = 70;
const MAX_LISTED = 3;
/** A problem of fewer of the requests is told by their number, and not by a mean over all. */
const NEARLY_ALL = 0.9;
/** A gain under this share of the latency gets no figure. */
const LITTLE = 0.05;

/** `20`, `5.5`. */
export const times = (count: number): string => (count >= 10 ? formatCount(count) : String(Number(count.toFixed(1))));

/** `once`, `twice`, `5.5 times`. */
export const frequency = (count: number): string =>
  ({ 1: 'once', 2: 'twice' })[times(count)] ?? `${times(count)} times`;

/** `a`, `a and b`, `a, b and c`, `a, b, c and 2 more`. */
export function listed(all: readonly string[], most = MAX_LISTED): string {
  const items = all.length > most ? [...all.slice(0, most), `${all.length - most} more`] : all;
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function shortened(text: string): string {
  if (text.length <= MAX_NAME_LENGTH) return text;
  const start = text.slice(0, MAX_NAME_LENGTH - 1).toWellFormed();
  return `${start.trimEnd()}…`;
}

/** `GET /books`, `POST /graphql (query Feed)`, `The job “loans process” of GET /books`. */
export function nameOfUnit({ root }: Pick<Unit, 'root'>): string {
  const [own, request] = [root, requestOf(root)].map(({ name }) => shortened(name));
  return isOperation(root) ? `${request} (${own})` : isJob(root) ? `The job “${own}” of ${request}` : own;
}

/** The span's label, with its service where that is not the root's. */
export function nameOfSpan({ root }: Unit, { label, services }: CallNode): string {
  const isElsewhere = services.length === 1 && services[0] !== '' && !root.services.includes(services[0]);
  return `“${shortened(withoutIndexes(label))}”${isElsewhere ? ` in ${shortened(services[0])}` : ''}`;
}

/** The table and the filter of a long query say more about it than its columns do. */
export function shortStatement(text: string): string {
  if (text.length <= MAX_NAME_LENGTH) return text;
  const short = text.replace(/^(select) .*? (from) /is, '$1 … $2 ').replace(/^(insert into \S+) \(.*?\)/i, '$1 (…)');
  return shortened(short.length > MAX_NAME_LENGTH ? short.replace(/["`]\w+["`]\.(?=["`])/g, '') : short);
}

/** The statement, or the method and the target. Where those say less than the label, the label. */
export function quotedCall(label: string, key: DetailKey | undefined): string {
  if (!saysWhat(key)) return `“${shortened(label)}”`;
  const value = valueOfKey(key);
  if (kindOfKey(key) === 'statement') return `“${shortStatement(value)}”`;
  return `“${[methodOf({ label }), shortened(value)].filter(Boolean).join(' ')}”`;
}

/** The same within a unit. A bare command comes with its label. */
export function nameOfCall(unit: Unit, { node, key }: Subject): string {
  if (!saysWhat(key)) return nameOfSpan(unit, node);
  const value = valueOfKey(key);
  const isBare =
    kindOfKey(key) === 'statement' &&
    !value.includes(' ') &&
    !node.label.toLowerCase().split(/\W/).includes(value.toLowerCase());
  return `${quotedCall(node.label, key)}${isBare ? ` (${shortened(node.label)})` : ''}`;
}

/** The same, with its line if that is known. */
export function nameWithPlace(unit: Unit, subject: Subject): string {
  const [frame] = sourcesFor(subject) ?? [];
  return nameOfCall(unit, subject) + (frame ? ` (${placeOf(frame)})` : '');
}

/** `at repos/reviews.js:14 (forProduct), called from routes/catalog.js:22`. */
export function placeText([first, ...callers]: readonly SourceFrame[], preposition = 'at'): string {
  if (!first) return '';
  const from = callers.length > 0 ? `, called from ${callers.map(placeOf).join(', from ')}` : '';
  return `${preposition} ${placeOf(first)}${first.function ? ` (${shortened(first.function)})` : ''}${from}`;
}

/** `120 ms of its 125 ms`, for a sum over all of the unit's requests. */
export function partOf({ total, requests }: Unit, ns: number): string {
  return `${formatDuration(Math.min(ns, total) / requests)} of its ${formatDuration(total / requests)}`;
}

const partly = ({ concerned }: Draft, unit: Unit): Draft['concerned'] =>
  concerned && concerned.requests < NEARLY_ALL * unit.requests ? concerned : undefined;

/** `per request` or `in 6 of 27 requests`, and the time that goes with that. */
export function extentOf(draft: Draft, unit: Unit, ns: number): { where: string; time: string } {
  const some = partly(draft, unit);
  const noun = isJob(unit.route) ? 'run' : 'request';
  if (!some) return { where: `per ${noun}`, time: partOf(unit, ns) };
  const where = `in ${times(some.requests)} of ${times(unit.requests)} ${noun}s`;
  return { where, time: `${formatDuration(ns / some.requests)} in each of those` };
}

/** A prediction deserves two digits. */
export const roughly = (ns: number): string =>
  formatDuration(Number(ns.toPrecision(2)))
    .replace(/(\.\d*?)0+ /, '$1 ')
    .replace('. ', ' ');

/** `would take it from 28.8 ms to about 5 ms.` */
export function wouldTake(draft: Draft, unit: Unit, proviso = ''): string {
  const { gain = 0 } = draft;
  const some = partly(draft, unit);
  if (gain < LITTLE * (some ?? unit).total) return 'would spare the calls, and save little of its latency.';
  const [before, after] = [unit.total / unit.requests, (unit.total - gain) / unit.requests];
  const change = `from ${formatDuration(before)} to about ${roughly(after)}${proviso}.`;
  return some
    ? `would save about ${roughly(gain / some.requests)} in each, and take the mean ${change}`
    : `would take it ${change}`;
}

export const meanTerm = ({ total, requests }: Unit): Term => ['Mean latency', formatDuration(total / requests)];

/** The numbers of `extentOf`. */
export function extentTerms(draft: Draft, unit: Unit, name: string, ns = draft.cost): Term[] {
  const some = partly(draft, unit);
  const each = some ? ns / some.requests : Math.min(ns, unit.total) / unit.requests;
  return [
    meanTerm(unit),
    ...(some ? [['Requests that have it', `${times(some.requests)} of ${formatCount(unit.requests)}`] as const] : []),
    [`${name}, ${some ? 'in each of those' : 'per request'}`, formatDuration(each)],
    ...(draft.count === undefined ? [] : [['Calls each time', times(draft.count)] as const]),
  ];
}

/** The numbers of `wouldTake`. */
export function fixTerms(draft: Draft, unit: Unit): Term[] {
  const { gain = 0 } = draft;
  const some = partly(draft, unit);
  if (gain < LITTLE * (some ?? unit).total) return [];
  const mean: Term = ['Mean after the fix', `about ${roughly((unit.total - gain) / unit.requests)}`];
  return some ? [['Saved in each', `about ${roughly(gain / some.requests)}`], mean] : [mean];
}
