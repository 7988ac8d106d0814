import { CallProfile, DEFAULT_MAX_NODES, joinSegments, maxBy, restoreTree, WALL } from '#core';
import type { Row } from '#core/views';
import type { FindingPoint, ProfilePage } from '../../src/page-data.ts';
import { addressOf } from '../address.ts';
import { remembering } from '../remembering.ts';
import { serviceHues } from '../service-hues.ts';
import { idOf, type Lead, type Subject } from '../subject.ts';
import type { State } from '../url-state.ts';
import { modelsOf } from './models.ts';
import { JOINED, switchesOf } from './switches.ts';

/** Whether most of the time is in spans that outlive their roots, and would be too narrow to see inside them. */
function outgrowsRoots({ tree }: CallProfile): boolean {
  const roots = tree.nodes.filter(({ level }) => level === 1);
  const total = roots.reduce((sum, { wall }) => sum + (wall?.value ?? Number.POSITIVE_INFINITY), 0);
  return tree.nodes.reduce((sum, { wall }) => sum + (wall?.selfValue ?? 0), 0) > 10 * total;
}

/** The evidence is shown for the requests that the finding is about: those of all threads and processes. */
function leadOf({ view, slowBands, isOfSegment, ...point }: FindingPoint, isSplit: boolean, traceUrl?: string): Lead {
  const [root] = point.path;
  const requests = {
    thread: '',
    rank: '',
    by: isSplit && !isOfSegment ? JOINED : '',
    range: slowBands?.join('-') ?? '',
  };
  const place = { root: view === 'tail' ? root : '', zoom: addressOf([root]), path: addressOf(point.path), search: '' };
  return { ...point, id: idOf(point), traceUrl, state: { ...requests, ...place, component: WALL, view, trace: '' } };
}

/** Opens on the root that has most requests from this band up. */
function slowStateOf({ tree }: CallProfile, band: number): Partial<State> {
  const roots = tree.nodes.filter(({ level }) => level === 1);
  return {
    range: `${band}-`,
    root: maxBy(roots, ({ knownLatency }) => knownLatency?.bands.sum(band).calls ?? 0)?.label,
  };
}

export function profileSubject(data: ProfilePage): Subject<Row> {
  const { headline, notes, remarks, start, focus, traceUrl } = data;
  const tree = restoreTree(data.nodes, DEFAULT_MAX_NODES, data.noSpan);
  const profile = new CallProfile({ ...data.profile, tree, sources: [] });
  const leads = data.findings.map((finding) => leadOf(finding, profile.rules.by !== undefined, traceUrl));
  const defaults = {
    component: profile.component(start.component).id,
    thread: String(start.thread ?? ''),
    rank: String(start.rank ?? ''),
    view: start.view ?? (outgrowsRoots(profile) ? 'summed' : 'tree'),
    all: start.all ? 'yes' : 'no',
    ...(start.slowBands && slowStateOf(profile, start.slowBands[0])),
  };

  const profileFor = remembering((isJoined: boolean) => {
    const shown = isJoined ? new CallProfile({ ...profile, tree: joinSegments([tree.root]) }) : profile;
    return { shown, switchesFor: switchesOf(shown, defaults) };
  });
  const modelFor = modelsOf({ focus, traceUrl, hues: serviceHues(profile), opensOn: addressOf(leads[0]?.path) });
  return {
    title: 'Profile',
    headline,
    scope: `${data.live?.run?.id} ${data.live?.time}`,
    leads,
    leadsInFull: 3,
    remarks,
    notes,
    defaults,
    switchesFor: (state) => profileFor(state.by === JOINED).switchesFor(state),
    modelFor: (state) => modelFor(profileFor(state.by === JOINED).shown, state),
  };
}
