import type { ComponentInfo } from '../component.ts';
import type { CallProfile } from '../profile.ts';
import { bottomUp } from './by-name.ts';
import { chooseRows, interestOf, type Line, outline, type SortKey, sizeBy } from './outline.ts';
import { everyRow, type Row, sumOf } from './row.ts';
import { type Scope, scopeProfile } from './scope.ts';
import { hotPath, isPassThrough, topDown } from './top-down.ts';

export const VIEW_KINDS = ['tree', 'bottom-up', 'flat', 'hot'] as const;
export type ViewKind = (typeof VIEW_KINDS)[number];

/** Inverting a deep tree in full takes its size times its depth, and the nearest callers are the ones that tell. */
const CALLER_LEVELS = 5;

export interface ViewOptions extends Scope {
  readonly kind?: ViewKind;
  readonly component?: string;
  /** Orders siblings and, if it is a figure, decides which rows `top` keeps. Unset, self decides. */
  readonly sort?: SortKey;
  /** Levels of the call tree or, bottom-up, of callers. */
  readonly depth?: number;
  /** The most lines. */
  readonly top?: number;
  /** Leaves out subtrees with less than this fraction of `whole`. */
  readonly minShare?: number;
  /** Leaves out pass-through spans. */
  readonly collapse?: boolean;
}

export interface View {
  readonly kind: ViewKind;
  /** The profile within the scope. */
  readonly profile: CallProfile;
  readonly component: ComponentInfo;
  readonly lines: readonly Line[];
  /** How many rows there are, shown or not. */
  readonly rowCount: number;
  /** The heat of all paths in scope, of which shares are taken. */
  readonly whole: number;
}

/** Throws an InputError for a component that the profile lacks, or a scope that matches nothing. */
export function viewOf(unscoped: CallProfile, options: ViewOptions = {}): View {
  const { kind = 'tree', sort, depth, top = Number.POSITIVE_INFINITY, minShare = 0, collapse = false } = options;
  const component = unscoped.component(options.component);
  const profile = scopeProfile(unscoped, options);
  const tree = topDown(profile, component, { depth: kind === 'bottom-up' ? undefined : depth, unscoped });
  const whole = sumOf(tree, (row) => row.weight);
  const passing = new Set(collapse ? everyRow(tree).filter((row) => isPassThrough(row, whole)) : []);

  const byName = kind === 'flat' || kind === 'bottom-up';
  const levels = kind === 'flat' ? 1 : (depth ?? CALLER_LEVELS);
  const roots = byName ? bottomUp(tree, component, levels, (row) => passing.has(row)) : tree;
  const rowCount = everyRow(roots).length;
  const listed = kind === 'hot' ? hotPath(roots) : roots;
  const mayShow = (row: Row): boolean => !passing.has(row) && row.weight >= minShare * whole;
  const shown = chooseRows(listed, top, (sort && sizeBy(sort)) ?? interestOf, mayShow);
  const lines = outline(listed, shown, sort ?? (byName ? 'self' : 'total'));
  return { kind, profile, component, lines, rowCount, whole };
}

/** The row's self as a fraction of the view's whole. NaN for a ratio, which is no part of a whole. */
export function shareOf(view: View, row: Row): number {
  return view.component.kind === 'ratio' ? Number.NaN : row.heat / view.whole;
}

/** `rank 1`, `thread 2`: each that the view keeps apart, at the top and wherever it differs from the parent's. */
export function placeChange({ profile }: View, { node, parent }: Row): string[] {
  return (['rank', 'thread'] as const)
    .filter((place) => (place === 'rank' ? profile.byRank : profile.byThread))
    .filter((place) => node?.site[place] !== parent?.node?.site[place])
    .map((place) => `${place} ${node?.site[place]}`);
}
