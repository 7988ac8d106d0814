import { type CallNode, CallProfile, CallTree, InputError } from '#core';
import { hasFunctions } from '#core/functions';
import { pathOf, type Row, scopeProfile, type ViewKind, type ViewOptions, viewOf } from '#core/views';
import { addressOf, labelsAt } from '../address.ts';
import type { Model } from '../model.ts';
import { remembering } from '../remembering.ts';
import { matcherOf } from '../search.ts';
import type { State } from '../url-state.ts';
import { describe, type Outline, outlineOf } from './items.ts';
import { bandsIn } from './latency-chart.ts';
import { profileModel } from './model.ts';
import type { Surroundings } from './panels.ts';
import { CRITICAL_READING, FUNCTIONS_READING, type Reading, selfReading, tailReading } from './readings.ts';
import { hasOwnFigure } from './switches.ts';

export interface ModelSource extends Omit<Surroundings, 'roots'> {
  readonly focus: readonly string[] | undefined;
  /** The address of what is selected until the reader chooses. */
  readonly opensOn: string;
}

/** A process need not have every thread, nor a thread the focus. Then there is nothing to show, and no error. */
function unlessMissing<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const emptied = (profile: CallProfile): CallProfile => new CallProfile({ ...profile, tree: new CallTree() });

/** Of the pass-through spans, those that the search finds or that have one of the addresses. */
function namedRows({ passing }: Outline, search: string, addresses: readonly string[]): Row[] {
  const isMatch = matcherOf(search);
  const labels = addresses.map((address) => labelsAt(address).at(-1));
  const isLinked = (row: Row): boolean => labels.includes(row.label) && addresses.includes(addressOf(pathOf(row)));
  return passing.filter((row) => isLinked(row) || isMatch?.(describe(row)));
}

function readingOf({ view, roots }: Outline, summed: boolean): Reading {
  if (view.kind === 'critical') return CRITICAL_READING;
  if (view.kind === 'tail') return tailReading(roots[0]);
  if (view.kind === 'functions') return FUNCTIONS_READING;
  return selfReading(
    view,
    summed,
    roots.some(({ criticalTotal }) => criticalTotal > 0),
  );
}

function outlineIn(profile: CallProfile, options: ViewOptions, collapses: boolean, root: string | undefined): Outline {
  const collapse = collapses && options.kind === 'bottom-up';
  const view = unlessMissing(() => viewOf(profile, { ...options, collapse })) ?? viewOf(emptied(profile));
  const goesIntoFunctions = view.kind === 'tree' && view.component.unit === 'ns' && hasFunctions(view.profile);
  return outlineOf(view, collapses, root, goesIntoFunctions ? viewOf(view.profile, { kind: 'functions' }) : undefined);
}

/** Gives the model for a state, in three steps. Each is done again only when what it depends on has changed. */
export function modelsOf({
  focus,
  opensOn,
  hues,
  traceUrl,
}: ModelSource): (profile: CallProfile, state: State) => Model<Row> {
  const scopeFor = remembering((profile: CallProfile, places: readonly string[]) => {
    const [thread, rank] = places.map((text) => (text === '' ? undefined : Number(text)));
    const scoped = unlessMissing(() => scopeProfile(profile, { thread, rank })) ?? emptied(profile);
    const roots = new Map<string, CallNode>();
    for (const root of scoped.tree.root.children?.values() ?? []) roots.set(root.label, root);
    return { scoped, around: { roots, hues, traceUrl } };
  });
  const outlineFor = remembering(({ scoped, around }: ReturnType<typeof scopeFor>, choices: readonly string[]) => {
    const [kind, component, all, root, range] = choices;
    const isTail = kind === 'tail';
    const slowBands = isTail ? bandsIn(range, around.roots.get(root)?.knownLatency?.bands) : undefined;
    const options = { kind: kind as ViewKind, component: hasOwnFigure(kind) ? undefined : component, focus, slowBands };
    return outlineIn(scoped, options, all === 'no', isTail ? root : undefined);
  });
  const modelFor = remembering((outline: Outline, summed: boolean, revealed: readonly Row[], around: Surroundings) =>
    profileModel(outline, readingOf(outline, summed), revealed, around),
  );
  return (profile, { thread, rank, view, component, all, root, range, search, path, zoom }) => {
    const scope = scopeFor(profile, [thread, rank]);
    const outline = outlineFor(scope, [view === 'summed' ? 'tree' : view, component, all, root, range]);
    return modelFor(outline, view === 'summed', namedRows(outline, search, [path || opensOn, zoom]), scope.around);
  };
}
