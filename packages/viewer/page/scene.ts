import type { Item, Model } from './model.ts';

/** What the flame graph and the table both draw. */
export interface Scene<T> {
  readonly model: Model<T>;
  readonly selected: Item<T> | undefined;
  /** Whether the reader chose it, or a link did. */
  readonly isChosen: boolean;
  readonly zoom: Item<T> | undefined;
  /** What the search found; unset without a search. */
  readonly matches: ReadonlySet<Item<T>> | undefined;
  /** A column's key or `name`, with `-` before it for the opposite of its usual order. */
  readonly sort: string;
  readonly dark: boolean;
  /** It changes when the reader looks elsewhere, and not when new data comes. Nothing scrolls while it stays. */
  readonly sight: string;
  /** It changes when the data is of other requests: those of another run, time, process or thread. */
  readonly scope: string;
  /** Whether the table has a row for the item, when its parent is open. */
  isListed(item: Item<T>): boolean;
  isOpen(item: Item<T>): boolean;
}

/** What they ask of the page. */
export interface Actions<T> {
  select(item: Item<T>): void;
  /** Selects it too. With no item, shows everything. */
  zoom(item: Item<T> | undefined): void;
  toggle(item: Item<T>): void;
  sort(sort: string): void;
}
