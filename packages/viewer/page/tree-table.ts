import { addressOf } from './address.ts';
import { button, fill, html, label, onKeys, styled, update } from './dom.ts';
import { type Column, type Item, levelsOf, swatchOf, titleOf } from './model.ts';
import type { Actions, Scene } from './scene.ts';

/** As in the style sheet. */
const ROW = 26;
const FIGURE_WIDTH = 66;
const SPARE_ROWS = 8;
/** The rows that stay in sight below the selected one, since its children and its next sibling are there. */
const ROWS_BELOW = 2;
/** A shorter bar would look like a speck. */
const LEAST_BAR = 0.06;
const SKIPS = 'Pass-through spans, or functions of libraries, are left out here';

function sorter<T>({ model, sort }: Scene<T>): (items: readonly Item<T>[]) => Item<T>[] {
  const column = model.columns.find(({ key }) => key === sort.replace('-', ''));
  const direction = sort.startsWith('-') ? -1 : 1;
  const order = (a: number | string, b: number | string): number => {
    if (Number.isNaN(a) || Number.isNaN(b)) return Number(Number.isNaN(a)) - Number(Number.isNaN(b));
    // Text rises, and figures fall.
    return (Number(a > b) - Number(a < b)) * (typeof a === 'string' ? direction : -direction);
  };
  return (items) =>
    items
      .map((item) => ({ item, value: column ? column.value(item.data) : item.name.toLowerCase() }))
      .sort((a, b) => order(a.value, b.value))
      .map(({ item }) => item);
}

const classOf = <T>({ isText }: Column<T>): string => (isText ? 'text' : 'figure');

/** A tree grid that holds only the rows in sight. Columns that do not fit scroll sideways, beside the names. */
export class TreeTable<T> {
  private readonly head = html('div', { role: 'row', class: 'head', 'aria-rowindex': 1 });
  private readonly body = html('div', { role: 'rowgroup', class: 'body' });
  readonly element = html(
    'div',
    { class: 'table', role: 'treegrid', tabindex: 0, 'aria-label': 'Call paths' },
    this.head,
    this.body,
  );
  private readonly actions: Actions<T>;
  private scene: Scene<T> | undefined;
  private rows: Item<T>[] = [];
  /** Where it scrolled to for the selected row. If it is elsewhere, the reader has scrolled. */
  private revealedAt = 0;
  /** The rows in the document. Emptied when they must be made again. */
  private drawn = new Map<Item<T>, HTMLElement>();

  constructor(actions: Actions<T>) {
    this.actions = actions;
    new ResizeObserver(() => {
      // Only now has all that lies above the table taken its room.
      if (this.revealedAt === this.element.scrollTop) this.reveal(this.rows.indexOf(this.scene?.selected as Item<T>));
      this.drawRows();
    }).observe(this.element);
    this.element.addEventListener('scroll', () => this.drawRows());
    const step = (by: () => number) => (): void => {
      const at = this.rows.indexOf(this.scene?.selected as Item<T>);
      const item = this.rows[Math.max(0, Math.min(this.rows.length - 1, at + by()))];
      if (item) actions.select(item);
    };
    const page = (): number => Math.floor(this.element.clientHeight / ROW) - 1;
    const withSelected = (act: (item: Item<T>) => void) => (): void => {
      const selected = this.scene?.selected;
      if (selected && this.rows.includes(selected)) act(selected);
    };
    onKeys(this.element, {
      ArrowDown: step(() => 1),
      ArrowUp: step(() => -1),
      PageDown: step(page),
      PageUp: step(() => -page()),
      End: step(() => this.rows.length),
      Home: step(() => -this.rows.length),
      ArrowRight: withSelected((item) => (this.scene?.isOpen(item) ? step(() => 1)() : actions.toggle(item))),
      ArrowLeft: withSelected((item) =>
        this.scene?.isOpen(item) ? actions.toggle(item) : actions.select(item.parent ?? item),
      ),
      Enter: withSelected(actions.zoom),
      Backspace: () => actions.zoom(this.scene?.zoom?.parent),
    });
    this.body.addEventListener('click', ({ target, clientY, detail }) => {
      const item = this.rows[Math.floor((clientY - this.body.getBoundingClientRect().top) / ROW)];
      if (!item) return;
      if (target instanceof Element && target.matches('.twisty')) actions.toggle(item);
      else (detail === 2 ? actions.zoom : actions.select)(item);
    });
  }

  show(scene: Scene<T>): void {
    const { scene: before, element } = this;
    const { model, selected, sort } = scene;
    const anchorAt = Math.floor(element.scrollTop / ROW);
    const anchor = addressOf(this.rows[anchorAt]?.path());
    this.scene = scene;
    if (model !== before?.model || sort !== before.sort) this.drawHead(scene);
    if (model !== before?.model || scene.matches !== before.matches || scene.dark !== before.dark) this.drawn.clear();
    this.listRows(scene);
    if (scene.sight !== before?.sight) {
      this.reveal(this.rows.indexOf(selected as Item<T>));
    } else if (sort !== before.sort) {
      element.scrollTop = 0;
    } else if (model !== before.model && anchorAt > 0) {
      // Newer data may have put rows above the one that the reader had at the top.
      const at = this.rows.findIndex((item) => addressOf(item.path()) === anchor);
      if (at >= 0) element.scrollTop += (at - anchorAt) * ROW;
    }
    this.drawRows();
  }

  /** A row just out of sight is brought to the edge, and one further off to the middle of what the window shows. */
  private reveal(index: number): void {
    const { element } = this;
    const { scrollTop, clientHeight } = element;
    const inWindow = innerHeight - element.getBoundingClientRect().top;
    const height = inWindow > (2 + ROWS_BELOW) * ROW ? Math.min(clientHeight, inWindow) : clientHeight;
    const top = Math.max(0, index) * ROW;
    const nearest = Math.min(top, Math.max(scrollTop, top + (2 + ROWS_BELOW) * ROW - height));
    const isFar = Math.abs(nearest - scrollTop) > (1 + ROWS_BELOW) * ROW;
    element.scrollTop = isFar ? top - ROW * Math.max(0, Math.floor(height / ROW / 2) - 1) : nearest;
    this.revealedAt = element.scrollTop;
  }

  private listRows(scene: Scene<T>): void {
    const sorted = sorter(scene);
    this.rows = [];
    const list = (items: readonly Item<T>[]): void => {
      for (const item of sorted(items.filter(scene.isListed))) {
        this.rows.push(item);
        if (scene.isOpen(item)) list(item.children);
      }
    };
    list(scene.model.roots);
    this.element.style.setProperty('--levels', String(levelsOf(this.rows) || 1));
    this.body.style.height = `${(this.rows.length + ROWS_BELOW) * ROW}px`;
    this.element.setAttribute('aria-rowcount', String(this.rows.length + 1));
  }

  private drawHead({ model, sort }: Scene<T>): void {
    const widths = model.columns.map(({ width = FIGURE_WIDTH }) => width);
    this.element.style.setProperty('--columns', widths.map((width) => `${width}px`).join(' '));
    this.element.style.setProperty('--figures', `${widths.reduce((sum, width) => sum + width, 0)}px`);
    const heading = (key: string, title: string, className: string, rises: boolean, hint?: string): HTMLElement => {
      const sortBy = (): void => this.actions.sort(sort === key ? `-${key}` : key);
      const order = rises === (sort === key) ? 'ascending' : 'descending';
      const sorted = key === sort.replace('-', '') ? order : undefined;
      return html(
        'div',
        { role: 'columnheader', class: className, 'aria-sort': sorted },
        button({ id: `sort-${key}`, title: hint }, sortBy, title),
      );
    };
    fill(this.head, [
      heading('name', 'Name', 'name', true),
      ...model.columns.map((column) => {
        const rises = model.roots.some(({ data }) => typeof column.value(data) === 'string');
        return heading(column.key, column.title, classOf(column), rises, column.hint);
      }),
    ]);
  }

  private drawRows(): void {
    const { scene, element } = this;
    if (!scene) return;
    const first = Math.max(0, Math.floor(element.scrollTop / ROW) - SPARE_ROWS);
    const inSight = this.rows.slice(first, first + element.clientHeight / ROW + 2 * SPARE_ROWS);
    const drawn = new Map(inSight.map((item) => [item, this.drawn.get(item) ?? this.rowOf(scene, item)]));
    const rows = [...drawn.values()];
    this.drawn = drawn;
    for (const [i, item] of inSight.entries()) {
      update(rows[i], {
        id: `row-${first + i}`,
        'aria-rowindex': first + i + 2,
        'aria-expanded': item.children.length > 0 ? scene.isOpen(item) : undefined,
        'aria-selected': item === scene.selected,
      });
    }
    this.body.style.paddingTop = `${first * ROW}px`;
    const { children } = this.body;
    const whyEmpty = scene.matches ? 'No path matches the search.' : 'There is nothing to show.';
    if (rows.length === 0) fill(this.body, [html('p', { class: 'quiet' }, whyEmpty)]);
    else if (rows.length !== children.length || rows.some((row, i) => row !== children[i])) fill(this.body, rows);
    const active = this.body.querySelector('[aria-selected=true]');
    if (active) element.setAttribute('aria-activedescendant', active.id);
    else element.removeAttribute('aria-activedescendant');
  }

  private rowOf({ model, matches, dark }: Scene<T>, item: Item<T>): HTMLElement {
    const name = html(
      'div',
      { role: 'gridcell', class: 'name', title: titleOf(model, item), 'aria-label': item.name },
      html('i', { class: item.children.length > 0 ? 'twisty' : 'leaf' }),
      swatchOf(model.tint(item), dark),
      item.skips && html('span', { class: 'skips', title: SKIPS }, '…'),
      label(item.name, matches?.has(item) ? 'mark' : 'span'),
    );

    const cells = model.columns.map((column) => {
      const className = `${classOf(column)} ${column.tone?.(item.data) ?? ''}`;
      const text = column.text(item.data);
      const cell = html('div', { role: 'gridcell', class: className, title: column.isText ? text : undefined }, text);
      const bar = column.bar?.(item.data) ?? 0;
      return bar >= LEAST_BAR ? styled(cell, { '--bar': bar }) : cell;
    });
    return html(
      'div',
      { role: 'row', 'aria-level': item.level + 1 },
      styled(name, { '--level': item.level }),
      ...cells,
    );
  }
}
