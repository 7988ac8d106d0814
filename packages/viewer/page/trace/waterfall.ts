import { type KeptTrace, maxBy, plural } from '#core';
import type { TypicalRequest } from '#core/findings';
import {
  extentOfStretches,
  type Stretch,
  stillTimeOf,
  stretchOf,
  type TraceLine,
  type TraceRow,
  traceLinesOf,
  traceRowsOf,
} from '#core/views';
import { fill, html, keepingFocus, onKeys, styled } from '../dom.ts';
import { foldRow, holderRows, predictionRow, type RowContent, spanRow } from './rows.ts';
import { TimeWindow } from './time-window.ts';
import { isAt } from './trace-request.ts';

export interface Drawing extends Partial<TypicalRequest> {
  readonly trace: KeptTrace;
  /** The labels below the root of the path that is selected. */
  readonly selected: readonly string[] | undefined;
  readonly predictionName?: string;
  readonly dark: boolean;
}

/** Of a span's length: the room on either side of it when it is zoomed to. */
const MARGIN = 0.1;
const KEYS = 'Waterfall. Up and Down move, plus and minus zoom, Left and Right pan, and 0 shows all.';

function rowOf(
  tag: 'div' | 'button',
  className: string,
  depth: number,
  { name, figure, bars, title }: RowContent,
): HTMLElement {
  const parts = [html('span', { class: 'what' }, ...name), html('span', { class: 'figure' }, figure)];
  const row = html(tag, { class: `line ${className}`, title }, ...parts, html('span', { class: 'track' }, ...bars));
  return styled(row, { '--level': depth });
}

/** One request on a time axis, with its critical path drawn through the bars. It keeps its zoom while its trace stays. */
export class Waterfall {
  readonly element = html('div', { class: 'waterfall', role: 'group', 'aria-label': KEYS });
  private readonly window = new TimeWindow(this.element);
  private readonly head = html('div', { class: 'top' });
  private readonly body = html('div');
  private readonly id: string;
  private readonly choose: (below: readonly string[]) => void;
  private drawing: Drawing | undefined;
  private lines: TraceLine[] = [];
  private readonly unfolded = new Set<TraceLine>();

  /** `id` begins the ids of its rows. */
  constructor(id: string, choose: (below: readonly string[]) => void) {
    this.id = id;
    this.choose = choose;
    const { controls, axis } = this.window;
    const legend = html('span', { class: 'what' }, html('small', {}, 'Line: the critical path'), controls);
    this.head.append(html('div', { class: 'line axis' }, legend, axis));
    fill(this.element, [this.head, this.body]);
    const move =
      (step: number) =>
      ({ target }: KeyboardEvent) => {
        const rows = [...this.body.querySelectorAll('button')];
        rows[rows.indexOf(target as HTMLButtonElement) + step]?.focus();
      };
    onKeys(this.body, { ArrowDown: move(1), ArrowUp: move(-1) }, true);
    // Tab stops at one row: the one that last had the focus.
    this.body.addEventListener('focusin', ({ target }) => {
      for (const row of this.body.querySelectorAll('button')) row.tabIndex = row === target ? 0 : -1;
    });
  }

  show(drawing: Drawing): void {
    const { trace, selected, dark, prediction, predictionName = '' } = drawing;
    const before = this.drawing;
    if (trace === before?.trace && dark === before.dark && String(selected) === String(before.selected)) return;
    this.drawing = drawing;
    if (trace !== before?.trace) {
      this.lines = traceLinesOf(trace);
      this.unfolded.clear();
      const own = extentOfStretches(trace.spans.map(stretchOf));
      const whole = extentOfStretches([own, ...(trace.holder?.spans ?? []).map(stretchOf)]);
      // A holder that is far longer would leave no room for the request itself.
      const room = own[1] - own[0];
      this.window.reset(whole, [Math.max(whole[0], own[0] - room), Math.min(whole[1], own[1] + room)]);
      this.head.querySelector('.prediction')?.remove();
      if (prediction) this.head.append(rowOf('div', 'prediction', 0, predictionRow(prediction, predictionName)));
      this.element.scrollTop = 0;
    }
    this.drawRows(drawing);
    this.reveal(trace !== before?.trace && drawing.marks?.length ? '.evident' : '[aria-current]');
  }

  /** Scrolls to the first of these rows, unless one is in sight. */
  private reveal(selector: string): void {
    const { element, head } = this;
    const tops = [...this.body.querySelectorAll<HTMLElement>(selector)].map(
      ({ offsetTop }) => offsetTop - element.scrollTop,
    );
    const isInSight = (top: number): boolean => top >= head.offsetHeight && top < 0.75 * element.clientHeight;
    if (tops.length > 0 && !tops.some(isInSight)) element.scrollTop += tops[0] - element.clientHeight / 2;
  }

  private drawRows(drawing: Drawing): void {
    const { trace, selected, marks = [] } = drawing;
    const marked = new Map(marks.map(({ span, stretches }) => [span, stretches]));
    const rows = traceRowsOf(
      this.lines,
      (line) => this.unfolded.has(line) || marked.has(line.index) || isAt(line, selected),
    );
    const buttons = rows.map((row) => this.buttonOf(row, drawing, marked.get(row.lines[0].index)));
    (buttons.find((row) => row.ariaCurrent) ?? buttons[0]).tabIndex = 0;
    this.element.style.setProperty('--levels', String(Math.max(...rows.map(({ depth }) => depth + 1))));
    const omitted =
      trace.omitted > 0 &&
      html('p', { class: 'quiet' }, `${plural(trace.omitted, 'more span')} of this trace not kept.`);
    const holder = trace.holder
      ? holderRows(trace.holder).map((content, i) => rowOf('div', 'holder', Math.min(i, 1), content))
      : [];
    const waiter = maxBy(rows, ({ lines }) => stillTimeOf(lines[0].span));
    const after = rows.indexOf(waiter as TraceRow) + 1;
    keepingFocus(() => fill(this.body, [...buttons.slice(0, after), ...holder, ...buttons.slice(after), omitted]));
  }

  private buttonOf({ lines, depth }: TraceRow, drawing: Drawing, marked: readonly Stretch[] | undefined): HTMLElement {
    const [line] = lines;
    const isFold = lines.length > 1;
    const content = isFold ? foldRow(lines) : spanRow(line, marked ?? [], drawing.dark);
    const row = rowOf('button', isFold ? 'folded' : marked ? 'evident' : '', depth, content);
    row.id = `${this.id}-${line.index}`;
    row.tabIndex = -1;
    if (isAt(line, drawing.selected)) row.ariaCurrent = 'true';
    row.addEventListener('click', ({ detail }) => {
      const [start, end] = stretchOf(line.span);
      if (isFold) {
        for (const each of lines) this.unfolded.add(each);
        this.drawRows(drawing);
      } else if (detail === 2) {
        this.window.set([start - MARGIN * (end - start), end + MARGIN * (end - start)]);
      } else {
        this.choose(line.below);
      }
    });
    return row;
  }
}
