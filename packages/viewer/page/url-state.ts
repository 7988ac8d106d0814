/** How the reader likes to look at things. Back leaves these as they are. */
const PREFERENCES = ['sort', 'open', 'closed', 'theme'] as const;
/** What is looked at, apart from the zoom and the selected path. */
const SUBJECT = [
  'time',
  'component',
  'thread',
  'rank',
  'view',
  'all',
  'by',
  'point',
  'root',
  'range',
  'trace',
  'search',
] as const;
const STEPS = [...SUBJECT, 'zoom', 'path'] as const;
const KEYS = [...STEPS, ...PREFERENCES] as const;
export type State = Record<(typeof KEYS)[number], string>;

/** Browsers refuse to change the URL as fast as a held key repeats. */
const WRITE_DELAY_MS = 150;
/** Marks our entries in the history. An entry without it is a link that the reader pasted. */
const OURS = 'ours';

/** The page's state, kept in the URL's fragment so that a link shows what its sender saw. Any value may be nonsense. */
export class UrlState extends EventTarget {
  current: State;
  private readonly defaults: Partial<State>;
  private timer: number | undefined;

  constructor(defaults: Partial<State>) {
    super();
    this.defaults = defaults;
    this.current = this.read();
    addEventListener('popstate', ({ state }) => this.change(state === OURS ? this.stepIn(this.read()) : this.read()));
  }

  /** `isStep` lets the browser's Back button undo the change. */
  change(changes: Partial<State>, isStep = false): void {
    clearTimeout(this.timer);
    const next = { ...this.current, ...changes };
    // An entry that shows the same as the one before it would make Back seem to do nothing.
    const pushes = isStep && STEPS.some((key) => next[key] !== this.current[key]);
    if (pushes) this.write();
    this.current = next;
    if (pushes) history.pushState(OURS, '', this.fragment());
    else this.timer = setTimeout(() => this.write(), WRITE_DELAY_MS);
    this.dispatchEvent(new Event('change'));
  }

  /** The part of another entry's state that going to it restores. The selection stays if only a zoom is undone. */
  private stepIn(entry: State): Partial<State> {
    const { current } = this;
    const keepsPath = SUBJECT.every((key) => entry[key] === current[key]) && current.path.startsWith(entry.zoom);
    const restored = [...SUBJECT, 'zoom', ...(keepsPath ? [] : (['path'] as const))] as const;
    return Object.fromEntries(restored.map((key) => [key, entry[key]]));
  }

  private write(): void {
    history.replaceState(OURS, '', this.fragment());
  }

  private read(): State {
    const given = new URLSearchParams(location.hash.slice(1));
    return Object.fromEntries(KEYS.map((key) => [key, given.get(key) ?? this.defaults[key] ?? ''])) as State;
  }

  private fragment(): string {
    const changed = KEYS.filter((key) => this.current[key] !== (this.defaults[key] ?? ''));
    return `#${new URLSearchParams(changed.map((key) => [key, this.current[key]]))}`;
  }
}
