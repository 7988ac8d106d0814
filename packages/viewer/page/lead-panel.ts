import { formatCount, plural, printable } from '#core';
import { keyOfPath } from './address.ts';
import { button, type Content, html, label, refill } from './dom.ts';
import type { Go } from './model.ts';
import type { Lead, Subject } from './subject.ts';

/** Past these, only the first of each kind is named, until the reader asks for all. */
const MAX_NAMED = 10;
const MAX_OPEN_NOTES = 2;

/** It stays the same when newer data ranks the lead otherwise. */
const idOf = ({ title, name, path }: Lead): string => keyOfPath([title, name, ...path]);

/** What the page opens on: the findings or the gate's reasons, and then the notes. */
export class LeadPanel {
  readonly element = html('section', { class: 'lead', 'aria-label': 'Findings' });
  private readonly go: Go;
  private showsAll = false;
  private showsNotes = false;
  private shown: { subject: Subject<unknown>; chosen: string } | undefined;

  constructor(go: Go) {
    this.go = go;
  }

  show(subject: Subject<unknown>, chosen: string): void {
    if (subject === this.shown?.subject && chosen === this.shown.chosen) return;
    this.shown = { subject, chosen };
    this.draw(subject, chosen);
  }

  private draw(subject: Subject<unknown>, chosen: string): void {
    const { leads, leadsInFull, remarks, notes } = subject;
    const inFull = this.showsAll ? leads : leads.slice(0, leadsInFull);
    const rest = leads.slice(inFull.length);
    const isFirstOfKind = (lead: Lead): boolean => leads.find(({ title }) => title === lead.title) === lead;
    const named = rest.filter((lead, i) => i < MAX_NAMED || isFirstOfKind(lead));
    const unfolded = rest.find((lead) => idOf(lead) === chosen);
    const entry = (lead: Lead, form: 'full' | 'brief', content: Content): HTMLElement => {
      const id = idOf(lead);
      const hint = form === 'brief' ? printable(lead.text) : undefined;
      const attributes = { id: `${form}-${id}`, class: form, 'aria-pressed': id === chosen, title: hint };
      const choose = (): void => this.go({ ...lead.state, point: id });
      return button(attributes, choose, html('b', { class: lead.standing }, lead.title), content);
    };
    const full = (lead: Lead): HTMLElement =>
      entry(
        lead,
        'full',
        html(
          'span',
          {},
          printable(lead.text),
          idOf(lead) === chosen && lead.advice && html('em', {}, ` ${printable(lead.advice)}`),
        ),
      );
    const toggle = (): void => {
      this.showsAll = !this.showsAll;
      this.draw(subject, chosen);
    };
    const more = this.showsAll ? 'Show fewer' : `Show all ${formatCount(leads.length)}`;
    refill(this.element, [
      leads.length > 0 && html('div', { class: 'points' }, ...inFull.map(full)),
      leads.length > leadsInFull &&
        html(
          'div',
          { class: 'briefs' },
          ...named.map((lead) => entry(lead, 'brief', label(printable(lead.name)))),
          button({ id: 'more', class: 'link' }, toggle, more),
        ),
      unfolded && full(unfolded),
      remarks.length > 0 && html('p', { class: 'remarks' }, remarks.map(printable).join(' ')),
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
