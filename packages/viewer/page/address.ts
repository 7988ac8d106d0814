// How the URL names a row, so that the name holds in another view and in newer data.
import { formatPath, maxBy, parsePath } from '#core';
import type { Item, Model } from './model.ts';

/** A path from the root down starts with a slash, and one from a callee up with a caret. No path is empty text. */
export function addressOf(path: readonly string[] | undefined, isInverted = false): string {
  return path ? (isInverted ? '^' : '/') + formatPath(path) : '';
}

export function labelsAt(address: string): string[] {
  return address === '' ? [] : parsePath(address.slice(1));
}

const startsWith = (path: readonly string[], start: readonly string[]): boolean =>
  start.every((label, i) => label === path[i]);

/** The item at the address or, if the model lacks that, the deepest on the way to it. */
function nearest<T>(items: readonly Item<T>[], labels: readonly string[]): Item<T> | undefined {
  const item = items.find((it) => startsWith(labels, it.path()));
  return item && (nearest(item.children, labels) ?? item);
}

export function itemAt<T>({ roots, isInverted }: Model<T>, address: string): Item<T> | undefined {
  const item = nearest(roots, labelsAt(address));
  return addressOf(item?.path(), isInverted) === address ? item : undefined;
}

/** The item that comes closest to the address, which may be of a view that runs the other way. */
export function itemNear<T>({ roots, items, isInverted = false }: Model<T>, address: string): Item<T> | undefined {
  const labels = labelsAt(address);
  if (labels.length === 0 || address.startsWith('^') === isInverted) return nearest(roots, labels);
  if (isInverted) return nearest(roots, labels.slice(-1));
  const calledSo = items.filter((item) => {
    const path = item.path();
    return path.at(-1) === labels[0] && labels.every((label) => path.includes(label));
  });
  return maxBy(calledSo, ({ size }) => size);
}

/** A few characters that stand for a path (its FNV-1a hash), since a URL may list many open rows. */
export function keyOfPath(path: readonly string[]): string {
  const text = formatPath(path);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
