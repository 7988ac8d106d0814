import { fill, html, onKeys } from './dom.ts';
import { type Frame, layOut } from './flame-layout.ts';
import { colorOf, formatFactor, GREY, type Item, levelsOf, overflowOf, titleOf } from './model.ts';
import type { Actions, Scene } from './scene.ts';

const ROW = 22;
const PADDING = 5;
const LEAST_TEXT_WIDTH = 36;
const FONT = '12px system-ui, sans-serif';

/** The text, or as much of its two ends as fits. */
function fitted(context: CanvasRenderingContext2D, text: string, room: number): string {
  const { width } = context.measureText(text);
  if (width <= room) return text;
  const characters = [...text];
  for (let kept = Math.floor((characters.length * room) / width); kept > 2; kept -= Math.ceil(kept / 20)) {
    const tail = kept >= 12 ? Math.floor(kept / 2) : 0;
    const cut = `${characters.slice(0, kept - tail).join('')}…${characters.slice(characters.length - tail).join('')}`;
    if (context.measureText(cut).width <= room) return cut;
  }
  return '';
}

/** Drawn on a canvas the size of its window, so that neither many paths nor deep ones cost much. */
export class FlameGraph<T> {
  private readonly canvas = html('canvas');
  private readonly extent = html('div', {}, this.canvas);
  readonly tooltip = html('div', { class: 'tooltip', role: 'tooltip', hidden: true });
  readonly element = html(
    'div',
    {
      class: 'flame',
      tabindex: 0,
      role: 'application',
      'aria-label': 'Flame graph. Arrow keys move, Enter zooms in, Backspace zooms out.',
    },
    this.extent,
  );
  private scene: Scene<T> | undefined;
  private rows: Frame<T>[][] = [];
  /** Where the mouse rests, so that the tooltip stays when new data comes. */
  private pointer: MouseEvent | undefined;

  constructor(actions: Actions<T>) {
    const { element, canvas } = this;
    new ResizeObserver(() => this.draw()).observe(element);
    element.addEventListener('scroll', () => this.draw());
    canvas.addEventListener('mousemove', (event) => this.hover(event));
    canvas.addEventListener('mouseleave', () => this.hover(undefined));
    canvas.addEventListener('click', (event) => {
      const frame = this.frameAt(event);
      if (frame) actions.zoom(frame.item);
    });
    const move = (next: (from: Item<T>, siblings: readonly Item<T>[]) => Item<T> | undefined) => (): void => {
      const { selected, model } = this.scene ?? {};
      const item = selected && model && next(selected, selected.parent?.children ?? model.roots);
      if (item) actions.select(item);
    };
    onKeys(element, {
      ArrowUp: move((from) => from.parent),
      ArrowDown: move((from) => from.children[0]),
      ArrowLeft: move((from, siblings) => siblings[siblings.indexOf(from) - 1]),
      ArrowRight: move((from, siblings) => siblings[siblings.indexOf(from) + 1]),
      Enter: () => actions.zoom(this.scene?.selected),
      Backspace: () => actions.zoom(this.scene?.zoom?.parent),
    });
  }

  show(scene: Scene<T>): void {
    const before = this.scene;
    this.scene = scene;
    if (scene.model !== before?.model) {
      // The height stays through every zoom, so that the table below does not jump.
      this.extent.style.height = `${(levelsOf(scene.model.items) + 1) * ROW}px`;
    }
    if (scene.isChosen && scene.selected && scene.sight !== before?.sight) this.reveal(scene.selected, scene.zoom);
    this.draw();
    this.hover(scene.sight === before?.sight ? this.pointer : undefined);
  }

  /** Scrolls as little as will show the item and, where it is zoomed to, what lies below it. */
  private reveal(item: Item<T>, zoom: Item<T> | undefined): void {
    const top = (item.level + 1) * ROW;
    const { scrollTop, clientHeight } = this.element;
    const below = item === zoom ? clientHeight - ROW : 3 * ROW;
    this.element.scrollTop = Math.min(top - ROW, Math.max(scrollTop, top + below - clientHeight));
  }

  private frameAt({ clientX, clientY }: MouseEvent): Frame<T> | undefined {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [offsetX, offsetY] = [clientX - left, clientY - top];
    const row = this.rows[Math.floor((offsetY + this.element.scrollTop) / ROW)];
    return row?.find(({ x, width }) => offsetX >= x && offsetX < x + width);
  }

  private hover(event: MouseEvent | undefined): void {
    this.pointer = event;
    const frame = event && this.frameAt(event);
    const { tooltip, scene } = this;
    this.canvas.style.cursor = frame ? 'pointer' : '';
    tooltip.hidden = !frame?.item;
    if (!event || !frame?.item || !scene) return;
    fill(tooltip, [html('strong', {}, titleOf(scene.model, frame.item)), scene.model.summary(frame.item)]);
    tooltip.style.left = `${Math.max(8, Math.min(event.clientX + 12, innerWidth - tooltip.offsetWidth - 16))}px`;
    tooltip.style.top = `${event.clientY + 18}px`;
  }

  private draw(): void {
    const { scene, canvas } = this;
    const { clientWidth, clientHeight, scrollTop } = this.element;
    const context = canvas.getContext('2d');
    if (!scene || !context) return;
    this.rows = layOut(scene.model.roots, scene.zoom, clientWidth);
    const [width, height] = [clientWidth, clientHeight].map((size) => Math.round(size * devicePixelRatio));
    // Setting its size, even to the same, makes the browser lay out the page.
    if (width !== canvas.width || height !== canvas.height) {
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    }
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = FONT;
    context.textBaseline = 'middle';
    const ink = scene.dark ? '#f2f3f5' : '#1b1f27';
    const first = Math.floor(scrollTop / ROW);
    for (const [offset, row] of this.rows.slice(first, first + clientHeight / ROW + 2).entries()) {
      for (const frame of row) this.drawFrame(context, scene, frame, (first + offset) * ROW - scrollTop, ink);
    }
    const outlined = scene.selected;
    const frame = outlined && this.rows[outlined.level + 1]?.find(({ item }) => item === outlined);
    if (!frame) return;
    Object.assign(context, { globalAlpha: 1, strokeStyle: ink, lineWidth: 2 });
    context.strokeRect(frame.x + 1, (outlined.level + 1) * ROW - scrollTop + 1, Math.max(1, frame.width - 3), ROW - 3);
  }

  private drawFrame(context: CanvasRenderingContext2D, scene: Scene<T>, frame: Frame<T>, y: number, ink: string): void {
    const { model, matches, dark } = scene;
    const { item, x, width, isAbove } = frame;
    const isMissed = item !== undefined && matches !== undefined && !matches.has(item);
    context.globalAlpha = isMissed || isAbove ? 0.55 : 1;
    context.fillStyle = colorOf(item && !isMissed ? model.tint(item) : GREY, dark);
    context.fillRect(x, y, width > 3 ? width - 1 : width, ROW - 1);
    // A match keeps its colour, which has a meaning, and is underlined.
    if (item && matches?.has(item)) {
      context.fillStyle = ink;
      context.fillRect(x, y + ROW - 3, Math.max(1, width - 1), 2);
    }
    if (width < LEAST_TEXT_WIDTH) return;

    const write = (text: string, at: number): number => {
      context.fillText(text, at, y + ROW / 2);
      return context.measureText(text).width;
    };
    context.fillStyle = ink;
    context.globalAlpha = isMissed || isAbove ? 0.7 : 1;
    let room = width - 2 * PADDING;
    const overflow = item && overflowOf(item);
    if (overflow && width > 3 * LEAST_TEXT_WIDTH) {
      const badge = `↓ ${formatFactor(overflow)}`;
      room -= write(badge, x + PADDING + room - context.measureText(badge).width) + PADDING;
    }
    const name = item ? `${item.skips && width > 3 * LEAST_TEXT_WIDTH ? '… ' : ''}${item.name}` : 'all';
    const used = write(fitted(context, name, room), x + PADDING) + 8;
    const brief = item ? model.brief(item) : '';
    context.globalAlpha *= 0.75;
    if (used + context.measureText(brief).width <= room) write(brief, x + PADDING + used);
  }
}
