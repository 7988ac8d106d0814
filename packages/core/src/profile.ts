import type { CallNode } from './call-node.ts';
import type { CallTree } from './call-tree.ts';
import { type ComponentInfo, findComponent, WALL } from './component.ts';
import type { Counts } from './counts.ts';
import { FIGURE_LIST } from './figures/index.ts';
import { InputError } from './input-error.ts';
import { describeNode, type ProfileNode } from './profile-node.ts';

/** A call graph with statistics. It never changes. */
export interface Profile {
  /**
   * The call paths in pre-order, siblings in the order they were first seen. The default component is `wall_clock`.
   * Throws if the profile does not hold the component.
   */
  nodes(component?: string): Iterable<ProfileNode>;
}

/** The requests of a route that had long been open when a recording ended, and were all in the same span. */
export interface OpenRequests {
  /** The labels from the request down to the innermost span that was open. */
  readonly path: readonly string[];
  /** Of that span, as `DetailKey` and `SourceKey`. */
  readonly detail?: string;
  readonly source?: string;
  readonly requests: number;
  /** The age of the oldest, in nanoseconds. */
  readonly longest: number;
}

/** One rank's share of one run. Sources of one run and rank hold the same spans where their ranges overlap. */
export interface Source {
  readonly run: string;
  readonly rank: number;
  /** Milliseconds since 1970. Both are 0 where the input does not tell. */
  readonly start: number;
  readonly end: number;
  /** How many threads recorded. */
  readonly threads: number;
  /** How many further ranks were folded into this one. */
  readonly folded?: number;
  /** The commit or version of the code that ran. */
  readonly revision?: string;
  readonly nodeVersion?: string;
  readonly cpuModel?: string;
  readonly cpuCount?: number;
  /** What was open at `end`. It is a state and no sum, so of joined ranges the last one's stays. */
  readonly open?: readonly OpenRequests[];
}

/** How many processes recorded. Equal ranks of several runs count once. */
export function processesOf(sources: readonly Source[]): number {
  const byRank = new Map<number, number>();
  for (const { rank, folded = 0 } of sources) byRank.set(rank, Math.max(byRank.get(rank) ?? 0, 1 + folded));
  return [...byRank.values()].reduce((sum, count) => sum + count, 0);
}

/** What decided the paths and the self times. A merge of unequal rules gives `mixed`. */
export interface Rules {
  /** `default`, a template, or `function`. */
  readonly label: string;
  /** Which descendants were subtracted: `same-thread` (recorder), `all` (assembler) or `children` (timemory). */
  readonly selfTime: string;
  /** The rename, hide and drop rules as text; empty for none. */
  readonly rewrite: string;
  /** The attribute that splits each root. */
  readonly by?: string;
}

export interface ProfileData {
  readonly tree: CallTree;
  /** Never empty. */
  readonly components: readonly ComponentInfo[];
  readonly sources: readonly Source[];
  readonly rules: Rules;
  readonly counts: Readonly<Counts>;
  /** Whether each node's site names its thread, and its rank. */
  readonly byThread: boolean;
  readonly byRank: boolean;
}

/** The one implementation of `Profile`. It owns the tree that it is given, and nobody changes that tree afterwards. */
export class CallProfile implements Profile, ProfileData {
  readonly tree: CallTree;
  readonly components: readonly ComponentInfo[];
  readonly sources: readonly Source[];
  readonly rules: Rules;
  readonly counts: Readonly<Counts>;
  readonly byThread: boolean;
  readonly byRank: boolean;

  constructor(data: ProfileData) {
    for (const [, figure] of FIGURE_LIST) figure.close?.(data.tree);
    this.tree = data.tree;
    this.components = data.components;
    this.sources = data.sources;
    this.rules = data.rules;
    this.counts = data.counts;
    this.byThread = data.byThread;
    this.byRank = data.byRank;
  }

  /** Opens a `Profile` that a user handed back. By shape, since test runners load this module many times. */
  static from(profile: Profile): CallProfile {
    if (typeof profile === 'object' && profile !== null && 'tree' in profile) return profile as CallProfile;
    throw new TypeError('expected a profile from snapshot(), readProfile() or mergeProfiles()');
  }

  /** By any spelling. With no name, wall time or else the first. */
  component(name?: string): ComponentInfo {
    const info = findComponent(this.components, name ?? WALL);
    if (info || name === undefined) return info ?? this.components[0];
    const held = this.components.map(({ id }) => id).join(', ');
    throw new InputError(`the profile has no component "${name}"; it has ${held}`);
  }

  /** The nodes that have laps of the component, or lead to one that has, in pre-order. Wall time counts open spans. */
  nodesWith(component: string): CallNode[] {
    const { nodes } = this.tree;
    const shown = new Uint8Array(nodes.length);
    for (let i = nodes.length - 1; i > 0; i--) {
      const node = nodes[i];
      if (node.measure(component) || (component === WALL && node.unfinished)) shown[i] = 1;
      if (shown[i] && node.parent) shown[node.parent.index] = 1;
    }
    return this.tree.walk().filter((node) => shown[node.index]);
  }

  nodes(component?: string): ProfileNode[] {
    const { id } = this.component(component);
    return this.nodesWith(id).map((node) => describeNode(node, id, this.byThread, this.byRank));
  }
}
