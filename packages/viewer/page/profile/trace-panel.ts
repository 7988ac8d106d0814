import { bandStartNs, type CallNode, formatDuration, type KeptTrace, maxBy } from '#core';
import type { RequestGroup } from '#core/views';
import { addressOf } from '../address.ts';
import { button, type Content, html } from '../dom.ts';
import { type Go, nameOf } from '../model.ts';
import { hasSpanAt, waterfall } from './waterfall.ts';

/** In the URL: no one trace, but the one that best shows the selected path. */
export const ANY_TRACE = 'any';

export interface TraceRequest {
  readonly root: CallNode;
  /** The selected path's labels below the root. */
  readonly below: readonly string[];
  /** From the URL. */
  readonly wanted: string;
  /** The requests that the page is showing, where those are not all of them. */
  readonly group: RequestGroup | undefined;
  readonly hues: ReadonlyMap<string, number>;
  readonly dark: boolean;
  readonly traceUrl: string | undefined;
}

export function traceLink(id: string, template: string | undefined): HTMLElement {
  const href = template?.replaceAll('{traceId}', encodeURIComponent(id.toWellFormed()));
  const text = html('code', {}, nameOf(id));
  return href && /^https?:/.test(href) ? html('a', { href, target: '_blank', rel: 'noopener noreferrer' }, text) : text;
}

const durationOf = ({ spans }: KeptTrace): number => spans[0].duration;
const keyOf = (trace: KeptTrace): string => trace.id ?? String(durationOf(trace));

/** The one asked for; else the slowest of the group; else, of those with the path, the nearest to the median. */
function traceFor(traces: readonly KeptTrace[], { root, below, wanted, group }: TraceRequest): KeptTrace | undefined {
  const named = traces.find((trace) => keyOf(trace) === wanted);
  if (named) return named;
  if (group)
    return traces.find((it) => durationOf(it) >= bandStartNs(group.from) && durationOf(it) < bandStartNs(group.to + 1));
  const showing = traces.filter((trace) => hasSpanAt(trace, below));
  const median = root.wall?.percentile(50) ?? 0;
  return maxBy(showing.length > 0 ? showing : traces, (trace) => -Math.abs(durationOf(trace) - median));
}

/** One of a root's kept traces, with a list of the others. */
export function tracePanel(request: TraceRequest, go: Go): Content[] {
  const { root, below, group, hues, dark, traceUrl } = request;
  const traces = root.kept?.list() ?? [];
  const trace = traceFor(traces, request);
  const options = traces.map((it) => {
    const text = formatDuration(durationOf(it)) + (it.spans[0].error === undefined ? '' : ', failed');
    return html('option', { value: keyOf(it), selected: it === trace || undefined }, text);
  });
  const list = html(
    'select',
    { id: 'traces', 'aria-label': 'Kept trace' },
    !trace && html('option', {}, 'Others'),
    ...options,
  );
  list.addEventListener('change', () => go({ trace: list.value }));
  const bar = html(
    'div',
    { class: 'bar' },
    html('h3', {}, `One request of ${nameOf(root.label)}`),
    traces.length > 0 && list,
    trace?.id !== undefined && traceLink(trace.id, traceUrl),
    !group && button({}, () => go({ trace: '' }), 'Close'),
  );
  if (!trace) return [bar, html('p', { class: 'quiet' }, 'No trace of these requests was kept.')];
  const choose = (labels: readonly string[]): void =>
    go({ path: addressOf([root.label, ...labels]), trace: keyOf(trace) });
  return [bar, waterfall(trace, { marked: below, hues, dark, choose })];
}
