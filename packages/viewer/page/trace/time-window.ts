import { formatDuration } from '#core';
import type { Stretch } from '#core/views';
import { button, fill, html, onKeys, styled } from '../dom.ts';

/** In nanoseconds. */
const NARROWEST = 1000;
const STEP = 2;
const PAN_SHARE = 0.2;
/** A press that moves by fewer pixels is a click. */
const LEAST_DRAG = 4;
const TICK_WIDTH = 64;
/** The pixels of a wheel's turn that halve the window. A pinch on a touchpad arrives as small turns. */
const WHEEL_HALVING = 100;

/** Round times within a stretch, about this many. */
function ticksIn([from, until]: Stretch, count: number): number[] {
  const least = (until - from) / count;
  const step =
    [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(least))).find((it) => it >= least) ?? least;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(until / step) - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * The stretch of a waterfall that is in sight, which mouse, touch and keys zoom and pan. It sets `--from` and `--length`
 * on its surface, and the style sheet places the bars by those.
 */
export class TimeWindow {
  /** As wide as the bars' tracks. */
  readonly axis = html('span', { class: 'track scale' });
  readonly controls = html(
    'span',
    { class: 'zoom' },
    button({ 'aria-label': 'Zoom out', title: 'Zoom out (−)' }, () => this.zoom(1 / STEP), '−'),
    button(
      { 'aria-label': 'Zoom in', title: 'Zoom in (+), or Ctrl and the wheel, or pinch' },
      () => this.zoom(STEP),
      '+',
    ),
    button({ title: 'Show all of it (0)' }, () => this.set(this.whole), 'Fit'),
  );
  private readonly surface: HTMLElement;
  private whole: Stretch = [0, 1];
  private shown: Stretch = [0, 1];
  /** Where each finger, or the mouse, last was. */
  private readonly pointers = new Map<number, number>();
  private hasDragged = false;

  constructor(surface: HTMLElement) {
    this.surface = surface;
    new ResizeObserver(() => this.set(this.shown)).observe(this.axis);
    surface.addEventListener('wheel', (event) => this.turn(event), { passive: false });
    const zoomIn = (): void => {
      // The keys zoom towards the span that has the focus.
      const bar = document.activeElement?.closest('.line')?.querySelector('.span')?.getBoundingClientRect();
      this.zoom(STEP, bar && this.shareAt(bar.left + bar.width / 2));
    };
    const actions = {
      '+': zoomIn,
      '=': zoomIn,
      '-': () => this.zoom(1 / STEP),
      '0': () => this.set(this.whole),
      ArrowLeft: () => this.pan(-PAN_SHARE),
      ArrowRight: () => this.pan(PAN_SHARE),
    };
    onKeys(surface, actions, true);
    surface.addEventListener('pointerdown', ({ button, pointerId, clientX, isPrimary }) => {
      if (isPrimary) this.pointers.clear();
      if (button === 0 && (!isPrimary || clientX >= this.axis.getBoundingClientRect().left))
        this.pointers.set(pointerId, clientX);
      this.hasDragged &&= !isPrimary;
    });
    surface.addEventListener('pointermove', (event) => this.drag(event));
    for (const name of ['pointerup', 'pointercancel'] as const)
      addEventListener(name, ({ pointerId }) => this.pointers.delete(pointerId));
    surface.addEventListener('click', (event) => this.hasDragged && event.detail > 0 && event.stopPropagation(), true);
  }

  reset(whole: Stretch, shown: Stretch): void {
    this.whole = whole;
    this.set(shown);
  }

  /** Shows this stretch, or the nearest that lies within the whole. */
  set([from, until]: Stretch): void {
    const [first, last] = this.whole;
    const length = Math.min(last - first, Math.max(NARROWEST, until - from));
    const start = Math.max(first, Math.min(last - length, from));
    this.shown = [start, start + length];
    styled(this.surface, { '--from': start, '--length': length });
    this.surface.classList.toggle('zoomed', length < last - first);
    this.drawTicks();
  }

  private drawTicks(): void {
    const [from, until] = this.shown;
    const count = Math.max(2, this.axis.clientWidth / TICK_WIDTH);
    // A label lies to the right of its tick, and must fit.
    const times = ticksIn(this.shown, count).filter((ns) => until - ns >= (0.8 * (until - from)) / count);
    // Three digits cannot tell close ticks apart, so those count from the first.
    const isClose = times.length > 1 && Math.abs(times[0]) > 100 * (times[1] - times[0]);
    const ticks = times.map((ns, i) => {
      const tick = html('i', {}, isClose && i > 0 ? `+${formatDuration(ns - times[0])}` : formatDuration(ns));
      return styled(tick, { '--at': ns });
    });
    fill(this.axis, ticks);
  }

  /** The time at `fixed`, a share of the width, stays where it is. */
  private zoom(factor: number, fixed = 0.5): void {
    const [from, until] = this.shown;
    const length = Math.max(NARROWEST, (until - from) / factor);
    const start = from + fixed * (until - from - length);
    this.set([start, start + length]);
  }

  private pan(share: number): void {
    const [from, until] = this.shown;
    this.set([from + share * (until - from), until + share * (until - from)]);
  }

  private shareAt(clientX: number): number {
    const { left, width } = this.axis.getBoundingClientRect();
    return Math.max(0, Math.min(1, (clientX - left) / width));
  }

  /** The wheel alone is left to scroll the rows. */
  private turn(event: WheelEvent): void {
    const { ctrlKey, metaKey, shiftKey, deltaX, deltaY, clientX } = event;
    const sideways = shiftKey ? deltaX || deltaY : Math.abs(deltaX) > Math.abs(deltaY) ? deltaX : 0;
    if (ctrlKey || metaKey) this.zoom(STEP ** (-deltaY / WHEEL_HALVING), this.shareAt(clientX));
    else if (sideways !== 0) this.pan(sideways / this.axis.clientWidth);
    else return;
    event.preventDefault();
  }

  /** One pointer pans. Of two, the one that has not moved keeps its time under it, and so does the other. */
  private drag({ pointerId, clientX }: PointerEvent): void {
    const was = this.pointers.get(pointerId);
    if (was === undefined || (!this.hasDragged && Math.abs(clientX - was) < LEAST_DRAG)) return;
    this.hasDragged = true;
    this.pointers.set(pointerId, clientX);
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1];
    const apart = (x: number): number => Math.max(LEAST_DRAG, Math.abs(x - (other ?? 0)));
    if (other === undefined) this.pan((was - clientX) / this.axis.clientWidth);
    else this.zoom(apart(clientX) / apart(was), this.shareAt(other));
  }
}
