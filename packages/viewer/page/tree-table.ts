import { fill, html, onKeys } from './dom.ts';
import { type Column, colorOf, type Item, levelsOf, lineage } from './model.ts';
import type { Actions, Scene } from './scene.ts';

/** As in the style sheet. */
const ROW = 26;
const SPARE_ROWS = 8;
/** A shorter bar would look like a speck. */
const LEAST_BAR = 0.06;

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

function classOf<T>({ isText, spare }: Column<T>): string {
  return `${isText ? 'text' : 'figure'}${spare ? ` spare-${spare}` : ''}`;
}

function whyEmpty<T>({ matches, model }: Scene<T>): string {
  if (!matches) return 'There is nothing to show.';
  const hint = model.items.some(({ skips }) => skips) ? ' Choose "Every span" to search pass-through spans too.' : '';
  return `No path matches the search.${hint}`;
}

/** A tree grid that holds only the rows in sight. */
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
  private open = new Set<Item<T>>();
  /** The matches of a search and their ancestors. */
  private found: Set<Item<T>> | undefined;
  private rows: Item<T>[] = [];
  /** The rows that are in the document. Emptied when they must be made again. */
  private drawn: Item<T>[] = [];

  constructor(actions: Actions<T>) {
    this.actions = actions;
    new ResizeObserver(() => this.drawRows()).observe(this.element);
    this.element.addEventListener('scroll', () => this.drawRows());
    const step = (by: () => number) => (): void => {
      const at = this.rows.indexOf(this.scene?.selected as Item<T>);
      const item = this.rows[Math.max(0, Math.min(this.rows.length - 1, at + by()))];
      if (item) actions.select(item);
    };
    const page = (): number => Math.floor(this.element.clientHeight / ROW) - 1;
    const withSelected = (act: (item: Item<T>) => void) => (): void => this.scene?.selected && act(this.scene.selected);
    onKeys(this.element, {
      ArrowDown: step(() => 1),
      ArrowUp: step(() => -1),
      PageDown: step(page),
      PageUp: step(() => -page()),
      End: step(() => this.rows.length),
      Home: step(() => -this.rows.length),
      ArrowRight: withSelected((item) => (this.isOpen(item) ? step(() => 1)() : this.toggle(item))),
      ArrowLeft: withSelected((item) => (this.isOpen(item) ? this.toggle(item) : actions.select(item.parent ?? item))),
      Enter: withSelected(actions.zoom),
      Backspace: () => actions.zoom(this.scene?.zoom?.parent),
    });
    this.body.addEventListener('click', ({ target, clientY, detail }) => {
      const item = this.rows[Math.floor((clientY - this.body.getBoundingClientRect().top) / ROW)];
      if (!item) return;
      if (target instanceof Element && target.matches('.twisty')) this.toggle(item);
      else (detail === 2 ? actions.zoom : actions.select)(item);
    });
  }

  show(scene: Scene<T>): void {
    const before = this.scene;
    const { model, matches, selected, sort } = scene;
    this.scene = scene;
    const isNew = model !== before?.model || matches !== before.matches;
    if (isNew) {
      this.element.style.setProperty('--levels', String(levelsOf(model) || 1));
      this.found = matches && new Set();
      this.open = new Set(matches ? [] : model.items.filter(model.startsOpen));
      for (const match of matches ?? []) {
        for (let at: Item<T> | undefined = match; at && !this.found?.has(at); at = at.parent) {
          this.found?.add(at);
          if (at.parent) this.open.add(at.parent);
        }
      }
    }
    const moved = isNew || selected !== before.selected;
    const closed = moved ? lineage(selected?.parent).filter((item) => !this.open.has(item)) : [];
    for (const item of closed) this.open.add(item);
    if (model !== before?.model || sort !== before.sort) this.drawHead(scene);
    if (isNew || sort !== before.sort || scene.dark !== before.dark || closed.length > 0) this.listRows(scene);
    const top = selected ? this.rows.indexOf(selected) * ROW : -1;
    const { scrollTop, clientHeight } = this.element;
    if (before && sort !== before.sort) this.element.scrollTop = 0;
    else if (isNew && top + 3 * ROW > clientHeight)
      this.element.scrollTop = top - ROW * Math.floor(clientHeight / ROW / 2);
    else if (isNew) this.element.scrollTop = 0;
    else if (moved && top >= 0)
      this.element.scrollTop = Math.min(top, Math.max(scrollTop, top + 2 * ROW - clientHeight));
    this.drawRows();
  }

  private isOpen(item: Item<T>): boolean {
    return item.children.length > 0 && this.open.has(item);
  }

  private toggle(item: Item<T>): void {
    if (!this.open.delete(item)) this.open.add(item);
    if (this.scene) this.listRows(this.scene);
    this.drawRows();
  }

  private listRows(scene: Scene<T>): void {
    const sorted = sorter(scene);
    this.rows = [];
    this.drawn = [];
    const list = (items: readonly Item<T>[], isInMatch: boolean): void => {
      for (const item of sorted(isInMatch ? items : items.filter((it) => this.found?.has(it) ?? true))) {
        this.rows.push(item);
        if (this.open.has(item)) list(item.children, isInMatch || (scene.matches?.has(item) ?? false));
      }
    };
    list(scene.model.roots, false);
    this.body.style.height = `${Math.max(this.rows.length, 1) * ROW}px`;
    this.element.setAttribute('aria-rowcount', String(this.rows.length + 1));
  }

  private drawHead({ model, sort }: Scene<T>): void {
    const hadFocus = this.head.contains(document.activeElement);
    const heading = (key: string, title: string, className: string, rises: boolean, hint?: string): HTMLElement => {
      const button = html('button', { type: 'button', title: hint }, title);
      button.addEventListener('click', () => this.actions.sort(sort === key ? `-${key}` : key));
      const order = rises === (sort === key) ? 'ascending' : 'descending';
      const sorted = key === sort.replace('-', '') ? order : undefined;
      return html('div', { role: 'columnheader', class: className, 'aria-sort': sorted }, button);
    };
    fill(this.head, [
      heading('name', 'Name', 'name', true),
      ...model.columns.map((column) => {
        const rises = model.roots.some(({ data }) => typeof column.value(data) === 'string');
        return heading(column.key, column.title, classOf(column), rises, column.hint);
      }),
    ]);
    if (hadFocus) this.head.querySelector<HTMLElement>('[aria-sort] button')?.focus();
  }

  private drawRows(): void {
    const { scene, element } = this;
    if (!scene) return;
    const first = Math.max(0, Math.floor(element.scrollTop / ROW) - SPARE_ROWS);
    const inSight = this.rows.slice(first, first + element.clientHeight / ROW + 2 * SPARE_ROWS);
    if (inSight.length === 0 || inSight[0] !== this.drawn[0] || inSight.length !== this.drawn.length) {
      const rows = inSight.map((item, i) => this.rowOf(scene, item, first + i));
      this.drawn = inSight;
      this.body.style.paddingTop = `${first * ROW}px`;
      fill(this.body, this.rows.length > 0 ? rows : [html('p', { class: 'quiet' }, whyEmpty(scene))]);
    }
    for (const [i, item] of inSight.entries()) this.body.children[i].ariaSelected = String(item === scene.selected);
    const active = this.body.querySelector('[aria-selected=true]');
    if (active) element.setAttribute('aria-activedescendant', active.id);
    else element.removeAttribute('aria-activedescendant');
  }

  private rowOf({ model, matches, dark }: Scene<T>, item: Item<T>, index: number): HTMLElement {
    const swatch = html('i', { class: 'swatch' });
    swatch.style.background = colorOf(model.tint(item), dark);
    const name = html(
      'div',
      { role: 'gridcell', class: 'name', title: item.name },
      html('i', { class: item.children.length > 0 ? 'twisty' : 'leaf' }),
      swatch,
      item.skips && html('span', { class: 'skips', title: 'Pass-through spans are left out here' }, '…'),
      html(matches?.has(item) ? 'mark' : 'span', { class: 'label' }, item.name),
    );
    name.style.setProperty('--level', String(item.level));
    const cells = model.columns.map((column) => {
      const className = `${classOf(column)} ${column.tone?.(item.data) ?? ''}`;
      const cell = html('div', { role: 'gridcell', class: className }, column.text(item.data));
      const bar = column.bar?.(item.data) ?? 0;
      if (bar >= LEAST_BAR) cell.style.setProperty('--bar', String(bar));
      return cell;
    });
    const attributes = {
      role: 'row',
      id: `row-${index}`,
      'aria-rowindex': index + 2,
      'aria-level': item.level + 1,
      'aria-expanded': item.children.length > 0 ? this.open.has(item) : undefined,
    };
    return html('div', attributes, name, ...cells);
  }
}
