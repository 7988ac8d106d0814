import {
  type CallNode,
  type CallProfile,
  formatCount,
  formatPercent,
  maxBy,
  plural,
  processesOf,
  sumOf,
  totalsOf,
} from '#core';
import type { View, ViewKind } from '#core/views';
import { printable } from '../terminal/index.ts';
import { shorten } from './name-column.ts';

const MAX_NAME_WIDTH = 30;

/** `1,739 spans on 70 paths, 2 threads`. */
export function extentOf(profile: CallProfile): string {
  const { laps, unfinished } = totalsOf(profile);
  const { sources, tree } = profile;
  const processes = processesOf(sources);
  const threads = sources.reduce((most, source) => Math.max(most, source.threads), 0);
  return [
    `${plural(laps + unfinished, 'span')} on ${plural(tree.nodes.length - 1, 'path')}`,
    ...(processes > 1 ? [`${formatCount(processes)} processes`] : []),
    ...(threads > 1 ? [plural(threads, 'thread')] : []),
  ].join(', ');
}

const SUBJECTS: Partial<Record<ViewKind, { readonly title: string; readonly heat: string }>> = {
  critical: { title: 'What requests wait for', heat: 'all critical time' },
  tail: { title: 'What typical and slow requests wait for, per request', heat: 'the extra time of slow requests' },
};

export function headlineOf({ kind, profile, component }: View): string {
  return `${SUBJECTS[kind]?.title ?? component.id}, ${extentOf(profile)}`;
}

/** How much of the profile the lines show, where that is not all. */
export function coverageOf({ kind, lines, rowCount, whole, component }: View, hint?: string): string[] {
  const legend = lines.some(({ skipped }) => skipped.length > 0) ? ' … marks spans left out.' : '';
  if (lines.length === rowCount) return legend ? [`${legend.trim()}${hint ? ` ${hint}` : ''}`] : [];
  // Bottom-up, a caller's row repeats a part of the row above it.
  const counted = lines.filter(({ indent }) => kind !== 'bottom-up' || indent === 0).map(({ row }) => row);
  const percent = formatPercent(sumOf(counted, (row) => row.heat) / whole, 'column');
  const amount = SUBJECTS[kind]?.heat ?? (component.unit === 'ns' ? 'all self time' : 'all self');
  const share = whole > 0 && component.kind !== 'ratio' ? `, with ${percent} of ${amount}` : '';
  return [`${formatCount(lines.length)} of ${plural(rowCount, 'row')}${share}.${legend}${hint ? ` ${hint}` : ''}`];
}

const isError = ({ kind }: { kind: string }): boolean => kind === 'error';

/** Failing paths are often quick, and so not among the hottest. */
export function unseenErrorsOf({ kind, profile, lines }: View): string[] {
  if (kind !== 'tree') return [];
  const shown = new Set(lines.map(({ row }) => row.node));
  // An error that ancestors passed on counts once, where the profile knows where it began.
  const knowsOrigins = profile.tree.nodes.some(({ details }) => details?.list().some(isError));
  const errorsBegunIn = (node: CallNode): number =>
    knowsOrigins && node.errors > 0 && node.knownLatency
      ? (node.details?.list() ?? []).filter(isError).reduce((sum, { calls }) => sum + calls, 0)
      : node.errors;
  const failing = profile.tree.nodes.filter((node) => !shown.has(node) && errorsBegunIn(node) > 0);
  const { path } = maxBy(failing, errorsBegunIn) ?? {};
  if (!path) return [];
  const errors = sumOf(failing, errorsBegunIn);
  const ends = path.length > 2 ? [path[0], '…', path[path.length - 1]] : path;
  const place = ends.map((label) => shorten(printable(label), MAX_NAME_WIDTH)).join(' > ');
  return [`${plural(errors, 'error')} began on other paths, ${failing.length > 1 ? 'most' : 'all'} in ${place}.`];
}
