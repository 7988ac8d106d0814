export type Content = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** Sets the attributes that have a value, and not that one yet. */
export function update(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** Sets the properties that have a value. The page's policy allows no style attribute. */
export function styled<T extends HTMLElement>(element: T, properties: Attributes): T {
  for (const [name, value] of Object.entries(properties)) {
    if (value !== undefined) element.style.setProperty(name, String(value));
  }
  return element;
}

function filled<T extends Element>(element: T, attributes: Attributes, content: readonly Content[]): T {
  update(element, attributes);
  fill(element, content);
  return element;
}

/** Replaces an element's content. Strings become text nodes: the page never parses markup. */
export function fill(element: Element, content: readonly Content[]): void {
  element.replaceChildren(...content.filter((part) => part !== false && part !== undefined));
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, content);
}

export function svg(tag: string, attributes: Attributes = {}, ...content: Content[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, content);
}

export function button(attributes: Attributes, onClick: () => void, ...content: Content[]): HTMLButtonElement {
  const made = html('button', { type: 'button', ...attributes }, ...content);
  made.addEventListener('click', onClick);
  return made;
}

/**
 * Runs a change of the page, after which the keyboard's focus is still in use. If its element has gone, it goes to the
 * one with the same id, or else to the one that its `data-heir` names, or else to the fallback.
 */
export function keepingFocus(change: () => void, fallback?: HTMLElement): void {
  const held = document.activeElement;
  change();
  if (!(held instanceof HTMLElement) || held === document.body) return;
  const isUsable = (element: HTMLElement | null | undefined): boolean =>
    element?.isConnected === true && !element.matches(':disabled, [hidden] *');
  if (held === document.activeElement && isUsable(held)) return;
  const named = [held.id, held.dataset.heir].map((id) => (id ? document.getElementById(id) : null));
  [held, ...named, fallback].find(isUsable)?.focus({ preventScroll: true });
}

const ruler = document.createElement('canvas').getContext('2d');

/** In pixels, in the font of the style sheet. All digits are equally wide there. */
export function widthOf(text: string, weight = 400): number {
  if (!ruler) return 0;
  ruler.font = `${weight} 13px system-ui, sans-serif`;
  return ruler.measureText(text.replace(/\d/g, '0')).width;
}

const END_CHARACTERS = 14;

/** A name on one line that loses its middle when room is short, since names that are alike differ at the end. */
export function label(name: string, tag: 'span' | 'mark' = 'span'): HTMLElement {
  const characters = [...name];
  const [start, end] = [characters.slice(0, -END_CHARACTERS), characters.slice(-END_CHARACTERS)];
  const parts = start.length < 4 ? [name] : [start.join(''), end.join('')];
  return html(tag, { class: 'label' }, ...parts.map((part) => html('span', {}, part)));
}

/** Runs the action of a key that is pressed alone or with Shift, in place of the browser's. `within`: also in a descendant. */
export function onKeys(
  target: HTMLElement,
  actions: Readonly<Record<string, (event: KeyboardEvent) => void>>,
  within = false,
): void {
  target.addEventListener('keydown', (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    if ((event.target !== target && !within) || altKey || ctrlKey || metaKey || !actions[key]) return;
    event.preventDefault();
    actions[key](event);
  });
}

/** A list of terms, each with its value. */
export function figures(entries: readonly (readonly [term: string, value: Content] | false)[]): HTMLElement {
  const pairs = entries.map((entry) => entry && html('div', {}, html('dt', {}, entry[0]), html('dd', {}, entry[1])));
  return html('dl', {}, ...pairs);
}
