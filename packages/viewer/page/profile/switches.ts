import { type CallNode, type CallProfile, WALL } from '#core';
import { hasFunctions } from '#core/functions';
import { placesOf } from '#core/views';
import { labelsAt } from '../address.ts';
import { nameOf } from '../model.ts';
import type { Switch } from '../subject.ts';
import type { State } from '../url-state.ts';

/** In the URL: each root's requests are shown together, although `by` has split them. */
export const JOINED = 'none';

/** The views that show one figure, whichever component is chosen for the others. */
export const hasOwnFigure = (view: string): boolean => ['critical', 'tail', 'functions'].includes(view);

/** Gives the switches that apply in a state. A view is offered only where the profile has its figures. */
export function switchesOf(profile: CallProfile, defaults: Partial<State>): (state: State) => Switch[] {
  const timeOf = ({ wall }: CallNode): number => wall?.total.sum ?? 0;
  const timed = profile.components.some(({ id }) => id === WALL)
    ? [...(profile.tree.root.children?.values() ?? [])]
    : [];
  const requests = timed.filter(({ laps, site, knownLatency }) => laps > 0 && knownLatency && !site.flat);
  const roots = [...new Set(requests.sort((a, b) => timeOf(b) - timeOf(a)).map(({ label }) => label))];
  const views: Switch['choices'] = [
    ['tree', 'Top-down'],
    ['summed', 'Top-down, summed'],
    ...(roots.length > 0
      ? ([
          ['critical', 'Critical time'],
          ['tail', 'Slow against typical'],
        ] as const)
      : []),
    ['bottom-up', 'Bottom-up'],
    ...(hasFunctions(profile) ? ([['functions', 'Functions']] as const) : []),
  ];
  const choice = (key: keyof State, title: string, choices: Switch['choices']): Switch => {
    const initial = choices.find(([value]) => value === defaults[key]) ?? choices[0];
    return { key, title, choices, initial: initial[0] };
  };
  const place = (key: 'thread' | 'rank', title: string, all: string): Switch => {
    const places = placesOf(profile, key).map((number) => [String(number), `${title} ${number}`] as const);
    return choice(key, title, [['', all], ...(places.length > 1 ? places : [])]);
  };
  const view = { ...choice('view', 'View', views), resets: { root: '', range: '', trace: '', point: '' } };
  const component = choice(
    'component',
    'Component',
    profile.components.map(({ id }) => [id, nameOf(id)]),
  );
  const { by } = profile.rules;
  const segments =
    by === undefined
      ? []
      : ([
          ['', `Split by ${nameOf(by)}`],
          [JOINED, 'Not split'],
        ] as const);
  const others = [
    ...(segments.length > 0 ? [choice('by', 'Roots', segments)] : []),
    place('rank', 'Process', 'All processes'),
    place('thread', 'Thread', 'All threads'),
    choice('all', 'Spans', [
      ['no', 'Skip pass-through'],
      ['yes', 'Every span'],
    ]),
  ];
  const rootChoices = roots.map((label) => [label, nameOf(label)] as const);

  return (state) => {
    const shown = views.some(([value]) => value === state.view) ? state.view : view.initial;
    if (shown !== 'tail') return [view, ...(hasOwnFigure(shown) ? [] : [component]), ...others];
    const [selected] = labelsAt(state.path);
    const initial = roots.includes(selected) ? selected : roots[0];
    const resets = { range: defaults.range ?? '', trace: '', point: '', path: '', zoom: '' };
    return [view, { key: 'root', title: 'Root', choices: rootChoices, initial, resets }, ...others];
  };
}
