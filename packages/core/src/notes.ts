import { MAX_LEVEL } from './call-tree.ts';
import type { CountName } from './counts.ts';
import { MIXED_CONTEXTS, mixesContexts } from './figures/waits.ts';
import { cureForFlood } from './flood.ts';
import { MAX_LABEL_LENGTH } from './label.ts';
import type { CallProfile } from './profile.ts';
import { formatCount, formatDuration, plural } from './quantity.ts';

export interface Totals {
  readonly laps: number;
  readonly folded: number;
  readonly orphans: number;
  readonly unfinished: number;
  readonly unfinishedNs: number;
}

export function totalsOf(profile: CallProfile): Totals {
  const totals = { laps: 0, folded: 0, orphans: 0, unfinished: 0, unfinishedNs: 0 };
  for (const node of profile.tree.nodes) {
    const unfinished = node.unfinished?.total;
    totals.laps += node.laps;
    totals.orphans += node.orphans;
    totals.unfinished += unfinished?.count ?? 0;
    totals.unfinishedNs += unfinished?.sum ?? 0;
    if (node.site.folded) totals.folded += node.laps + (unfinished?.count ?? 0);
  }
  return totals;
}

const COUNT_NOTES: Partial<Record<CountName, (count: number) => string>> = {
  hidden: (count) => `${plural(count, 'span')} hidden by rule.`,
  dropped: (count) => `${plural(count, 'span')} dropped by rule.`,
  throttled: (count) => `${plural(count, 'call')} skipped by throttling.`,
  failed: (count) => `${plural(count, 'error')} while recording; the first went to OpenTelemetry's diag logger.`,
  invalidTimes: (count) => `${plural(count, 'span')} had a time that is not a number, and counted as 0.`,
  cutLabels: (count) => `${plural(count, 'label')} cut to ${formatCount(MAX_LABEL_LENGTH)} characters.`,
  pastOpenLimit: (count) => `${plural(count, 'span')} passed the limit of open spans, so a later rename may be lost.`,
  approximateSelf: (count) =>
    `Self time is approximate for ${plural(count, 'span')}: given times or renames came too late.`,
  overlapped: (count) => `${plural(count, 'span')} overlapped others and shared their CPU, memory and other counters.`,
  duplicates: (count) => `${plural(count, 'duplicate span')} counted once.`,
  settledEarly: (count) => `${plural(count, 'trace')} settled early to bound memory; their later spans may be orphans.`,
  coarseStarts: (count) =>
    `Self time may be too high: ${plural(count, 'short span')} with a whole-millisecond start seem to overlap another or to outlast a parent. TimemorySpanProcessor times live spans exactly.`,
  otherSignals: (count) => `${plural(count, 'record')} of logs or metrics passed over.`,
  settledInPieces: (count) =>
    `${plural(count, 'long trace')} settled in pieces: critical time is approximate there, where spans overlapped.`,
  noStart: (count) => `${plural(count, 'span')} had no start, so their time is also their parents' self time.`,
  noEnd: (count) => `${plural(count, 'span')} had no end, and counted as 0.`,
  endBeforeStart: (count) => `${plural(count, 'span')} had an end before the start, and counted as 0.`,
  wrappedDuration: (count) => `${plural(count, 'span')} had a negative duration, wrapped round 2^64, and counted as 0.`,
  startNear1970: (count) => `${plural(count, 'span')} started near 1970, so durations can be decades too long.`,
  sampled: (count) =>
    `${plural(count, 'span')} came through a sampler, as their tracestate says. Calls and totals are of the kept traces only.`,
  foreignLines: (count) => `Text that is no span was passed over on ${plural(count, 'line')}.`,
  damagedLines: (count) => `${plural(count, 'damaged line')} passed over, with any spans in them.`,
};

export interface NoteOptions {
  /** The part of the profile that is shown, where that is not all of it. */
  readonly shown?: CallProfile;
  /** Counts that do not concern what is shown, or that the caller has better words for. */
  readonly without?: readonly (CountName | 'unfinished')[];
}

/** One sentence for each thing that the reader of a profile must know before trusting it. They may quote a label. */
export function notesOf(profile: CallProfile, { shown = profile, without = [] }: NoteOptions = {}): string[] {
  const { laps, folded, orphans, unfinished, unfinishedNs } = totalsOf(shown);
  const { counts, tree } = profile;
  const notes: string[] = [];
  if (folded > 0) {
    const caps = `${formatCount(tree.maxNodes)} paths or depth ${MAX_LEVEL}`;
    const cure = cureForFlood(tree);
    const advice = cure ? `Names carry ids: record with --rename '${cure}'` : 'Use rename rules, or raise maxNodes.';
    notes.push(`${plural(folded, 'span')} folded into (other), past ${caps}. ${advice}`);
  }
  if (orphans > 0)
    notes.push(`${plural(orphans, 'orphan span')} shown as roots: the parent was remote or not recorded.`);
  if (unfinished > 0 && !without.includes('unfinished')) {
    notes.push(`${plural(unfinished, 'span')} unfinished, with ${formatDuration(unfinishedNs)} so far.`);
  }
  for (const [name, note] of Object.entries(COUNT_NOTES)) {
    const count = counts[name as CountName];
    const traceId = counts.traceIds?.[name as CountName];
    if (count > 0 && !without.includes(name as CountName))
      notes.push(note(count) + (traceId ? ` See trace ${traceId}.` : ''));
  }
  if (mixesContexts(tree)) notes.push(MIXED_CONTEXTS);
  const idle = profile.components.filter(({ id }) => !tree.nodes.some((node) => node.measure(id)));
  if (laps > 0 && idle.length > 0)
    notes.push(`${plural(idle.length, 'component')} measured no span. Check attribute keys.`);
  const { by } = profile.rules;
  if (by !== undefined && laps > 0 && !tree.nodes.some(({ site }) => site.by)) {
    notes.push(`No span had the attribute ${by}, so no root is split by it.`);
  }
  if (counts.servers > 0 && counts.routedServers === 0 && !without.includes('routedServers')) {
    notes.push(
      'No server span had http.route, so routes share a row. The framework needs its instrumentation, loaded first.',
    );
  }
  return notes;
}
