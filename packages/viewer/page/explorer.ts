import { plural, printable } from '#core';
import { addressOf, itemAt, itemNear } from './address.ts';
import { captionOf } from './caption.ts';
import { DetailPanel } from './detail-panel.ts';
import { button, fill, html, keepingFocus, onKeys } from './dom.ts';
import { FlameGraph } from './flame-graph.ts';
import { LeadPanel } from './lead-panel.ts';
import { type Go, type Item, lineage } from './model.ts';
import { OpenRows } from './open-rows.ts';
import type { Actions, Scene } from './scene.ts';
import { type Found, find } from './search.ts';
import type { Subject, Switch } from './subject.ts';
import { Switches } from './switches.ts';
import { TracePanel } from './trace/trace-panel.ts';
import { TreeTable } from './tree-table.ts';
import { type State, UrlState } from './url-state.ts';

/** What is on the page. */
interface Shown<T> {
  readonly state: State;
  readonly switches: readonly Switch[];
  readonly scene: Scene<T>;
  readonly found: Found<T> | undefined;
  readonly open: OpenRows<T>;
}

/** Ties the findings, the toolbar, the flame graph, the table and the details to one state. */
export class Explorer<T> {
  private subject: Subject<T>;
  private shown: Shown<T>;
  readonly url: UrlState;
  /** Room in the header, and below it, for a page that is served. */
  readonly status = html('p', { class: 'status' });
  readonly banner = html('section', { class: 'banner' });
  /** The selection goes along, even one that the reader did not make. */
  private readonly go: Go = (changes) => this.url.change({ path: this.selectedAddress, ...changes }, true);
  private readonly actions: Actions<T> = {
    select: (item) => this.select(item),
    zoom: (item) => this.zoom(item),
    toggle: (item) => this.toggle(item),
    sort: (sort) => this.url.change({ sort }),
  };
  private readonly title = html('div', { class: 'title' });
  private readonly theme = button({}, () => this.url.change({ theme: this.shown.scene.dark ? 'light' : 'dark' }));
  private readonly lead = new LeadPanel(this.go);
  private readonly switches = new Switches(this.go);
  private readonly search = html('input', { type: 'search', placeholder: 'Search  /', 'aria-label': 'Search' });
  private readonly count = html('output', { class: 'quiet' });
  private readonly reset = button({}, () => this.zoom(undefined), 'Reset zoom');
  private readonly caption = html('div', { class: 'caption' });
  private readonly flame = new FlameGraph(this.actions);
  private readonly above = html('div', { class: 'above' });
  private readonly trace = new TracePanel(this.go);
  private readonly table = new TreeTable(this.actions);
  private readonly detail = new DetailPanel<T>(this.go);
  private readonly systemDark = matchMedia('(prefers-color-scheme: dark)');

  constructor(subject: Subject<T>) {
    this.subject = subject;
    this.url = new UrlState(subject.defaults);
    this.url.addEventListener('change', () => this.render());
    this.listen();
    const toolbar = html('nav', {}, this.switches.element, this.search, this.count, this.reset);
    const graph = html('section', { class: 'graph' }, toolbar, this.above, this.flame.element, this.caption);
    fill(document.body, [
      html('header', {}, this.title, this.status, this.theme),
      this.banner,
      this.lead.element,
      html(
        'div',
        { class: 'panes' },
        html('main', {}, graph, this.trace.element, this.table.element),
        this.detail.element,
      ),
      this.flame.tooltip,
      this.detail.spoken,
    ]);
    this.drawTitle();
    this.shown = this.arrange(undefined);
    this.draw(undefined);
  }

  /** Shows newer data, and keeps the reader's place. */
  update(subject: Subject<T>): void {
    this.subject = subject;
    this.drawTitle();
    this.url.change({ path: this.selectedAddress });
  }

  private get selectedAddress(): string {
    return this.url.current.path || this.addressOf(this.shown.scene.selected);
  }

  private addressOf(item: Item<T> | undefined): string {
    return addressOf(item?.path(), this.shown.scene.model.isInverted);
  }

  private select(item: Item<T>): void {
    const { scene, open } = this.shown;
    const line = lineage(item);
    // A path outside the zoomed frame takes the zoom out to where both can be seen.
    const shared = lineage(scene.zoom).findLast((above) => line.includes(above));
    const zoom = this.addressOf(shared === item ? scene.zoom : shared);
    this.url.change({ path: this.addressOf(item), zoom, ...open.stateAfter() }, zoom !== this.addressOf(scene.zoom));
  }

  private zoom(item: Item<T> | undefined): void {
    const { scene, open } = this.shown;
    const zoom = this.addressOf(item);
    this.url.change({ zoom, path: zoom || this.selectedAddress, ...open.stateAfter() }, item !== scene.zoom);
  }

  private toggle(item: Item<T>): void {
    const { scene, open } = this.shown;
    const hidesSelected = lineage(scene.selected?.parent).includes(item);
    this.url.change({ ...open.stateAfter(item), ...(hidesSelected && { path: this.addressOf(item) }) });
  }

  /** The widest match, or the next narrower than the selected one. */
  private selectNextMatch(): void {
    const { matches = [], selected } = this.shown.scene;
    const widestFirst = [...matches].sort((a, b) => b.size - a.size);
    const next = widestFirst[(widestFirst.indexOf(selected as Item<T>) + 1) % widestFirst.length];
    if (next) this.select(next);
  }

  private listen(): void {
    const { search, url } = this;
    // A row that was closed must not hide a match. To begin or to end a search is a step, and to type on is not.
    search.addEventListener('input', () =>
      url.change({ search: search.value, closed: '' }, search.value === '' || url.current.search === ''),
    );
    onKeys(search, {
      Enter: () => this.selectNextMatch(),
      ArrowDown: () => {
        const { matches, selected } = this.shown.scene;
        if (!matches?.has(selected as Item<T>)) this.selectNextMatch();
        this.table.element.focus();
      },
    });
    this.systemDark.addEventListener('change', () => this.render());
    document.addEventListener('keydown', (event) => {
      if (event.key === '/' && !(event.target instanceof HTMLInputElement)) search.focus();
      else if (event.key === 'Escape' && url.current.search !== '') url.change({ search: '' }, true);
      else if (event.key === 'Escape') this.zoom(undefined);
      else return;
      event.preventDefault();
    });
  }

  private render(): void {
    const before = this.shown;
    this.shown = this.arrange(before);
    keepingFocus(() => this.draw(before), this.table.element);
  }

  /** Works out what the state shows, passing over any part of it that makes no sense. */
  private arrange(before: Shown<T> | undefined): Shown<T> {
    const state = { ...this.url.current };
    const switches = this.subject.switchesFor(state);
    for (const { key, choices, initial } of switches) {
      if (!choices.some(([value]) => value === state[key])) state[key] = initial;
    }
    const model = this.subject.modelFor(state);
    const isSameSearch = model === before?.scene.model && state.search === before.state.search;
    const found = isSameSearch ? before.found : find(model.items, state.search);
    const zoom = itemAt(model, state.zoom);
    const chosen = itemNear(model, state.path) ?? zoom;
    const selected = chosen ?? itemNear(model, addressOf(this.subject.leads[0]?.path)) ?? model.first;
    const open = new OpenRows(state, found ? (item) => found.above.has(item) : model.startsOpen, selected);
    const isSortKey = ['name', ...model.columns.map(({ key }) => key)].includes(state.sort.replace(/^-/, ''));
    const place = [
      state.zoom,
      state.search,
      state.point,
      state.range,
      state.trace,
      ...switches.map(({ key }) => state[key]),
    ];
    const scene: Scene<T> = {
      model,
      zoom,
      selected,
      isChosen: chosen !== undefined,
      matches: found?.matches,
      sort: isSortKey ? state.sort : model.sort,
      dark: state.theme === 'dark' || (state.theme !== 'light' && this.systemDark.matches),
      sight: JSON.stringify([selected?.path(), ...place]),
      scope: JSON.stringify([this.subject.scope, state.thread, state.rank]),
      isListed: (item) => found?.isNear(item) ?? true,
      isOpen: (item) => open.has(item),
    };
    return { state, switches, scene, found, open };
  }

  private drawTitle(): void {
    const { title, tone, headline, leads } = this.subject;
    document.body.classList.toggle('without-points', leads.length === 0);
    fill(this.title, [html('h1', { class: tone }, title), html('p', {}, printable(headline))]);
  }

  private draw(before: Shown<T> | undefined): void {
    const { state, switches, scene } = this.shown;
    if (scene.dark !== before?.scene.dark) {
      document.documentElement.dataset.theme = scene.dark ? 'dark' : 'light';
      this.theme.textContent = scene.dark ? 'Light' : 'Dark';
    }
    this.lead.show(this.subject, state.point, scene);
    this.switches.show(switches, state);
    if (this.search.value !== state.search) this.search.value = state.search;
    if (scene.matches !== before?.scene.matches) {
      this.count.textContent = scene.matches ? plural(scene.matches.size, scene.model.isInverted ? 'row' : 'path') : '';
    }
    if (scene.model !== before?.scene.model || scene.dark !== before.scene.dark) fill(this.caption, captionOf(scene));
    if (scene.model !== before?.scene.model || scene.sight !== before.scene.sight || scene.dark !== before.scene.dark) {
      const { above = [], trace } = scene.model.panels?.(scene.selected, state, this.go) ?? {};
      fill(this.above, above);
      this.trace.show(trace, scene);
    }
    this.flame.show(scene);
    this.table.show(scene);
    // After those two, which measure the page, so that it is laid out only once.
    this.reset.disabled = !scene.zoom;
    const isEvidence = state.point !== '' && state.point !== before?.state.point;
    this.detail.show(scene, isEvidence || state.trace !== (before?.state.trace ?? ''));
    if (isEvidence) this.lead.reveal();
    else if (before?.state.trace === '' && state.trace !== '') this.trace.element.scrollIntoView({ block: 'nearest' });
  }
}
