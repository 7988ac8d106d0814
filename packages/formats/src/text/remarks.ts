import {
  type CallNode,
  type CallProfile,
  formatCount,
  formatPath,
  formatQuantity,
  plural,
  processesOf,
  totalsOf,
} from '#core';
import { sumOf, type View } from '#core/views';
import { printable } from '../terminal/index.ts';
import { shorten } from './columns.ts';

const MAX_NAME_WIDTH = 30;

/** `1,739 spans on 70 paths, 2 threads`. */
export function extentOf(profile: CallProfile): string {
  const { laps, unfinished } = totalsOf(profile);
  const { sources, tree } = profile;
  const ranks = processesOf(sources);
  const threads = sources.reduce((most, source) => Math.max(most, source.threads), 0);
  return [
    `${plural(laps + unfinished, 'span')} on ${plural(tree.nodes.length - 1, 'path')}`,
    ...(ranks > 1 ? [plural(ranks, 'rank')] : []),
    ...(threads > 1 ? [plural(threads, 'thread')] : []),
  ].join(', ');
}

export function headlineOf({ profile, component }: View): string {
  return `${component.id}, ${extentOf(profile)}`;
}

/** How much of the profile the lines show, where that is not all. */
export function coverageOf({ kind, lines, rowCount, whole, component }: View, hint?: string): string[] {
  if (lines.length === rowCount) return [];
  // Bottom-up, a caller's row repeats a part of the row above it.
  const counted = lines.filter(({ indent }) => kind !== 'bottom-up' || indent === 0).map(({ row }) => row);
  const percent = formatQuantity((100 * sumOf(counted, (row) => row.heat)) / whole, '%');
  const amount = component.unit === 'ns' ? 'self time' : 'self';
  const share = whole > 0 && component.kind !== 'ratio' ? `, with ${percent} of all ${amount}` : '';
  const legend = lines.some(({ skipped }) => skipped.length > 0) ? ' … marks spans left out.' : '';
  return [`${formatCount(lines.length)} of ${plural(rowCount, 'row')}${share}.${legend}${hint ? ` ${hint}` : ''}`];
}

/** Failing paths are often quick, and so not among the hottest. */
export function unseenErrorsOf({ kind, profile, lines }: View): string[] {
  if (kind !== 'tree') return [];
  const shown = new Set(lines.map(({ row }) => row.node));
  const failing = profile.tree.nodes.filter((node) => node.errors > 0 && !shown.has(node));
  if (failing.length === 0) return [];
  const errors = failing.reduce((sum, node) => sum + node.errors, 0);
  const { path } = failing.reduce((worst: CallNode, node) => (node.errors > worst.errors ? node : worst));
  const ends = path.length > 2 ? [path[0], '…', path[path.length - 1]] : path;
  const place = formatPath(ends.map((label) => shorten(printable(label), MAX_NAME_WIDTH)));
  return [`${plural(errors, 'error')} on other paths, ${failing.length > 1 ? 'most' : 'all'} in ${place}.`];
}
