import { formatDuration, printable } from '#core';
import type { TypicalRequest } from '#core/findings';
import { lengthOf, uncovered } from '#core/views';
import { addressOf } from './address.ts';
import { figures, fill, html } from './dom.ts';
import { editorSettings, sourceChain } from './editor.ts';
import type { Go } from './model.ts';
import type { Scene } from './scene.ts';
import type { Lead } from './subject.ts';
import { traceLink } from './trace/trace-link.ts';
import { Waterfall } from './trace/waterfall.ts';

/** `It takes 187 ms. The finding is about the 121 ms that are hatched.` */
function captionOf({ trace, marks, prediction: [, predicted, today] = [0, 0, 0] }: TypicalRequest): string {
  const all = marks.flatMap(({ stretches }) => stretches);
  const end = Math.max(0, ...all.map(([, until]) => until));
  const markedNs = end - lengthOf(uncovered([0, end], all));
  const about = markedNs > 0 ? ` The finding is about the ${formatDuration(markedNs)} that are hatched.` : '';
  const beyond =
    about && today - predicted > 1.1 * markedNs ? ' The fix also spares the work that goes with them.' : '';
  return `It takes ${formatDuration(trace.spans[0].duration)}.${about}${beyond}`;
}

/** What a finding rests on: its numbers, its lines, and a request that has it. Newer data changes only the numbers. */
export class EvidencePanel {
  readonly element = html('section', { class: 'evidence', 'aria-label': 'Evidence', hidden: true });
  private readonly terms = html('div', { class: 'terms' });
  private readonly sources = html('div', { class: 'sources' });
  private readonly bar = html('div', { class: 'bar' });
  private readonly waterfall: Waterfall;
  private lead: Lead | undefined;
  private key = '';
  private places = '';
  private typical: TypicalRequest | undefined;

  constructor(go: Go) {
    this.waterfall = new Waterfall('evidence', (below) =>
      go({ path: addressOf([...(this.lead?.path.slice(0, 1) ?? []), ...below]) }),
    );
    fill(this.element, [this.terms, this.sources, this.bar, this.waterfall.element]);
  }

  show(lead: Lead | undefined, scene: Scene<unknown>): void {
    const { lead: before, waterfall } = this;
    const key = JSON.stringify([lead?.id, scene.scope]);
    const isNew = key !== this.key;
    [this.lead, this.key] = [lead, key];
    this.element.hidden = !(lead?.terms || lead?.sources?.length);
    if (!lead) return;
    const { terms = [], sources = [], holderSources = [], path, isBestCase } = lead;
    if (lead !== before)
      fill(this.terms, [terms.length > 0 && figures(terms.map(([name, value]) => [printable(name), value]))]);
    const places = JSON.stringify([sources, holderSources]);
    if (places !== this.places) {
      this.places = places;
      const lines = Object.entries({ 'At ': sources, 'The holder is at ': holderSources }).flatMap(([start, frames]) =>
        frames.length > 0 ? html('p', {}, start, ...sourceChain(frames)) : [],
      );
      fill(this.sources, [...lines, lines.length > 0 && editorSettings()]);
    }
    if (isNew || !this.typical) this.takeRequest(lead);
    waterfall.element.hidden = !this.typical;
    if (!this.typical) return;
    const [root, ...below] = scene.model.isInverted ? [] : (scene.selected?.path() ?? []);
    const predictionName = isBestCase ? 'This request at best' : 'This request after the fix';
    waterfall.show({
      ...this.typical,
      selected: root === path[0] ? below : undefined,
      predictionName,
      dark: scene.dark,
    });
  }

  private takeRequest({ typical, traceUrl }: Lead): void {
    this.typical = typical;
    const id = typical?.trace.id;
    const link = id !== undefined && traceLink(id, traceUrl);
    fill(this.bar, typical ? [html('h3', {}, 'A typical request'), html('span', {}, captionOf(typical)), link] : []);
  }
}
