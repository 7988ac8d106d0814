import type { CallNode } from '../call-node.ts';
import { maxBy } from '../lists.ts';
import type { CallProfile } from '../profile.ts';
import { formatPercent, plural } from '../quantity.ts';
import { childrenOf, FEW_REQUESTS, isEntry, latencyOf } from './nodes.ts';
import type { Unit } from './unit.ts';
import { nameOfSpan, partOf, shortened } from './wording.ts';

/** A route that takes less needs no explaining. */
const SLOW_NS = 25e6;

/** A slow route of which the spans say nothing, and for which there are no samples either. */
const isOpaque = ({ root, nodes, outgoing, requests, total, staysOpen }: Unit): boolean =>
  !staysOpen &&
  isEntry(root) &&
  requests >= FEW_REQUESTS &&
  total >= SLOW_NS * requests &&
  outgoing.size === 0 &&
  !nodes.some(({ cpu }) => cpu?.size);

function opaqueSentence(routes: readonly Unit[]): string | undefined {
  const slowest = maxBy(routes, ({ total }) => total);
  if (!slowest) return undefined;
  const node = maxBy(slowest.nodes, (each) => latencyOf(each).critical) as CallNode;
  const place = node === slowest.root ? 'no span' : nameOfSpan(slowest, node);
  const others = routes.length > 1 ? ` The same holds for ${plural(routes.length - 1, 'other route')}.` : '';
  return `${shortened(slowest.root.label)} spends ${partOf(slowest, latencyOf(node).critical)} in ${place}, with no statement or URL to say why. Add spans there, or record with --cpu.${others}`;
}

/** From this share of the time of all calls, a busy event loop is the first thing to know about them. */
const NOTABLY_CROWDED = 1 / 3;

function crowdedSentence(share: number): string | undefined {
  return share >= NOTABLY_CROWDED
    ? `The event loop was so busy that ${formatPercent(share)} of the calls' time may be its own, and not their servers'. Try a lighter load, or record with --cpu.`
    : undefined;
}

const isRequest = (root: CallNode): boolean => isEntry(root) || root.children !== undefined;

/** Sentences on what could not be explained. `unexplained` are the notable routes that have no finding. */
export function limitsOf(
  { tree }: CallProfile,
  unknownRoots: number,
  unexplained: readonly Unit[],
  crowdedShare: number,
  isGoing = false,
): string[] {
  const roots = childrenOf(tree.root);
  const open = isGoing ? 0 : roots.filter((root) => root.laps === 0 && root.children).length;
  const hasFlat = roots.some(({ site }) => site.flat);
  return [
    unknownRoots > 0 &&
      `${plural(unknownRoots, 'root')} cannot be explained, since timemory files and profiles of version 0.1 have no critical time. Record again, or give trace files.`,
    hasFlat && 'Spans in flat scope cannot be explained, since they have no callers.',
    open > 0 &&
      `${plural(open, 'root')} cannot be explained, since no call of ${open === 1 ? 'it' : 'them'} has ended.`,
    roots.length > 0 &&
      unknownRoots === 0 &&
      !hasFlat &&
      !roots.some(isRequest) &&
      'No span serves a request or has another inside it. Use the program while it is recorded, and check that it is instrumented.',
    opaqueSentence(unexplained.filter(isOpaque)),
    crowdedSentence(crowdedShare),
  ].filter((limit) => typeof limit === 'string');
}
