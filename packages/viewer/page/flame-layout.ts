import { type Item, lineage, sizeOfAll } from './model.ts';

export interface Frame<T> {
  /** Unset for the top frame, which stands for everything. */
  readonly item: Item<T> | undefined;
  /** In whole pixels. */
  readonly x: number;
  readonly width: number;
  /** It lies above the zoomed frame, and is wider than is drawn. */
  readonly isAbove: boolean;
}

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
      // Of the frames that share a pixel, the one that reaches its middle stands for them all.
      if (Math.round(x + width) > Math.round(x)) {
        rows[item.level + 1] ??= [];
        rows[item.level + 1].push({
          item,
          x: Math.round(x),
          width: Math.round(x + width) - Math.round(x),
          isAbove: false,
        });
        place(item.children, x, width, item.size);
      }
      x += width;
    }
  };
  place(zoom?.children ?? roots, 0, fullWidth, zoom?.size ?? 0);
  return rows;
}
