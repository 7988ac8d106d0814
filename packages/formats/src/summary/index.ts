import { basename } from 'node:path';
import { type CallProfile, formatCount, notesOf, plural } from '#core';
import { findingChanges, lighterLoadOf, type Sighting, type Survey, surveyOf } from '#core/changes';
import type { Finding } from '#core/findings';
import { viewOf } from '#core/views';
import { courseOf, nameOfFinding } from '../findings/changes.ts';
import { acceptedNoteOf, findingLines, shellWord } from '../findings/index.ts';
import { type TerminalOptions, terminalMarkup, wrapAll } from '../table/index.ts';
import { widthOf } from '../terminal/index.ts';
import { rowsToFit, textReport } from '../text/index.ts';
import { cpuHintOf } from '../text/stalls.ts';

export interface SummaryOptions extends TerminalOptions {
  /** Sentences to follow the profile's own notes. */
  readonly notes: readonly string[];
  /** Why the profile is empty, or its routes share a row. It takes the place of the guesses at that. */
  readonly advice?: readonly string[];
  /** Where the files are, as it should be shown. Unset if none were written. */
  readonly folder?: string;
  /** The ids of the findings that are only counted. */
  readonly accepted?: ReadonlySet<string>;
  /** Their paths or names. */
  readonly files: readonly string[];
  /** The profile's own, if it has been made, and that of the run before in its folder. */
  readonly survey?: Survey<Finding>;
  readonly earlier?: Survey<Sighting>;
}

const SCREEN_LINES = 24;
const MAX_FINDINGS = 3;
/** Findings after the first are left out where they would take the findings past this many lines. */
const FINDING_LINES = 11;
const MAX_CHANGES = 3;
const TITLE = 'otel-timemory: ';

const NO_SPANS = [
  `${TITLE}no span arrived. The likely causes:`,
  '- The processor is not in the spanProcessors of the provider in use.',
  '- That provider was never registered as the global one.',
  '- An instrumentation was loaded after its library, or an ES module program runs without the ESM loader hook.',
  '- The sampler dropped every span, or the processor was paused.',
];

function filesSentence({ folder, files, columns }: SummaryOptions): string[] {
  if (folder === undefined) return [];
  const names = files.map((file) => basename(file));
  const sentence = (count: number): string =>
    `Files in ${folder}: ${names.slice(0, count).join(', ')}${count < names.length ? ` and ${names.length - count} more` : ''}`;
  let count = names.length;
  while (count > 1 && widthOf(sentence(count)) > columns) count--;
  return [count > 0 ? sentence(count) : `Files in ${folder}`];
}

/** The findings that are fixed or new. Two runs cannot tell a change of latency from noise, so it is only stated. */
function changesOpening(survey: Survey<Finding>, options: SummaryOptions): string[] {
  const { earlier, accepted } = options;
  if (!earlier) return [];
  const changes = findingChanges(earlier, survey);
  const markup = terminalMarkup(options);
  const lighter = new Map(changes.fixed.map(({ finding }) => [finding, lighterLoadOf(finding, earlier, survey)]));
  const lists = [
    { word: 'Fixed', style: 'green' as const, all: changes.fixed.filter(({ finding }) => !lighter.get(finding)) },
    { word: 'Gone', style: undefined, all: changes.fixed.filter(({ finding }) => lighter.get(finding)) },
    { word: 'New', style: 'red' as const, all: changes.new.filter(({ finding }) => !accepted?.has(finding.id)) },
  ].filter(({ all }) => all.length > 0);
  if (lists.length === 0) return [];
  const counts = lists.map(
    ({ word, all }, i) => `${i > 0 ? all.length : plural(all.length, 'finding')} ${word.toLowerCase()}`,
  );
  const lines = lists.flatMap(({ word, style, all }) => {
    const shown = all.slice(0, Math.ceil(MAX_CHANGES / lists.length));
    return shown.flatMap((change) => {
      const load = lighter.get(change.finding);
      const doubt = load
        ? `, but ${load.route} had ${plural(load.now, 'request')}, against ${formatCount(load.before)} before`
        : '';
      return markup.text([`${word}: ${nameOfFinding(change.finding)}. ${courseOf(change)}${doubt}.`], style);
    });
  });
  return [...markup.heading(`${TITLE}since the run before, ${counts.join(' and ')}`), ...lines];
}

/** The first few findings, and the command that gives them all. Nothing where there is none. */
function findingsOpening(survey: Survey<Finding>, { folder, accepted, columns, color }: SummaryOptions): string[] {
  const findings = survey.findings.filter(({ id }) => !accepted?.has(id));
  const counted = acceptedNoteOf(survey.findings.length - findings.length);
  if (findings.length === 0) return counted.map((note) => TITLE + note);
  const paragraphs = findings
    .slice(0, MAX_FINDINGS)
    .map(({ claim, place, outcome }, i) => findingLines(i + 1, [claim, place, outcome], columns).flat());
  while (paragraphs.length > 1 && paragraphs.flat().length > FINDING_LINES) paragraphs.pop();
  const count =
    paragraphs.length < findings.length
      ? `${paragraphs.length} of ${formatCount(findings.length)} findings`
      : plural(findings.length, 'finding');
  const command = folder === undefined ? '' : `. For advice: otel-timemory explain ${shellWord(folder)}`;
  return [...terminalMarkup({ columns, color }).heading(TITLE + count + command), ...paragraphs.flat(), ...counted];
}

/** The end of a run on one screen: the findings, the hottest paths, the notes, and where the files are. Notes are never cut. */
export function formatSummary(profile: CallProfile, options: SummaryOptions): string {
  const { advice = [] } = options;
  const notes = [
    ...advice,
    ...notesOf(profile, { without: advice.length > 0 ? ['routedServers'] : [] }),
    ...cpuHintOf(profile, options.folder && shellWord(options.folder)),
    ...options.notes,
  ];
  const text = { ...options, title: TITLE, brief: true, notes };
  const files = wrapAll(filesSentence(options), options.columns);
  const joined = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
  if (profile.tree.nodes.length === 1) {
    const { hidden, dropped } = profile.counts;
    const unknown = advice.length > 0 ? [`${TITLE}no span arrived.`] : NO_SPANS;
    const causes = hidden + dropped > 0 ? [`${TITLE}the rules left no span.`] : unknown;
    return joined([...wrapAll([...causes, ...text.notes], options.columns), ...files]);
  }
  const { survey = surveyOf(profile) } = options;
  const opening = [...changesOpening(survey, options), ...findingsOpening(survey, options)];
  const top = rowsToFit(profile, SCREEN_LINES - opening.length - files.length, text);
  return joined(opening) + textReport(viewOf(profile, { top, collapse: true, everyRoute: true }), text) + joined(files);
}
