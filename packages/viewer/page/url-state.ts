const KEYS = ['component', 'thread', 'rank', 'view', 'all', 'search', 'sort', 'zoom', 'path', 'theme'] as const;
export type State = Record<(typeof KEYS)[number], string>;

/** Browsers refuse to change the URL as fast as a held key repeats. */
const WRITE_DELAY_MS = 150;

/** The page's state, kept in the URL's fragment so that a link shows what its sender saw. Any value may be nonsense. */
export class UrlState {
  current: State;
  private readonly defaults: Partial<State>;
  private readonly onChange: () => void;
  private timer: number | undefined;

  constructor(defaults: Partial<State>, onChange: () => void) {
    this.defaults = defaults;
    this.onChange = onChange;
    this.current = this.read();
    addEventListener('hashchange', () => {
      clearTimeout(this.timer);
      this.current = this.read();
      onChange();
    });
  }

  /** `isStep` lets the browser's Back button undo the change. */
  change(changes: Partial<State>, isStep = false): void {
    clearTimeout(this.timer);
    if (isStep) this.write();
    this.current = { ...this.current, ...changes };
    if (isStep) history.pushState(null, '', this.fragment());
    else this.timer = setTimeout(() => this.write(), WRITE_DELAY_MS);
    this.onChange();
  }

  private write(): void {
    if (this.fragment() !== (location.hash || '#')) history.replaceState(null, '', this.fragment());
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
