import { CallProfile, CallTree, InputError } from '#core';
import { placesOf, type Row, type View, type ViewOptions, viewOf } from '#core/views';
import { unpackProfile } from '../src/packed-profile.ts';
import type { PageData, ProfilePage } from '../src/page-data.ts';
import { comparisonModel } from './comparison-model.ts';
import { Explorer, type Subject, type Switch } from './explorer.ts';
import { nameOf } from './model.ts';
import { profileModel } from './profile-model.ts';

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

function profileSubject({ headline, notes, start, traceUrl, profile: packed }: ProfilePage): Subject<Row> {
  const profile = unpackProfile(packed);
  const placeSwitch = (key: 'thread' | 'rank', title: string): Switch => {
    const places = placesOf(profile, key).map((place) => [String(place), `${title} ${place}`] as const);
    return { key, title, choices: [['', `All ${key}s`], ...(places.length > 1 ? places : [])] };
  };
  const place = (text: string): number | undefined => (text === '' ? undefined : Number(text));
  return {
    title: 'Profile',
    headline,
    notes,
    switches: [
      { key: 'component', title: 'Component', choices: profile.components.map(({ id }) => [id, nameOf(id)]) },
      placeSwitch('rank', 'Rank'),
      placeSwitch('thread', 'Thread'),
      {
        key: 'view',
        title: 'View',
        choices: [
          ['tree', 'Top-down'],
          ['summed', 'Top-down, summed'],
          ['bottom-up', 'Bottom-up'],
        ],
      },
      {
        key: 'all',
        title: 'Spans',
        choices: [
          ['no', 'Skip pass-through'],
          ['yes', 'Every span'],
        ],
      },
    ],
    defaults: {
      component: profile.component(start.component).id,
      thread: String(start.thread ?? ''),
      rank: String(start.rank ?? ''),
      view: start.bottomUp ? 'bottom-up' : outgrowsRoots(profile) ? 'summed' : 'tree',
      all: start.all ? 'yes' : 'no',
    },
    modelFor({ component, thread, rank, view, all }) {
      const kind = view === 'bottom-up' ? view : 'tree';
      const options = { kind, component, thread: place(thread), rank: place(rank), collapse: all === 'no' } as const;
      return profileModel(viewOrNothing(profile, options), view === 'summed', traceUrl);
    },
  };
}

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
if ('profile' in data) new Explorer(profileSubject(data));
else new Explorer({ ...data, title: 'Comparison', switches: [], defaults: {}, modelFor: () => comparisonModel(data) });
