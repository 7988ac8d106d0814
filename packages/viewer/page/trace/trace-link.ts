import { html } from '../dom.ts';
import { nameOf } from '../model.ts';

export function traceLink(id: string, template: string | undefined): HTMLElement {
  const href = template?.replaceAll('{traceId}', encodeURIComponent(id.toWellFormed()));
  const text = html('code', {}, nameOf(id));
  return href && /^https?:/.test(href) ? html('a', { href, target: '_blank', rel: 'noopener noreferrer' }, text) : text;
}
