import { CallTree, DEFAULT_MAX_NODES } from './call-tree.ts';
import { type ComponentInfo, WALL_CLOCK } from './component.ts';
import { addCounts, zeroCounts } from './counts.ts';
import { InputError } from './input-error.ts';
import { CallProfile, processesOf, type Rules, type Source } from './profile.ts';
import { type Site, siteOf } from './site.ts';

/** Whether to keep threads and ranks apart. Unset: as the first input has them. */
export interface Layout {
  readonly byThread?: boolean;
  readonly byRank?: boolean;
}

export interface MergeOptions extends Layout {
  /** Unset: the largest cap among the inputs. An input is never folded more than it was when merged with nothing. */
  readonly maxNodes?: number;
}

/** An input holds some of the spans that are merged already, and some that are not. Adding it first may help. */
export class OverlapError extends InputError {}

const recorderOf = ({ run, rank }: Source): string => `${rank} ${run}`;
const contains = (outer: Source, inner: Source): boolean => outer.start <= inner.start && inner.end <= outer.end;
const overlaps = (a: Source, b: Source): boolean => a.start < b.end && b.start < a.end;

/** Merges profiles one at a time, holding none but a lone first. Each `add` is linear in that input's nodes. */
export class ProfileMerger {
  private readonly options: MergeOptions;
  private readonly tree = new CallTree(0);
  private readonly components = new Map<string, ComponentInfo>();
  private readonly sources = new Map<string, Source[]>();
  private readonly ranks = new Set<number>();
  private readonly counts = zeroCounts();
  private rules: Rules | undefined;
  private byThread: boolean | undefined;
  private byRank: boolean | undefined;
  private largestCap = 0;
  /** The first input's tree, until a second comes. Most merges have one input, which then needs no copy. */
  private lone: CallTree | undefined;

  constructor(options: MergeOptions = {}) {
    this.options = options;
    this.byThread = options.byThread;
    this.byRank = options.byRank;
  }

  /** Returns false, and adds nothing, if the input's spans are all here already. If it throws, nothing was added. */
  add(profile: CallProfile): boolean {
    if (!this.isNew(profile.sources)) return false;
    const isFirst = this.rules === undefined;
    if (this.options.byRank && !profile.byRank && processesOf(profile.sources) > 1) {
      throw new InputError(
        'its processes are merged, and cannot be told apart again; record with collapseProcesses off',
      );
    }
    this.addComponents(profile.components);
    this.copyLone();
    for (const source of profile.sources) {
      this.sources.set(recorderOf(source), joinRange(this.heldLike(source), source));
      this.ranks.add(source.rank);
    }
    this.rules = this.rules ? commonRules(this.rules, profile.rules) : profile.rules;
    addCounts(this.counts, profile.counts);
    this.byThread ??= profile.byThread;
    this.byRank ??= profile.byRank;

    const { maxNodes, namedNodes } = profile.tree;
    this.largestCap = Math.max(this.largestCap, Number.isFinite(maxNodes) ? maxNodes : DEFAULT_MAX_NODES, namedNodes);
    this.tree.maxNodes = (this.options.maxNodes ?? this.largestCap) * (this.byRank ? Math.max(1, this.ranks.size) : 1);
    const move = this.siteMover(profile);
    const isAsItWas = (): boolean => profile.tree.nodes.every(({ site }) => move(site) === site);
    if (isFirst && maxNodes === this.tree.maxNodes && isAsItWas()) this.lone = profile.tree;
    else this.copy(profile.tree, move);
    return true;
  }

  /** Call it once, after the last `add`. */
  finish(): CallProfile {
    const maxNodes = this.options.maxNodes ?? (this.largestCap || DEFAULT_MAX_NODES);
    if (this.lone?.maxNodes !== maxNodes) this.copyLone();
    this.tree.maxNodes = maxNodes;
    return new CallProfile({
      tree: this.lone ?? this.tree,
      components: this.components.size > 0 ? [...this.components.values()] : [WALL_CLOCK],
      sources: [...this.sources.values()].flat(),
      rules: this.rules ?? { label: 'default', selfTime: 'same-thread', rewrite: '' },
      counts: this.counts,
      byThread: this.byThread ?? false,
      byRank: this.byRank ?? false,
    });
  }

  private copyLone(): void {
    if (this.lone) this.copy(this.lone, (site) => site);
    this.lone = undefined;
  }

  private copy({ nodes }: CallTree, move: (site: Site) => Site): void {
    const { tree } = this;
    const isFirst = tree.nodes.length === 1;
    tree.addAll(nodes, (node, parent) => tree.add(parent, node, move(node.site)));
    // One input alone stays whole, even if it was made under wider caps.
    if (isFirst) tree.growth = 0;
    tree.trim();
  }

  private heldLike(source: Source): Source[] {
    return this.sources.get(recorderOf(source)) ?? [];
  }

  private isNew(sources: readonly Source[]): boolean {
    const isHeld = (source: Source): boolean => this.heldLike(source).some((held) => contains(held, source));
    const known = sources.find(
      (source) => isHeld(source) || this.heldLike(source).some((held) => overlaps(held, source)),
    );
    if (!known) return true;
    if (sources.every(isHeld)) return false;
    throw new OverlapError(
      `it shares process ${known.rank} of run ${known.run} with another input, and also holds other spans, ` +
        'so the shared ones would count twice; merge the original runs instead',
    );
  }

  private addComponents(components: readonly ComponentInfo[]): void {
    for (const { id, kind, unit } of components) {
      const held = this.components.get(id);
      if (held && (held.kind !== kind || held.unit !== unit)) {
        throw new InputError(
          `component "${id}" is a ${kind} in "${unit}" here, but a ${held.kind} in "${held.unit}" in another input`,
        );
      }
    }
    for (const info of components) {
      const held = this.components.get(info.id);
      if (!held || held.unlisted) this.components.set(info.id, info);
    }
  }

  private siteMover(profile: CallProfile): (site: Site) => Site {
    const ownRank = profile.sources.reduce((lowest, { rank }) => Math.min(lowest, rank), profile.sources[0]?.rank ?? 0);
    return (site) => {
      // A timeline node is one call, and calls are numbered by thread, so it keeps its thread and rank.
      const isCall = site.call > 0;
      const thread = this.byThread || isCall ? site.thread : 0;
      const rank = this.byRank || isCall ? (profile.byRank ? site.rank : site.rank || ownRank) : 0;
      return thread === site.thread && rank === site.rank ? site : siteOf(site, { thread, rank });
    };
  }
}

/** Adds a range to one recorder's, joining it to those it touches, so that a run's windows add up to the run. */
function joinRange(ranges: readonly Source[], added: Source): Source[] {
  const touches = (range: Source): boolean => range.end === added.start || range.start === added.end;
  const joined = { ...added };
  for (const { start, end, threads, folded, open } of ranges.filter(touches)) {
    if (end > joined.end && (open || joined.open)) joined.open = open;
    joined.start = Math.min(joined.start, start);
    joined.end = Math.max(joined.end, end);
    joined.threads = Math.max(joined.threads, threads);
    if (folded) joined.folded = Math.max(joined.folded ?? 0, folded);
  }
  return [...ranges.filter((range) => !touches(range)), joined];
}

function commonRules(a: Rules, b: Rules): Rules {
  const common = (name: keyof Rules): string => (a[name] === b[name] ? (a[name] as string) : 'mixed');
  const rules = { label: common('label'), selfTime: common('selfTime'), rewrite: common('rewrite') };
  // A root that was not split is like one whose spans lacked the attribute.
  const by = a.by === undefined || b.by === undefined ? (a.by ?? b.by) : common('by');
  return by === undefined ? rules : { ...rules, by };
}

/**
 * A new profile with the values of one pass over all the inputs' spans, while under the caps. Spans given twice count
 * once. Throws if two inputs share only some of their spans, or disagree on what a component is.
 */
export function mergeCallProfiles(profiles: readonly CallProfile[], options?: MergeOptions): CallProfile {
  const mergeInOrder = (inputs: readonly CallProfile[]): CallProfile => {
    const merger = new ProfileMerger(options);
    for (const profile of inputs) merger.add(profile);
    return merger.finish();
  };
  try {
    return mergeInOrder(profiles);
  } catch (error) {
    if (!(error instanceof OverlapError)) throw error;
    return mergeInOrder(profiles.toSorted((a, b) => widestFirst(a.sources, b.sources)));
  }
}

/** Orders inputs so that one which contains another comes before it. */
export function widestFirst(a: readonly Source[], b: readonly Source[]): number {
  const extent = (sources: readonly Source[]): number => sources.reduce((sum, { start, end }) => sum + end - start, 0);
  return b.length - a.length || extent(b) - extent(a);
}

/** The profile with its threads or ranks merged, or the profile itself if it has that layout already. */
export function withLayout(profile: CallProfile, layout: Layout): CallProfile {
  const byThread = profile.byThread && (layout.byThread ?? true);
  const byRank = profile.byRank && (layout.byRank ?? true);
  if (byThread === profile.byThread && byRank === profile.byRank) return profile;
  return mergeCallProfiles([profile], { byThread, byRank });
}
