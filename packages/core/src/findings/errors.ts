import type { CallNode } from '../call-node.ts';
import { sumOf } from '../lists.ts';
import { formatCount } from '../quantity.ts';
import type { Draft } from './finding.ts';
import { isEntry, type Route } from './route.ts';
import { listed, nameOfSpan, shortened } from './wording.ts';

const LEAST_SHARE = 0.01;
const LEAST_FAILURES = 2;
/** A lone span that serves no request, such as a tool's attempt to connect, fails a few times in many healthy programs. */
const LEAST_LONE_FAILURES = 10;
const NAMED_CAUSES = 3;

/** The SDK records an error's code in place of its name, and these are the codes of a `fetch` that was given up. */
const FETCH_CODES: Readonly<Record<string, string>> = { 20: 'AbortError', 23: 'TimeoutError' };

function nameOfError({ details }: CallNode, kind: string): string {
  if (/^[1-5]\d\d$/.test(kind)) return `status ${kind}`;
  if (!/^\d\d?$/.test(kind)) return shortened(kind);
  const name = details?.list().some((detail) => detail.kind === 'target') ? FETCH_CODES[kind] : undefined;
  return name ?? `code ${kind}`;
}

/** Requests fail. Each is counted once, under the error that is taken to have caused it. */
export function errors(route: Route): Draft[] {
  const { root, requests, total } = route;
  const least = isEntry(root) || root.children ? LEAST_FAILURES : LEAST_LONE_FAILURES;
  if (root.errors < Math.max(least, LEAST_SHARE * requests)) return [];
  const causes = route.nodes
    .flatMap((node) => (node.details?.list() ?? []).map((detail) => ({ node, detail })))
    .filter(({ detail }) => detail.kind === 'error' && detail.requests > 0)
    .sort((a, b) => b.detail.requests - a.detail.requests);
  const named = causes.slice(0, NAMED_CAUSES);
  const parts = named.map(({ node, detail }, i) => {
    const place = node === named[i + 1]?.node ? '' : ` in ${node === root ? 'the root' : nameOfSpan(route, node)}`;
    return `${formatCount(detail.requests)} with ${nameOfError(node, detail.value)}${place}`;
  });
  const rest = root.errors - sumOf(named, ({ detail }) => detail.requests);
  if (rest > 0 && parts.length > 0) parts.push(`${formatCount(rest)} in other ways`);
  // Where no cause is recorded, as without details, the failed requests are taken to last as long as the others.
  const unexplained = root.errors - sumOf(causes, ({ detail }) => detail.requests);
  const cost = sumOf(causes, ({ detail }) => detail.waited) + (Math.max(0, unexplained) * total) / requests;
  return [
    {
      kind: 'errors',
      node: causes[0]?.node ?? root,
      detail: causes[0]?.detail.value,
      cost,
      // However fast it failed, each must be made again.
      gain: cost + (root.errors * total) / requests,
      claim: `fails in ${formatCount(root.errors)} of ${formatCount(requests)} requests${parts.length > 0 ? `: ${listed(parts)}` : ''}.`,
      advice: 'Start with the span where the error began. Those above it only passed it on.',
      view: 'trace',
      trace: root.kept?.failed?.id,
    },
  ];
}
