import { InputError } from '../input-error.ts';
import { type KeptTrace, requestsLike } from '../kept-traces.ts';
import type { CallProfile } from '../profile.ts';
import { scopeProfile } from '../views/scope.ts';
import { childrenOf } from './nodes.ts';

export interface ChosenTrace {
  readonly trace: KeptTrace;
  /** The kept traces of the same root, slowest first, each with the number of requests in its band. */
  readonly siblings: readonly { readonly trace: KeptTrace; readonly requests: number }[];
}

/**
 * The kept trace whose id starts so, or else the slowest that passes through the focus. Of a trace with several roots,
 * the longest. Throws an InputError if there is none.
 */
export function chooseTrace(unscoped: CallProfile, focus: readonly string[] | undefined, id = ''): ChosenTrace {
  const profile = scopeProfile(unscoped, {});
  const focused = focus && scopeProfile(profile, { focus }).tree;
  const rootLabels = focused && new Set(childrenOf(focused.root).map(({ label }) => label));
  const labels = focused && new Set(focused.nodes.filter(({ laps }) => laps > 0).map(({ label }) => label));
  const all = childrenOf(profile.tree.root).flatMap((root) =>
    (root.kept?.list() ?? []).map((trace) => ({ root, trace })),
  );
  if (all.length === 0) {
    throw new InputError(
      'the profile has no kept trace. It needs a root span that has ended; timemory files and profiles of version 0.1 keep none',
    );
  }
  const wanted = id.toLowerCase();
  const matches = all
    .filter(({ trace }) => (trace.id ?? '').startsWith(wanted) || trace.id === wanted.padStart(32, '0'))
    .filter(
      ({ root, trace }) =>
        !labels || (rootLabels?.has(root.label) && trace.spans.some(({ label }) => labels.has(label))),
    )
    .sort((a, b) => b.trace.spans[0].duration - a.trace.spans[0].duration);
  if (matches.length === 0) {
    const which = id === '' ? 'no kept trace passes through the focus' : `no kept trace has the id ${id}`;
    throw new InputError(
      `${which}. Each root keeps only the slowest of each band, which --view trace --focus ROOT lists`,
    );
  }
  if (id !== '' && matches.some(({ trace }) => trace.id !== matches[0].trace.id)) {
    throw new InputError(`several kept traces have an id that starts with ${id}; give more of it`);
  }
  const [{ root, trace }] = matches;
  const siblings = (root.kept?.list() ?? []).map((kept) => ({ trace: kept, requests: requestsLike(root, kept) }));
  return { trace, siblings };
}
