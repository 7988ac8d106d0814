import { formatDuration, type KeptTrace } from '#core';
import { addressOf } from '../address.ts';
import { button, fill, html } from '../dom.ts';
import { type Go, nameOf } from '../model.ts';
import type { Scene } from '../scene.ts';
import { traceLink } from './trace-link.ts';
import { durationOf, keyOf, type TraceRequest, traceFor } from './trace-request.ts';
import { Waterfall } from './waterfall.ts';

/** One of a root's kept traces, with a list of the others. It stays on show when newer data no longer keeps it. */
export class TracePanel {
  readonly element = html('section', { class: 'trace', 'aria-label': 'Kept trace', hidden: true });
  private readonly bar = html('div', { class: 'bar' });
  private readonly none = html('p', { class: 'quiet' }, 'No trace of these requests was kept.');
  private readonly waterfall: Waterfall;
  private readonly go: Go;
  private shown: { readonly scene: Scene<unknown>; readonly root: string; readonly trace: KeptTrace } | undefined;

  constructor(go: Go) {
    this.go = go;
    this.waterfall = new Waterfall('span', (below) => {
      if (this.shown) go({ path: addressOf([this.shown.root, ...below]), trace: keyOf(this.shown.trace) });
    });
    fill(this.element, [this.bar, this.none, this.waterfall.element]);
  }

  show(request: TraceRequest | undefined, scene: Scene<unknown>): void {
    const { shown: before, waterfall } = this;
    this.shown = undefined;
    this.element.hidden = !request;
    if (!request) return;
    const { root, below, wanted } = request;
    const kept = root.kept?.list() ?? [];
    const held = before?.root === root.label && before.scene.scope === scene.scope ? before.trace : undefined;
    const stays = held && (before?.scene.sight === scene.sight || keyOf(held) === wanted);
    const trace = stays ? held : (kept.find((it) => keyOf(it) === wanted) ?? traceFor(kept, request));
    this.none.hidden = trace !== undefined;
    waterfall.element.hidden = !trace;
    const isListed = !trace || kept.some((it) => keyOf(it) === keyOf(trace));
    this.drawBar(request, isListed ? kept : [...kept, trace].sort((a, b) => durationOf(b) - durationOf(a)), trace);
    if (!trace) return;
    this.shown = { scene, root: root.label, trace };
    waterfall.show({ trace, selected: below, dark: scene.dark });
  }

  private drawBar(
    { root, group, traceUrl }: TraceRequest,
    traces: readonly KeptTrace[],
    trace: KeptTrace | undefined,
  ): void {
    const options = traces.map((it) => {
      const text = formatDuration(durationOf(it)) + (it.spans[0].error === undefined ? '' : ', failed');
      return html('option', { value: keyOf(it), selected: (trace && keyOf(it) === keyOf(trace)) || undefined }, text);
    });
    const list = html(
      'select',
      { id: 'traces', 'aria-label': 'Kept trace' },
      !trace && html('option', {}, 'Others'),
      ...options,
    );
    list.addEventListener('change', () => this.go({ trace: list.value }));
    fill(this.bar, [
      html('h3', {}, `One request of ${nameOf(root.label)}`),
      traces.length > 0 && list,
      trace?.id !== undefined && traceLink(trace.id, traceUrl),
      !group && button({ id: 'close-trace', 'data-heir': 'show-trace' }, () => this.go({ trace: '' }), 'Close'),
    ]);
  }
}
