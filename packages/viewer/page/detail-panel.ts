import { button, fill, html } from './dom.ts';
import { type Go, nameOf, titleOf } from './model.ts';
import type { Scene } from './scene.ts';

const WAY_LABELS = 5;

/** All about the selected path. On a narrow screen it is a sheet at the bottom, which opens when a path is chosen. */
export class DetailPanel<T> {
  readonly element = html('aside', { 'aria-label': 'Details' });
  readonly spoken = html('div', { class: 'spoken', 'aria-live': 'polite' });
  private readonly go: Go;
  private scene: Scene<T> | undefined;

  constructor(go: Go) {
    this.go = go;
  }

  show(scene: Scene<T>, isEvidence: boolean): void {
    const { scene: before, element } = this;
    const { model, selected } = scene;
    this.scene = scene;
    if (before && selected === before.selected && scene.sight === before.sight) return;
    if (!selected) {
      fill(element, []);
      return;
    }
    const title = titleOf(model, selected);
    if (scene.sight !== before?.sight) {
      element.scrollTop = 0;
      this.spoken.textContent = `${title}: ${model.summary(selected)}`;
      // The sheet would cover the graph or the trace that the reader has just asked for.
      element.classList.toggle('open', scene.isChosen && !isEvidence);
    }
    const above = model.isInverted ? [] : selected.path().slice(0, -1).map(nameOf);
    const ends = above.length > WAY_LABELS ? [above[0], '…', ...above.slice(2 - WAY_LABELS)] : above;
    const fold = button({ id: 'fold', class: 'fold', 'aria-label': 'Show or hide the details' }, () =>
      element.classList.toggle('open'),
    );
    fill(element, [
      html('div', { class: 'heading' }, html('h2', {}, title), fold),
      above.length > 0 && html('p', { class: 'way', title: above.join(' › ') }, ends.join(' › ')),
      ...model.detail(selected, this.go),
    ]);
  }
}
