// The words for findings that a change has fixed or brought, in a comparison and at the end of a run.
import { formatDuration, formatPercent } from '#core';
import { type FindingChange, type RouteState, routeNameOf, type Sighting } from '#core/changes';
import { shortStatement } from '#core/findings';

export const quoted = (detail: string): string => `“${shortStatement(detail)}”`;

/** `repeated calls (“select * from reviews where id = ?”)`, `wait (pool)`. */
export function nameOfFinding({ title, detail, path, reason }: Sighting): string {
  const subject = detail ?? (reason === undefined && path.length > 1 ? path[path.length - 1] : undefined);
  const about = [reason, subject && quoted(subject)].filter(Boolean).join(', ');
  return title.toLowerCase() + (about && ` (${about})`);
}

const failedShare = (route: RouteState | undefined): string =>
  formatPercent(route ? route.failures / route.requests : 0);

/** `GET /catalog went from 28.8 ms to 5.40 ms`. */
export function courseOf({ finding, base, head }: FindingChange<Sighting>): string {
  const route = routeNameOf(finding);
  if (finding.kind === 'errors')
    return `${route} went from failing in ${failedShare(base)} of requests to ${failedShare(head)}`;
  if (head?.latency === undefined) return `No request of ${route} succeeded`;
  const now = formatDuration(head.latency);
  return base?.latency === undefined
    ? `${route} takes ${now}`
    : `${route} went from ${formatDuration(base.latency)} to ${now}`;
}

/** By how much the route's mean fell. Undefined unless both sides have it. */
export function measuredGainOf({ base, head }: FindingChange<Sighting>): number | undefined {
  return base?.latency === undefined || head?.latency === undefined ? undefined : base.latency - head.latency;
}

export function fixText(change: FindingChange<Sighting>): string {
  const { finding } = change;
  const measured = measuredGainOf(change);
  const isComparable = finding.gain !== undefined && measured !== undefined;
  const gains = isComparable
    ? `: a gain of ${formatDuration(measured)}, where ${formatDuration(finding.gain)} was predicted`
    : '';
  return `Fixed: ${nameOfFinding(finding)}. ${courseOf(change)}${gains}.`;
}
