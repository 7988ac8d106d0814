import type { CallNode } from '#core';
import { pathOf, type Row } from '#core/views';
import { html } from '../dom.ts';
import type { Go, Panels } from '../model.ts';
import type { State } from '../url-state.ts';
import type { Outline } from './items.ts';
import { groupText, latencyChart } from './latency-chart.ts';

/** What a view of a profile needs beside its own rows. */
export interface Surroundings {
  /** The root spans by label, with their own figures even where a focus leaves those out of the view. */
  readonly roots: ReadonlyMap<string, CallNode>;
  readonly hues: ReadonlyMap<string, number>;
  readonly traceUrl: string | undefined;
}

/** The latency histogram of the requests that are compared, and a kept trace where one is called for. */
export function panelsOf(
  { view, roots }: Outline,
  around: Surroundings,
  selected: Row | undefined,
  state: State,
  go: Go,
): Panels {
  const path = selected && view.kind !== 'bottom-up' ? pathOf(selected) : [];
  const root = around.roots.get(path[0]);
  if (!root) return {};
  const groups = view.kind === 'tail' ? roots[0].tail?.groups : undefined;
  const bands = root.knownLatency?.bands;
  const overlap = groups?.areApart === false ? 'The two groups overlap. ' : '';
  const request = { root, below: path.slice(1), wanted: state.trace, group: groups?.slow, traceUrl: around.traceUrl };
  return {
    above: groups &&
      bands && [
        latencyChart(root.label, bands, groups, go),
        html(
          'p',
          { class: 'groups' },
          html('span', {}, html('b', { class: 'chosen' }, 'Chosen'), ` ${groupText(groups.slow)}`),
          html('span', {}, html('b', { class: 'typical' }, 'Typical'), ` ${groupText(groups.typical)}`),
          html('span', {}, `${overlap}Drag to choose others.`),
        ),
      ],
    // A finding shows a request of its own.
    trace: (groups && state.point === '') || state.trace !== '' ? request : undefined,
  };
}
