import { type Content, html } from './dom.ts';
import { overflowOf, swatchOf } from './model.ts';
import type { Scene } from './scene.ts';

const MAX_KEYS = 6;

/** What the flame graph's widths and colours mean. */
export function captionOf<T>({ model, dark }: Scene<T>): Content[] {
  const keys = model.legend
    .slice(0, MAX_KEYS)
    .map(([name, tint]) => html('span', { class: 'key' }, swatchOf(tint, dark), name));
  const others = model.legend.slice(MAX_KEYS).map(([name]) => name);
  const overflow = model.items.some(overflowOf) && ' ↓\u00a0n×: children total n times the frame.';
  return [
    html('span', {}, model.caption, overflow),
    ...keys,
    others.length > 0 && html('span', { title: others.join(', ') }, `and ${others.length} more`),
  ];
}
