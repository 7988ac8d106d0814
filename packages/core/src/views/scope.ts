import type { CallNode } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import { NO_SPAN_LABEL } from '../functions/frame.ts';
import { InputError } from '../input-error.ts';
import { formatPath } from '../path.ts';
import { CallProfile } from '../profile.ts';
import { siteOf } from '../site.ts';

/** The part of a profile to look at. */
export interface Scope {
  readonly thread?: number;
  readonly rank?: number;
  /**
   * Only the paths through these labels, in order and with any spans between, and all below them. One that is no whole
   * label of the profile's is looked for in any part of a label, in any case.
   */
  readonly focus?: readonly string[];
  /** Keep threads, ranks or a timeline's calls apart, where the profile has them so. By default they are merged. */
  readonly byThread?: boolean;
  readonly byRank?: boolean;
  readonly byCall?: boolean;
}

/** The threads or ranks that the profile keeps apart, in rising order. */
export function placesOf(profile: CallProfile, place: 'thread' | 'rank'): number[] {
  if (!(place === 'thread' ? profile.byThread : profile.byRank)) return [];
  // A merge that is asked to keep threads apart cannot part what an input had merged.
  if (place === 'thread' && profile.tree.nodes.some(({ threads }) => threads.length > 1)) return [];
  return [...new Set(profile.tree.nodes.slice(1).map((node) => node.site[place]))].sort((a, b) => a - b);
}

function checkPlace(profile: CallProfile, place: 'thread' | 'rank', wanted: number | undefined): void {
  if (wanted === undefined) return;
  const held = placesOf(profile, place);
  if (held.includes(wanted)) return;
  if (held.length > 0) throw new InputError(`the profile has no ${place} ${wanted}; it has ${held.join(', ')}`);
  const variable = `TIMEMORY_COLLAPSE_${place === 'thread' ? 'THREADS' : 'PROCESSES'}`;
  throw new InputError(`the profile has its ${place}s merged; record with ${variable}=OFF to keep them apart`);
}

function focusTest({ nodes }: CallTree, focus: readonly string[]): (node: CallNode) => boolean {
  const tests = focus.map((part): ((label: string) => boolean) => {
    if (nodes.some(({ label, parent }) => parent && label === part)) return (label) => label === part;
    const lower = part.toLowerCase();
    return (label) => label.toLowerCase().includes(lower);
  });
  // For each node, how many of the parts its path has met.
  const met = new Int32Array(nodes.length);
  for (const { parent, index, label } of nodes) {
    if (parent) met[index] = met[parent.index] + (tests[met[parent.index]]?.(label) ? 1 : 0);
  }
  if (!met.includes(focus.length)) {
    throw new InputError(`no path matches "${formatPath(focus)}"; give a part of a label, or parts joined by " > "`);
  }
  return (node) => met[node.index] === focus.length;
}

/**
 * The chosen spans alone, or the profile itself where that is all of it. Their ancestors stay, without laps.
 * Throws an InputError when a filter matches nothing.
 */
export function scopeProfile(profile: CallProfile, scope: Scope): CallProfile {
  const { thread, rank, focus, byCall = false } = scope;
  checkPlace(profile, 'thread', thread);
  checkPlace(profile, 'rank', rank);
  const byThread = scope.byThread === true && placesOf(profile, 'thread').length > 0;
  const byRank = profile.byRank && (scope.byRank ?? false);
  const filtered = (thread ?? rank ?? focus) !== undefined;
  const sameLayout = byThread === profile.byThread && byRank === profile.byRank;
  if (!filtered && sameLayout && (byCall || profile.tree.nodes.every(({ site }) => site.call === 0))) return profile;

  // The time in no span has no node, and is asked for by the name that reports give it.
  const isNoSpan = focus?.join() === NO_SPAN_LABEL && profile.tree.root.cpu !== undefined;
  const inFocus = isNoSpan ? () => false : focus && focusTest(profile.tree, focus);
  const isChosen = (node: CallNode): boolean =>
    (thread ?? node.site.thread) === node.site.thread &&
    (rank ?? node.site.rank) === node.site.rank &&
    (inFocus?.(node) ?? true);
  const { nodes } = profile.tree;
  const needed = new Set<CallNode | undefined>();
  for (const node of nodes.toReversed()) if (needed.has(node) || isChosen(node)) needed.add(node).add(node.parent);

  const tree = new CallTree();
  tree.addAll(!filtered || isNoSpan ? nodes : nodes.slice(1), (node, parent) => {
    if (!needed.has(node)) return undefined;
    const { site, name, services } = node;
    const call = byCall ? site.call : 0;
    const place = { thread: byThread || call ? site.thread : 0, rank: byRank || call ? site.rank : 0, call };
    // The ancestors of a focus give up their figures, but still say where they ran.
    return tree.addFigures(tree.child(parent, name, siteOf(site, place)), isChosen(node) ? node : { services });
  });
  if (filtered && !isNoSpan && tree.nodes.length === 1)
    throw new InputError('no path passes all the filters; leave one out');
  tree.maxNodes = profile.tree.maxNodes;
  return new CallProfile({ ...profile, tree, byThread, byRank });
}
