import { keyOfPath } from './address.ts';
import { type Item, lineage } from './model.ts';
import type { State } from './url-state.ts';

const keyOf = <T>(item: Item<T>): string => keyOfPath(item.path());
const keysIn = (text: string): Set<string> => new Set(text.split('.').filter((key) => key !== ''));

/** Which rows of the table are open. The URL holds only those that the reader has changed. */
export class OpenRows<T> {
  private readonly opened: ReadonlySet<string>;
  private readonly closed: ReadonlySet<string>;
  private readonly startsOpen: (item: Item<T>) => boolean;
  /** The selected row is always in sight. */
  private readonly aboveSelected: readonly Item<T>[];

  constructor({ open, closed }: State, startsOpen: (item: Item<T>) => boolean, selected: Item<T> | undefined) {
    this.opened = keysIn(open);
    this.closed = keysIn(closed);
    this.startsOpen = startsOpen;
    this.aboveSelected = lineage(selected?.parent);
  }

  has(item: Item<T>): boolean {
    if (item.children.length === 0) return false;
    if (this.aboveSelected.includes(item)) return true;
    return this.startsOpen(item) ? !this.closed.has(keyOf(item)) : this.opened.has(keyOf(item));
  }

  /** The state that keeps the rows as they are once the selection has moved on, with `toggled` the other way round. */
  stateAfter(toggled?: Item<T>): Pick<State, 'open' | 'closed'> {
    const [opened, closed] = [new Set(this.opened), new Set(this.closed)];
    const set = (item: Item<T>, isOpen: boolean): void => {
      (isOpen ? closed : opened).delete(keyOf(item));
      if (isOpen !== this.startsOpen(item)) (isOpen ? opened : closed).add(keyOf(item));
    };
    for (const item of this.aboveSelected) set(item, true);
    if (toggled) set(toggled, !this.has(toggled));
    return { open: [...opened].join('.'), closed: [...closed].join('.') };
  }
}
