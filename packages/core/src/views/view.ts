import { type ComponentInfo, WALL } from '../component.ts';
import { InputError } from '../input-error.ts';
import { sumOf } from '../lists.ts';
import type { CallProfile } from '../profile.ts';
import { busyRoutes } from './busy-routes.ts';
import { bottomUp } from './by-name.ts';
import { detailRows, mainDetailRows } from './details.ts';
import { checkFunctions, functionTree, SAMPLED_TIME } from './functions.ts';
import { chooseRows, interestOf, type Line, outline, type SortKey, sizeBy } from './outline.ts';
import type { BandRange } from './request-groups.ts';
import { everyRow, type Row } from './row.ts';
import { type Scope, scopeProfile } from './scope.ts';
import { hotPath, isPassThrough, topDown } from './top-down.ts';

export const VIEW_KINDS = ['tree', 'bottom-up', 'flat', 'hot', 'critical', 'tail', 'functions'] as const;
export type ViewKind = (typeof VIEW_KINDS)[number];

/** Inverting a deep tree in full takes its size times its depth, and the nearest callers are the ones that tell. */
const CALLER_LEVELS = 5;
/** The critical and tail views collapse a subtree that has less than this share of its root's weight. */
const LEAST_OF_ROOT = 0.02;
/** The share of a screen's lines that details may take from paths. */
const DETAIL_LINES = 0.15;

export interface ViewOptions extends Scope {
  readonly kind?: ViewKind;
  readonly component?: string;
  /** Orders siblings and, if it is a figure, decides which rows `top` keeps. Unset, heat decides. */
  readonly sort?: SortKey;
  /** Levels of the call tree or, bottom-up, of callers. */
  readonly depth?: number;
  /** The most lines. */
  readonly top?: number;
  /** Leaves out subtrees with less than this fraction of `whole`. */
  readonly minShare?: number;
  /** Leaves out pass-through spans and, in the critical and tail views, those that add next to nothing. */
  readonly collapse?: boolean;
  /** Where `top` leaves rows out and nothing is sorted by, keeps lines for each busy route. */
  readonly everyRoute?: boolean;
  /** Which details to give, in views of wall time by path. With `everyRoute` they count towards `top`. */
  readonly details?: 'main' | 'all';
  /** In the tail view, the bands of the slow requests, in place of those from the p99 up. */
  readonly slowBands?: BandRange;
}

export interface View {
  readonly kind: ViewKind;
  /** The profile within the scope. */
  readonly profile: CallProfile;
  readonly component: ComponentInfo;
  readonly lines: readonly Line[];
  /** Rows to stand under their parents, which are among the lines. */
  readonly details: readonly Row[];
  /** How many rows there are, shown or not. */
  readonly rowCount: number;
  /** The heat of all paths in scope, of which shares are taken. */
  readonly whole: number;
  /** The same in all but the critical and tail views, where heat is not self. */
  readonly allSelf: number;
}

function checkLatency({ kind, slowBands }: ViewOptions, { id }: ComponentInfo, tree: readonly Row[]): void {
  if (id !== WALL) throw new InputError(`--view ${kind} is about ${WALL}, and cannot show ${id}`);
  const rows = everyRow(tree).filter((row) => row.calls > 0);
  if (rows.length === 0) return;
  if (rows.every((row) => Number.isNaN(row.critical))) {
    throw new InputError(
      'the profile has no critical time, which timemory files and profiles of version 0.1 lack; record it again, or give trace files',
    );
  }
  if (kind === 'tail' && !slowBands && !rows.some((row) => row.tail)) {
    throw new InputError('--view tail needs root spans that have ended, recorded without flat scope');
  }
}

function chooseWithDetails(
  choose: (most: number) => Set<Row>,
  top: number,
  { details: wanted, everyRoute }: ViewOptions,
): { shown: Set<Row>; details: Row[] } {
  const first = choose(top);
  if (wanted !== 'main') return { shown: first, details: wanted ? [...first].flatMap(detailRows) : [] };
  const details = mainDetailRows(first, everyRoute ? Math.max(top - first.size, Math.floor(DETAIL_LINES * top)) : top);
  if (!everyRoute || first.size + details.length <= top) return { shown: first, details };
  const shown = choose(top - details.length);
  return { shown, details: mainDetailRows(shown, top - shown.size) };
}

function rootOf(row: Row): Row {
  return row.parent ? rootOf(row.parent) : row;
}

/** Throws an InputError for figures that the profile lacks, or a scope that matches nothing. */
export function viewOf(unscoped: CallProfile, options: ViewOptions = {}): View {
  const { kind = 'tree', sort, depth, top = Number.POSITIVE_INFINITY, minShare = 0, collapse = false } = options;
  if (kind === 'functions') checkFunctions(unscoped, options.component);
  const component = kind === 'functions' ? SAMPLED_TIME : unscoped.component(options.component);
  const profile = scopeProfile(unscoped, options);
  const rankBy = kind === 'critical' || kind === 'tail' ? kind : undefined;
  const tree =
    kind === 'functions'
      ? functionTree(profile, depth)
      : topDown(profile, component, {
          depth: kind === 'bottom-up' ? undefined : depth,
          unscoped,
          rankBy,
          slowBands: options.slowBands,
        });
  if (rankBy) checkLatency(options, component, tree);
  const whole = sumOf(tree, (row) => row.weight);
  const passing = new Set(collapse ? everyRow(tree).filter((row) => isPassThrough(row, whole)) : []);

  const byName = kind === 'flat' || kind === 'bottom-up';
  const levels = kind === 'flat' ? 1 : (depth ?? CALLER_LEVELS);
  const roots = byName ? bottomUp(tree, component, levels, (row) => passing.has(row)) : tree;
  const rowCount = everyRow(roots).length;
  const listed = kind === 'hot' ? hotPath(roots) : roots;
  const isSlight = (row: Row): boolean => row.parent !== undefined && row.weight <= LEAST_OF_ROOT * rootOf(row).weight;
  const mayShow = (row: Row): boolean =>
    !passing.has(row) && row.weight >= minShare * whole && !(collapse && rankBy && isSlight(row));
  const spreads = options.everyRoute && !sort && (kind === 'tree' || kind === 'critical') && rowCount > top;
  const choose = (most: number): Set<Row> =>
    chooseRows(
      listed,
      most,
      (sort && sizeBy(sort)) ?? interestOf,
      mayShow,
      spreads ? busyRoutes(listed, most, mayShow) : [],
    );
  const hasDetails = component.id === WALL && ['tree', 'hot', 'critical', 'tail'].includes(kind);
  const { shown, details } = chooseWithDetails(choose, top, hasDetails ? options : {});
  const lines = outline(listed, shown, sort ?? (rankBy ? 'weight' : byName ? 'self' : 'total'));
  const allSelf = rankBy ? sumOf(everyRow(tree), (row) => row.self) : whole;
  return { kind, profile, component, lines, details, rowCount, whole, allSelf };
}

/** The row's heat as a fraction of the view's whole. NaN for a ratio, which is no part of a whole. */
export function shareOf(view: View, row: Row): number {
  return view.component.kind === 'ratio' ? Number.NaN : row.heat / view.whole;
}

/** `rank 1`, `thread 2`: each that the view keeps apart, at the top and wherever it differs from the parent's. */
export function placeChange({ profile }: View, { node, parent }: Row): string[] {
  if (!node?.parent) return [];
  return (['rank', 'thread'] as const)
    .filter((place) => (place === 'rank' ? profile.byRank : profile.byThread))
    .filter((place) => node?.site[place] !== parent?.node?.site[place])
    .map((place) => `${place} ${node?.site[place]}`);
}
