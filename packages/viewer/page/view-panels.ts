import { html, refill } from './dom.ts';
import type { Go } from './model.ts';
import { isBeingDragged } from './range-chart.ts';
import type { Scene } from './scene.ts';
import type { State } from './url-state.ts';

/** The places for what a view adds around its flame graph. */
export class ViewPanels<T> {
  readonly above = html('div', { class: 'above' });
  readonly below = html('section', { class: 'trace', 'aria-label': 'Kept trace' });
  private readonly go: Go;
  private scene: Scene<T> | undefined;

  constructor(go: Go) {
    this.go = go;
  }

  show(scene: Scene<T>, state: State): void {
    const { model, selected, dark, sight } = scene;
    const before = this.scene;
    if (isBeingDragged(this.above)) return;
    this.scene = scene;
    if (model === before?.model && sight === before.sight && dark === before.dark) return;
    const { above = [], below = [] } = model.panels?.(selected, state, dark, this.go) ?? {};
    const scrollTop = this.below.lastElementChild?.scrollTop ?? 0;
    refill(this.above, above);
    refill(this.below, below);
    const list = this.below.lastElementChild;
    if (!list) return;
    list.scrollTop = scrollTop;
    const marked = [...list.querySelectorAll<HTMLElement>('[aria-current]')].map(({ offsetTop }) => offsetTop);
    const isInSight = (top: number): boolean => top > list.scrollTop && top < list.scrollTop + list.clientHeight - 10;
    if (sight !== before?.sight && marked.length > 0 && !marked.some(isInSight)) {
      list.scrollTop = marked[0] - list.clientHeight / 2;
    }
  }
}
