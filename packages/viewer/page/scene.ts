import type { Item, Model } from './model.ts';

/** What the flame graph and the table both draw. */
export interface Scene<T> {
  readonly model: Model<T>;
  readonly selected: Item<T> | undefined;
  readonly zoom: Item<T> | undefined;
  /** What the search found; unset without a search. It is the same object until the search changes. */
  readonly matches: ReadonlySet<Item<T>> | undefined;
  /** A column's key or `name`, with `-` before it for the opposite of its usual order. */
  readonly sort: string;
  readonly dark: boolean;
}

/** What they ask of the page. */
export interface Actions<T> {
  select(item: Item<T>): void;
  /** Selects it too. With no item, shows everything. */
  zoom(item: Item<T> | undefined): void;
  sort(sort: string): void;
}
