import { type CallNode, type CallProfile, formatPath, notesOf, plural, storeNode, WALL_CLOCK, zeroCounts } from '#core';
import { shortRevision } from '#core/compare';
import { explain, stuckOf } from '#core/findings';
import { scopeProfile } from '#core/views';
import type { ProfilePage, StartingState } from '#viewer';
import { acceptedNoteOf } from '../findings/index.ts';
import { extentOf } from '../text/remarks.ts';
import { findingPoint, stuckPoint } from './finding-points.ts';

export interface HtmlOptions extends StartingState {
  /** An http or https URL with `{traceId}` in it. */
  readonly traceUrl?: string;
  /** The ids of the findings that are only counted. */
  readonly accepted?: ReadonlySet<string>;
  /** As in a view's scope. Other paths are not in the page. */
  readonly focus?: readonly string[];
  /** The recording goes on, so spans that have not ended are no news. */
  readonly isGoing?: boolean;
}

/** When the earliest source began, to the minute, if any tells. */
function dateOf({ sources }: CallProfile): string {
  const first = new Date(
    sources.reduce((least, { start }) => Math.min(least, start || least), Number.POSITIVE_INFINITY),
  );
  return Number.isNaN(first.getTime()) ? '' : `, from ${first.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

function revisionOf({ sources }: CallProfile): string {
  const [revision, ...others] = new Set(sources.map((source) => source.revision));
  return revision === undefined || others.length > 0 ? '' : `, at revision ${shortRevision(revision)}`;
}

/** The focus's ancestors keep their own figures here, since a figure per root call needs the root's. */
function nodesWithin(profile: CallProfile, focused: CallProfile): CallNode[] {
  const nodes = profile.tree.walk();
  if (focused === profile) return nodes;
  const paths = new Set(focused.tree.nodes.map(({ path }) => formatPath(path)));
  return nodes.filter(({ path }) => paths.has(formatPath(path)));
}

export function profilePage(stored: CallProfile, options: HtmlOptions): ProfilePage {
  // No view of the page keeps a timeline's calls apart.
  const profile = scopeProfile(stored, { byThread: true, byRank: true });
  // By name, so that a caller may pass all its settings and none of them ends up in the file.
  const { traceUrl, focus, component, thread, rank, view, all, slowBands, isGoing } = options;
  const { components, rules, counts, byThread, byRank } = profile;
  const focused = focus ? scopeProfile(profile, { focus, byThread, byRank }) : profile;
  const explanation = explain(profile, { focus, accepted: options.accepted, isGoing });
  const { findings, requests } = explanation;
  const limits = [...acceptedNoteOf(explanation.accepted), ...explanation.limits];
  const roots = new Set(focused.tree.nodes.flatMap(({ level, name }) => (level === 1 ? name : [])));
  const stuck = stuckOf(profile).filter(({ path }) => !focus || roots.has(path[0]));
  return {
    headline:
      extentOf(focused) + (focus ? ` through ${formatPath(focus)}` : '') + dateOf(profile) + revisionOf(profile),
    findings: [...stuck.map(stuckPoint), ...findings.map(findingPoint)],
    remarks:
      findings.length + stuck.length === 0 && requests > 0
        ? [`Nothing stands out in ${plural(requests, 'request')}.`, ...limits]
        : limits,
    notes: notesOf(profile, { shown: focused, without: isGoing ? ['unfinished'] : [] }),
    profile: { components, rules, counts, byThread, byRank },
    nodes: nodesWithin(profile, focused).map(storeNode),
    noSpan: focus ? undefined : storeNode(profile.tree.root).cpu,
    focus,
    traceUrl,
    start: { component, thread, rank, view, all, slowBands },
  };
}

/** A page with no data. */
export function blankPage(headline: string): ProfilePage {
  const rules = { label: 'default', selfTime: 'all', rewrite: '' };
  const profile = { components: [WALL_CLOCK], rules, counts: zeroCounts(), byThread: false, byRank: false };
  return { headline, findings: [], remarks: [], notes: [], profile, nodes: [], start: {} };
}
