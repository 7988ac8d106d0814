import type { CallNode } from '../../call-node.ts';
import { framesOf, type SourceFrame } from '../../details/source.ts';
import type { Detail } from '../../details/table.ts';
import type { KeptTrace } from '../../kept-traces.ts';
import { groupBy, maxBy, sumOf } from '../../lists.ts';
import { formatCount } from '../../quantity.ts';
import { errorDetailsOf, isAtOrBelow, isEntry, isOperation } from '../nodes.ts';
import type { Draft, Rule } from '../rule.ts';
import { framesIn, sourceRowsFor } from '../sources.ts';
import type { Unit } from '../unit.ts';
import { listed, nameOfSpan, shortened } from '../wording.ts';

const LEAST_SHARE = 0.01;
const LEAST_FAILURES = 2;
/** A lone span that serves no request, such as a tool's attempt to connect, fails a few times in many healthy programs. */
const LEAST_LONE_FAILURES = 10;
const NAMED_CAUSES = 3;

/** A GraphQL server catches what these spans throw, and answers with status 200. */
const isOfGraphQl = (node: CallNode): boolean => isOperation(node) || node.label.startsWith('graphql.');

interface Cause {
  readonly node: CallNode;
  readonly detail: Detail;
  readonly count: number;
}

interface Errors extends Draft {
  readonly failures: number;
  /** The most frequent first. */
  readonly causes: readonly Cause[];
  /** The requests themselves count as having succeeded, and `failures` are errors within them. */
  readonly areHidden: boolean;
}

/** The SDK records an error's code in place of its name, and these are the codes of a `fetch` that was given up. */
const FETCH_CODES: Readonly<Record<string, string>> = { 20: 'AbortError', 23: 'TimeoutError' };

export function nameOfError({ details }: CallNode, kind: string): string {
  if (/^[1-5]\d\d$/.test(kind)) return `status ${kind}`;
  if (kind === '(unknown)') return 'an error of no known kind';
  if (!/^\d\d?$/.test(kind)) return shortened(kind);
  const name = details?.list().some((detail) => detail.kind === 'target') ? FETCH_CODES[kind] : undefined;
  return name ?? `code ${kind}`;
}

function causesIn({ nodes }: Unit, countOf: (detail: Detail, node: CallNode) => number): Cause[] {
  return nodes
    .flatMap((node) => errorDetailsOf(node).map((detail) => ({ node, detail, count: countOf(detail, node) })))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

/** A path's spans may start at many lines. Those are counted with their errors, but only a kept span has its error's kind. */
function sourcesOfError(node: CallNode, { value }: Detail, trace: KeptTrace | undefined): SourceFrame[] | undefined {
  const kept = trace?.spans.find(({ label, error }) => label === node.label && error === value)?.source;
  if (kept) return framesOf(kept);
  const errorsAt = (rows: readonly Detail[]): number => sumOf(rows, ({ errors }) => errors);
  const failing = sourceRowsFor([{ node }]).filter((rows) => errorsAt(rows) > 0);
  return failing.length > 1 && errorDetailsOf(node).length > 1 ? undefined : framesIn(maxBy(failing, errorsAt));
}

function draftOf(unit: Unit, causes: Cause[], areHidden: boolean): Errors[] {
  const { root, requests, total } = unit;
  const failures = areHidden ? sumOf(causes, ({ count }) => count) : root.errors;
  const least = isEntry(root) || root.children ? LEAST_FAILURES : LEAST_LONE_FAILURES;
  if (failures < Math.max(least, LEAST_SHARE * requests)) return [];
  // Where no cause is recorded, as without details, the failed requests are taken to last as long as the others.
  const known = areHidden ? [] : causes;
  const unexplained = Math.max(0, Math.min(failures, requests) - sumOf(known, ({ detail }) => detail.requests));
  const cost = sumOf(known, ({ detail }) => detail.waited) + (unexplained * total) / requests;
  // However fast it failed, each must be made again.
  const worth = cost + (Math.min(failures, requests) * total) / requests;
  const { node = root, detail } = causes[0] ?? {};
  const trace = areHidden
    ? unit.examples.find(({ steps }) => steps.some(({ span }) => span.error))?.trace
    : root.kept?.failed;
  const [name, sources] = [areHidden ? 'hidden' : '', detail && sourcesOfError(node, detail, trace)];
  return [
    {
      node,
      key: detail?.key,
      name,
      sources,
      cost,
      worth,
      failures,
      causes,
      areHidden,
      view: 'trace',
      trace: trace?.id,
    },
  ];
}

/** Requests fail. Each is counted once, under the error that is taken to have caused it. */
export const errors: Rule<Errors> = {
  title: 'Errors',
  find(unit) {
    const { root, route, nodes } = unit;
    const caught = nodes.filter((node) => node.errors > 0 && isOfGraphQl(node));
    const hidden = causesIn(unit, ({ calls, requests }, node) =>
      caught.some((above) => isAtOrBelow(node, above)) ? calls - requests : 0,
    );
    // Only a root's failures are traced to their causes, so a job's are taken to be all the errors within it.
    const causes = causesIn(unit, ({ calls, requests }) => (root.level > 1 ? Math.min(calls, root.errors) : requests));
    return [...(root === route ? draftOf(unit, causes, false) : []), ...draftOf(unit, hidden, true)];
  },
  tell({ failures, causes, areHidden }, unit) {
    const placeOf = (node: CallNode): string => (node === unit.route ? 'the root' : nameOfSpan(unit, node));
    const alike = groupBy(causes, ({ node, detail }) => `${placeOf(node)}${detail.key}`);
    const named = alike
      .slice(0, NAMED_CAUSES)
      .map((same) => ({ ...same[0], count: sumOf(same, ({ count }) => count) }));
    const parts = named.map(({ node, detail, count }, i) => {
      const place = node === named[i + 1]?.node ? '' : ` in ${placeOf(node)}`;
      return `${formatCount(count)} with ${nameOfError(node, detail.value)}${place}`;
    });
    const rest = failures - sumOf(named, ({ count }) => count);
    if (rest > 0 && parts.length > 0) parts.push(`${formatCount(rest)} in other ways`);
    const [failed, all] = [formatCount(failures), formatCount(unit.requests)];
    const extent = areHidden
      ? `has ${failed} errors in ${all} requests that its status does not show`
      : `fails in ${failed} of ${all} requests`;
    return {
      claim: `${extent}${parts.length > 0 ? `: ${listed(parts, parts.length)}` : ''}.`,
      terms: [
        [areHidden ? 'Errors' : 'Failed', `${failed} of ${all} requests`],
        ...named.map(({ node, detail, count }) => [nameOfError(node, detail.value), formatCount(count)] as const),
      ],
      advice: 'Start with the span where the error began. Those above it only passed it on.',
    };
  },
};
