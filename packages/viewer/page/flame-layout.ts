import { type Item, lineage, sizeOfAll } from './model.ts';

export interface Frame<T> {
  /** Unset for the top frame, which stands for everything. */
  readonly item: Item<T> | undefined;
  /** In pixels. */
  readonly x: number;
  readonly width: number;
  /** It lies above the zoomed frame, and is wider than is drawn. */
  readonly isAbove: boolean;
}

/** The children of a narrower frame could not be seen. */
const LEAST_PARENT_WIDTH = 0.5;

/**
 * The frames of each row, left to right. The zoomed item and its ancestors take the whole width. Children that add up
 * to more than their parent, as concurrent ones do, are scaled down to stay inside it.
 */
export function layOut<T>(roots: readonly Item<T>[], zoom: Item<T> | undefined, fullWidth: number): Frame<T>[][] {
  const rows = [undefined, ...lineage(zoom)].map((item) => [{ item, x: 0, width: fullWidth, isAbove: item !== zoom }]);
  const place = (items: readonly Item<T>[], left: number, room: number, parentSize: number): void => {
    const scale = room / Math.max(parentSize, sizeOfAll(items));
    let x = left;
    for (const item of items) {
      if (item.size === 0) break;
      const width = item.size * scale;
      rows[item.level + 1] ??= [];
      rows[item.level + 1].push({ item, x, width, isAbove: false });
      if (width >= LEAST_PARENT_WIDTH) place(item.children, x, width, item.size);
      x += width;
    }
  };
  place(zoom?.children ?? roots, 0, fullWidth, zoom?.size ?? 0);
  return rows;
}
