import { fill, html } from './dom.ts';
import type { Go } from './model.ts';
import type { Switch } from './subject.ts';
import type { State } from './url-state.ts';

/** The toolbar's lists. They are made again only when their choices change, so that new data does not close one. */
export class Switches {
  readonly element = html('div', { class: 'switches' });
  private readonly go: Go;
  private selects: HTMLSelectElement[] = [];
  private drawn = '';

  constructor(go: Go) {
    this.go = go;
  }

  show(switches: readonly Switch[], state: State): void {
    const offered = switches.filter(({ choices }) => choices.length > 1);
    const drawn = JSON.stringify(offered.map(({ choices }) => choices));
    if (drawn !== this.drawn) {
      this.drawn = drawn;
      this.selects = offered.map(({ key, title, choices, resets }) => {
        const options = choices.map(([value, text]) => html('option', { value }, text));
        const select = html('select', { id: `switch-${key}`, 'aria-label': title, title }, ...options);
        select.addEventListener('change', () => this.go({ ...resets, [key]: select.value }));
        return select;
      });
      fill(this.element, this.selects);
    }
    for (const [i, select] of this.selects.entries()) {
      if (select.value !== state[offered[i].key]) select.value = state[offered[i].key];
    }
  }
}
