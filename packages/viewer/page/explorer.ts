import { formatPath, parsePath, plural } from '#core';
import { type Content, fill, html, onKeys } from './dom.ts';
import { FlameGraph } from './flame-graph.ts';
import { colorOf, type Item, lineage, type Model, nameOf, overflowOf } from './model.ts';
import type { Actions, Scene } from './scene.ts';
import { TreeTable } from './tree-table.ts';
import { type State, UrlState } from './url-state.ts';

/** A choice in the toolbar, which decides on the model. */
export interface Switch {
  readonly key: keyof State;
  readonly title: string;
  readonly choices: readonly (readonly [value: string, text: string])[];
}

export interface Subject<T> {
  readonly title: string;
  readonly headline: string;
  readonly notes: readonly string[];
  readonly switches: readonly Switch[];
  readonly defaults: Partial<State>;
  /** Each switch's value in the state is one of its choices. */
  modelFor(state: State): Model<T>;
}

const MAX_OPEN_NOTES = 3;
const WAY_LABELS = 5;

/** In the URL a path starts with a slash, so that the path of one nameless span is not taken for none. */
const textOf = <T>(item: Item<T> | undefined): string => (item ? `/${formatPath(item.path())}` : '');

function itemAt<T>({ items }: Model<T>, text: string): Item<T> | undefined {
  if (text === '') return undefined;
  const name = nameOf(parsePath(text.slice(1)).at(-1) ?? '');
  return items.find((item) => item.name === name && textOf(item) === text);
}

/** Ties the toolbar, the flame graph, the table and the details to one state. */
export class Explorer<T> {
  private readonly subject: Subject<T>;
  private readonly url: UrlState;
  private readonly flame: FlameGraph<T>;
  private readonly table: TreeTable<T>;
  private readonly selects = new Map<Switch, HTMLSelectElement>();
  private readonly search = html('input', { type: 'search', placeholder: 'Search  /', 'aria-label': 'Search' });
  private readonly found = html('output', { class: 'quiet' });
  private readonly theme = html('button', { type: 'button' });
  private readonly reset = html('button', { type: 'button' }, 'Reset zoom');
  private readonly caption = html('div', { class: 'caption' });
  private readonly detail = html('aside', { 'aria-label': 'Details' });
  private readonly spoken = html('div', { class: 'spoken', 'aria-live': 'polite' });
  private readonly systemDark = matchMedia('(prefers-color-scheme: dark)');
  private last: { scene: Scene<T>; state: State } | undefined;

  constructor(subject: Subject<T>) {
    this.subject = subject;
    this.url = new UrlState(subject.defaults, () => this.render());
    const actions: Actions<T> = {
      select: (item) => this.select(item),
      zoom: (item) => this.zoom(item),
      sort: (sort) => this.url.change({ sort }),
    };
    this.flame = new FlameGraph(actions);
    this.table = new TreeTable(actions);
    this.listen();
    const { title, headline, notes, switches } = subject;
    const list = html('ul', {}, ...notes.map((note) => html('li', {}, note)));
    const folded = html('details', {}, html('summary', {}, `${plural(notes.length, 'note')}: ${notes[0]}`), list);
    fill(document.body, [
      html(
        'header',
        {},
        html('div', { class: 'title' }, html('h1', {}, title), html('p', {}, headline)),
        html('nav', {}, ...switches.map((it) => this.selectFor(it)), this.search, this.found, this.theme),
      ),
      notes.length > 0 && html('div', { class: 'notes' }, notes.length > MAX_OPEN_NOTES ? folded : list),
      html('section', { class: 'graph' }, html('div', { class: 'bar' }, this.caption, this.reset), this.flame.element),
      html('main', {}, this.table.element, this.detail),
      this.flame.tooltip,
      this.spoken,
    ]);
    this.render();
  }

  private select(item: Item<T>): void {
    const { zoom } = this.last?.scene ?? {};
    const line = lineage(item);
    // A path outside the zoomed frame takes the zoom out to where both can be seen.
    const shared = lineage(zoom).findLast((above) => line.includes(above));
    this.url.change({ path: textOf(item), zoom: textOf(shared === item ? zoom : shared) });
  }

  private zoom(item: Item<T> | undefined): void {
    const isStep = item !== this.last?.scene.zoom;
    this.url.change(item ? { zoom: textOf(item), path: textOf(item) } : { zoom: '' }, isStep);
  }

  private listen(): void {
    const { search, url } = this;
    search.addEventListener('input', () => url.change({ search: search.value }));
    onKeys(search, {
      Enter: () => {
        const { matches = [], selected } = this.last?.scene ?? {};
        const widestFirst = [...matches].sort((a, b) => b.size - a.size);
        const next = widestFirst[(widestFirst.indexOf(selected as Item<T>) + 1) % widestFirst.length];
        if (next) this.select(next);
      },
      ArrowDown: () => this.table.element.focus(),
    });
    this.reset.addEventListener('click', () => this.zoom(undefined));
    this.theme.addEventListener('click', () => url.change({ theme: this.last?.scene.dark ? 'light' : 'dark' }));
    this.systemDark.addEventListener('change', () => this.render());
    document.addEventListener('keydown', (event) => {
      if (event.key === '/' && event.target !== search) search.focus();
      else if (event.key === 'Escape' && url.current.search !== '') url.change({ search: '' });
      else if (event.key === 'Escape') this.zoom(undefined);
      else return;
      event.preventDefault();
    });
  }

  private selectFor(choice: Switch): Content {
    const options = choice.choices.map(([value, text]) => html('option', { value }, text));
    const select = html('select', { 'aria-label': choice.title, title: choice.title }, ...options);
    select.addEventListener('change', () => this.url.change({ [choice.key]: select.value }, true));
    this.selects.set(choice, select);
    return options.length > 1 && select;
  }

  private render(): void {
    const state = { ...this.url.current };
    for (const [{ key, choices }, select] of this.selects) {
      if (!choices.some(([value]) => value === state[key])) state[key] = this.subject.defaults[key] ?? '';
      select.value = state[key];
    }
    const { last } = this;
    const kept = last && this.subject.switches.every(({ key }) => state[key] === last.state[key]) ? last : undefined;
    const model = kept?.scene.model ?? this.subject.modelFor(state);
    const sought = state.search.trim().toLowerCase();
    const find = (): Set<Item<T>> | undefined =>
      sought === '' ? undefined : new Set(model.items.filter((item) => model.searched(item).includes(sought)));
    const isSortKey = ['name', ...model.columns.map(({ key }) => key)].includes(state.sort.replace(/^-/, ''));
    const zoom = itemAt(model, state.zoom);
    const scene: Scene<T> = {
      model,
      zoom,
      selected: itemAt(model, state.path) ?? zoom ?? model.first,
      matches: kept?.state.search === state.search ? kept.scene.matches : find(),
      sort: isSortKey ? state.sort : model.sort,
      dark: state.theme === 'dark' || (state.theme !== 'light' && this.systemDark.matches),
    };
    this.last = { scene, state };

    document.documentElement.dataset.theme = scene.dark ? 'dark' : 'light';
    this.theme.textContent = scene.dark ? 'Light' : 'Dark';
    if (this.search.value !== state.search) this.search.value = state.search;
    this.found.textContent = scene.matches ? plural(scene.matches.size, 'path') : '';
    this.reset.disabled = !zoom;
    if (!kept || kept.scene.dark !== scene.dark) this.drawCaption(scene);
    if (scene.selected !== kept?.scene.selected || !kept) this.drawDetail(scene);
    this.flame.show(scene);
    this.table.show(scene);
  }

  private drawCaption({ model, dark }: Scene<T>): void {
    const keys = model.legend.map(([name, tint]) => {
      const swatch = html('i', { class: 'swatch' });
      swatch.style.background = colorOf(tint, dark);
      return html('span', { class: 'key' }, swatch, name);
    });
    const overflow = model.items.some(overflowOf) && ' ↓\u00a0n× says that the children add up to n times the frame.';
    fill(this.caption, [html('span', {}, model.caption, overflow), ...keys]);
  }

  private drawDetail({ model, selected }: Scene<T>): void {
    this.spoken.textContent = selected ? `${selected.name}: ${model.summary(selected)}` : '';
    const above = selected?.path().slice(0, -1).map(nameOf) ?? [];
    const ends = above.length > WAY_LABELS ? [above[0], '…', ...above.slice(2 - WAY_LABELS)] : above;
    const way = above.length > 0 && html('p', { class: 'way', title: above.join(' › ') }, ends.join(' › '));
    fill(this.detail, selected ? [html('h2', {}, selected.name), way, ...model.detail(selected)] : []);
  }
}
