import { html, onKeys, styled } from './dom.ts';

/** The positions of a first and a last bar. */
export type Range = readonly [first: number, last: number];

interface Bar {
  /** From 0 to 1. */
  readonly height: number;
  readonly title: string;
  /** A class. */
  readonly tone?: string;
}

export interface Chart {
  /** It keeps the keyboard's focus when the chart is drawn again. */
  readonly id: string;
  readonly title: string;
  readonly bars: readonly Bar[];
  /** Labels, spread evenly from the left edge to the right. */
  readonly ticks: readonly string[];
  readonly chosen: Range | undefined;
  choose(range: Range): void;
}

const MAX_SPACED_BARS = 100;

/** Bars to choose a range of: by a click, by dragging, or with the arrow keys, where Shift widens the range. */
export function rangeChart({ id, title, bars, ticks, chosen, choose }: Chart): HTMLElement {
  const columns = bars.map(({ tone, title, height }) =>
    styled(html('div', { class: tone, title }, height > 0 && html('i')), { '--height': height }),
  );
  const [first, last] = chosen ?? [bars.length, -1];
  const attributes = {
    id,
    class: bars.length > MAX_SPACED_BARS ? 'bars' : 'bars spaced',
    tabindex: 0,
    role: 'slider',
    'aria-label': `${title}. Arrow keys choose a bar, and with Shift a range.`,
    'aria-valuenow': Math.max(0, last),
    'aria-valuetext': bars[last]?.title ?? 'Nothing is chosen',
  };
  const element = html('div', attributes, ...columns);
  const mark = ([from, to]: Range): void => {
    for (const [i, column] of columns.entries()) column.classList.toggle('chosen', i >= from && i <= to);
  };
  mark([first, last]);

  const within = (position: number): number => Math.max(0, Math.min(bars.length - 1, position));
  const positionOf = ({ clientX }: PointerEvent): number => {
    const { left, width } = element.getBoundingClientRect();
    return within(Math.floor(((clientX - left) / width) * bars.length));
  };
  let anchor: number | undefined;
  const dragged = (from: number, event: PointerEvent): Range => [
    Math.min(from, positionOf(event)),
    Math.max(from, positionOf(event)),
  ];
  const release = (range: Range): void => {
    anchor = undefined;
    mark([first, last]);
    if (range[0] !== first || range[1] !== last) choose(range);
  };
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    anchor = positionOf(event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', (event) => anchor !== undefined && mark(dragged(anchor, event)));
  element.addEventListener('pointerup', (event) => anchor !== undefined && release(dragged(anchor, event)));
  element.addEventListener('pointercancel', () => release([first, last]));
  const move =
    (edge: number, step: number) =>
    ({ shiftKey }: KeyboardEvent): void => {
      const beyond = bars.map((_, i) => edge + step * (i + 1));
      const next = beyond.find((position) => bars[position]?.height > 0);
      if (next !== undefined)
        release(shiftKey && chosen ? [Math.min(first, next), Math.max(last, next)] : [next, next]);
    };
  onKeys(element, { ArrowLeft: move(first, -1), ArrowRight: move(last, 1) });
  return html(
    'div',
    { class: 'chart' },
    element,
    html('div', { class: 'ticks' }, ...ticks.map((tick) => html('span', {}, tick))),
  );
}
