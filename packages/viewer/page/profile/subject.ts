import { CallProfile, CallTree, DEFAULT_MAX_NODES, InputError } from '#core';
import { pathOf, placesOf, type Row, type View, type ViewOptions, viewOf } from '#core/views';
import { restoreTree, type StoredNode } from '../../../formats/src/profile/node.ts';
import type { ProfilePage } from '../../src/page-data.ts';
import { addressOf, labelsAt } from '../address.ts';
import { nameOf } from '../model.ts';
import { remembering } from '../remembering.ts';
import { matcherOf } from '../search.ts';
import type { Subject, Switch } from '../subject.ts';
import type { State } from '../url-state.ts';
import { describe, skippedRowsOf } from './items.ts';
import { profileModel } from './model.ts';
import { serviceHues } from './service-hues.ts';

export type ProfileData = ProfilePage<StoredNode>;

/** A rank need not have every thread: then the view is empty. */
function viewOrNothing(profile: CallProfile, options: ViewOptions): View {
  try {
    return viewOf(profile, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return viewOf(new CallProfile({ ...profile, tree: new CallTree() }));
  }
}

/** Whether most of the time is in spans that outlive their roots, and would be too narrow to see inside them. */
function outgrowsRoots({ tree }: CallProfile): boolean {
  const roots = tree.nodes.filter(({ level }) => level === 1);
  const total = roots.reduce((sum, { wall }) => sum + (wall?.value ?? Number.POSITIVE_INFINITY), 0);
  return tree.nodes.reduce((sum, { wall }) => sum + (wall?.selfValue ?? 0), 0) > 10 * total;
}

/** Of the pass-through spans, those that the search or the URL names. */
function namedRows(skipped: readonly Row[], { search, path, zoom }: State): Row[] {
  const isMatch = matcherOf(search);
  const labels = [path, zoom].map((address) => labelsAt(address).at(-1));
  const isLinked = (row: Row): boolean => labels.includes(row.label) && [path, zoom].includes(addressOf(pathOf(row)));
  return skipped.filter((row) => isLinked(row) || isMatch?.(describe(row)));
}

function switchesOf(profile: CallProfile): Switch[] {
  const placeSwitch = (key: 'thread' | 'rank', title: string, all: string): Switch => {
    const places = placesOf(profile, key).map((place) => [String(place), `${title} ${place}`] as const);
    return { key, title, choices: [['', all], ...(places.length > 1 ? places : [])] };
  };
  return [
    {
      key: 'view',
      title: 'View',
      choices: [
        ['tree', 'Top-down'],
        ['summed', 'Top-down, summed'],
        ['bottom-up', 'Bottom-up'],
      ],
    },
    { key: 'component', title: 'Component', choices: profile.components.map(({ id }) => [id, nameOf(id)]) },
    placeSwitch('rank', 'Process', 'All processes'),
    placeSwitch('thread', 'Thread', 'All threads'),
    {
      key: 'all',
      title: 'Spans',
      choices: [
        ['no', 'Skip pass-through'],
        ['yes', 'Every span'],
      ],
    },
  ];
}

export function profileSubject(data: ProfileData): Subject<Row> {
  const { headline, notes, start, focus, traceUrl } = data;
  const profile = new CallProfile({ ...data.profile, tree: restoreTree(data.nodes, DEFAULT_MAX_NODES), sources: [] });
  const hues = serviceHues(profile);
  const place = (text: string): number | undefined => (text === '' ? undefined : Number(text));
  const viewFor = remembering(
    (kind: 'tree' | 'bottom-up', component: string, thread: string, rank: string, all: string) => {
      const options = { kind, component, focus, thread: place(thread), rank: place(rank), collapse: all === 'no' };
      const view = viewOrNothing(profile, options);
      return { view, skipped: skippedRowsOf(view) };
    },
  );
  const modelFor = remembering((view: View, summed: boolean, revealed: readonly Row[]) =>
    profileModel(view, { summed, revealed: new Set(revealed), hues, traceUrl }),
  );
  return {
    title: 'Profile',
    headline,
    leads: [],
    leadsInFull: 3,
    remarks: [],
    notes,
    switches: switchesOf(profile),
    defaults: {
      component: profile.component(start.component).id,
      thread: String(start.thread ?? ''),
      rank: String(start.rank ?? ''),
      view: start.view ?? (outgrowsRoots(profile) ? 'summed' : 'tree'),
      all: start.all ? 'yes' : 'no',
    },
    modelFor(state) {
      const kind = state.view === 'bottom-up' ? state.view : 'tree';
      const { view, skipped } = viewFor(kind, state.component, state.thread, state.rank, state.all);
      return modelFor(view, state.view === 'summed', namedRows(skipped, state));
    },
  };
}
