import { formatCount, plural, printable } from '#core';
import { button, type Content, fill, html, keepingFocus, label } from './dom.ts';
import { EvidencePanel } from './evidence-panel.ts';
import type { Go } from './model.ts';
import type { Scene } from './scene.ts';
import type { Lead, Subject } from './subject.ts';

/** Past these, only the first of each kind is named, until the reader asks for all. */
const MAX_NAMED = 10;
const MAX_OPEN_NOTES = 2;

const GONE = 'The newest data no longer shows this.';

/** What the page opens on: the findings or the gate's reasons, and then the notes. The chosen one has its evidence below it. */
export class LeadPanel {
  private readonly above = html('div');
  private readonly below = html('div');
  private readonly evidence: EvidencePanel;
  readonly element = html('section', { class: 'lead', 'aria-label': 'Findings' });
  private readonly go: Go;
  private showsAll = false;
  private showsNotes = false;
  private shown: { subject: Subject<unknown>; chosen: Lead | undefined } | undefined;

  constructor(go: Go) {
    this.go = go;
    this.evidence = new EvidencePanel(go);
    fill(this.element, [this.above, this.evidence.element, this.below]);
  }

  /** A lead that newer data lacks stays for as long as it is chosen. */
  show(subject: Subject<unknown>, id: string, scene: Scene<unknown>): void {
    const { shown } = this;
    const held = shown?.chosen?.id === id && shown.subject.scope === subject.scope ? shown.chosen : undefined;
    const chosen = subject.leads.find((lead) => lead.id === id) ?? held;
    this.shown = { subject, chosen };
    if (subject !== shown?.subject || chosen !== shown.chosen) this.draw(subject, chosen);
    this.evidence.show(chosen, scene);
  }

  /** Scrolls to as much of the evidence as fits below its lead. */
  reveal(): void {
    const { element } = this.evidence;
    if (!element.hidden) element.scrollIntoView({ block: 'nearest' });
    this.element.querySelector('.full[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }

  private entryOf(lead: Lead, form: 'full' | 'brief', isChosen: boolean): HTMLElement {
    const { id, title, name, text, advice, standing, state } = lead;
    const hint = form === 'brief' ? printable(text) : undefined;
    const attributes = {
      id: `${form}-${id}`,
      'data-heir': `brief-${id}`,
      class: form,
      'aria-pressed': isChosen,
      title: hint,
    };
    const content =
      form === 'brief'
        ? label(printable(name))
        : html('span', {}, printable(text), isChosen && advice && html('em', {}, ` ${printable(advice)}`));
    const choose = (): void => this.go(isChosen ? { point: '' } : { ...state, point: id });
    return button(attributes, choose, html('b', { class: standing }, title), content);
  }

  private draw(subject: Subject<unknown>, chosen: Lead | undefined): void {
    const { leads, leadsInFull, remarks, notes } = subject;
    const inFull = this.showsAll ? leads : leads.slice(0, leadsInFull);
    const isFirstOfKind = (lead: Lead): boolean => leads.find(({ title }) => title === lead.title) === lead;
    const named = leads.slice(inFull.length).filter((lead, i) => i < MAX_NAMED || isFirstOfKind(lead));
    const listOf = (some: readonly Lead[]): Content =>
      some.length > 0 &&
      html('div', { class: 'points' }, ...some.map((lead) => this.entryOf(lead, 'full', lead === chosen)));
    const toggle = (): void => {
      this.showsAll = !this.showsAll;
      keepingFocus(() => this.draw(subject, chosen));
    };
    const more = this.showsAll ? 'Show fewer' : `Show all ${formatCount(leads.length)}`;
    const briefs =
      leads.length > leadsInFull &&
      html(
        'div',
        { class: 'briefs' },
        ...named.map((lead) => this.entryOf(lead, 'brief', lead === chosen)),
        button({ id: 'more', class: 'link' }, toggle, more),
      );
    const isGone = chosen && !leads.includes(chosen);
    const split = chosen ? inFull.indexOf(chosen) + 1 : 0;
    fill(
      this.above,
      split > 0 ? [listOf(inFull.slice(0, split))] : [listOf(inFull), briefs, chosen && listOf([chosen])],
    );
    fill(this.below, [
      ...(split > 0 ? [listOf(inFull.slice(split)), briefs] : []),
      (isGone || remarks.length > 0) &&
        html('p', { class: 'remarks' }, [...(isGone ? [GONE] : []), ...remarks].map(printable).join(' ')),
      notes.length > 0 && this.notesOf(notes.map(printable)),
    ]);
  }

  private notesOf(notes: readonly string[]): HTMLElement {
    const list = html('ul', {}, ...notes.map((note) => html('li', {}, note)));
    if (notes.length <= MAX_OPEN_NOTES) return html('div', { class: 'notes' }, list);
    const summary = html('summary', { id: 'notes' }, `${plural(notes.length, 'note')}: ${notes[0]}`);
    const folded = html('details', { class: 'notes', open: this.showsNotes || undefined }, summary, list);
    folded.addEventListener('toggle', () => {
      this.showsNotes = folded.open;
    });
    return folded;
  }
}
