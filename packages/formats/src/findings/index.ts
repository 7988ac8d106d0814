import { createColors } from 'picocolors';
import { bandStartNs, formatDuration, formatPath, plural } from '#core';
import type { SourceFrame } from '#core/details';
import type { Evidence, Explanation, Finding } from '#core/findings';
import { inertJson } from '../json/index.ts';
import { joinBlocks, markdownText, type TerminalOptions, wrap, wrapAll } from '../table/index.ts';
import { printable } from '../terminal/index.ts';

export interface FindingsOptions {
  /** The words of a command line that follow `otel-timemory report` and give the same profile. */
  readonly inputs: readonly string[];
  /** The most findings to show. */
  readonly top: number;
  readonly notes: readonly string[];
}

/** As a POSIX shell takes it, and on one line. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
}

/** The command that shows what a finding rests on. */
function commandOf({ view, focus, trace, slowBands }: Evidence, inputs: readonly string[]): string {
  const flags = trace === undefined ? ['--view', view] : ['--trace', trace];
  if (focus.length > 0) flags.push('--focus', formatPath(focus));
  // A tenth past the band's start, so that two digits stay within it.
  if (slowBands) flags.push('--slow-from', `${Number(((1.1 * bandStartNs(slowBands[0])) / 1e6).toPrecision(2))}ms`);
  return ['otel-timemory', 'report', ...inputs, ...flags].map(shellWord).join(' ');
}

function headlineOf({ findings, accepted, routes, requests }: Explanation): string {
  const extent = `${plural(requests, 'request')} on ${plural(routes, 'root path')}`;
  if (requests === 0) return 'There is no request to explain.';
  return findings.length === 0
    ? `Nothing ${accepted > 0 ? 'else ' : ''}stands out in ${extent}.`
    : `${plural(findings.length, 'finding')} in ${extent}`;
}

/** The one line in which accepted findings appear, if there are any. */
export const acceptedNoteOf = (accepted: number): string[] =>
  accepted > 0 ? [`${plural(accepted, 'accepted finding')} ${accepted === 1 ? 'is' : 'are'} not shown.`] : [];

function remarksOf(explanation: Explanation, { top, notes }: FindingsOptions): string[] {
  const { findings, limits } = explanation;
  const more = findings.length > top ? [`${plural(findings.length - top, 'more finding')}; --all shows them.`] : [];
  return [...more, ...acceptedNoteOf(explanation.accepted), ...limits, ...notes];
}

const tagOf = ({ kind, id, cost }: Finding): string => `${kind} ${id}, ${formatDuration(cost)} in all`;

const fixOf = ({ outcome, advice }: Finding): string => [outcome, advice].filter(Boolean).join(' ');

/** One finding as a numbered paragraph: its claim, and indented below it each further text that is not empty. */
export function findingLines(number: number, texts: readonly string[], columns: number): string[][] {
  const start = `${number}. `;
  const indented = (line: string, isFirst: boolean): string => (isFirst ? start : ' '.repeat(start.length)) + line;
  return texts.map((text, i) =>
    text === '' ? [] : wrap(text, columns - start.length).map((line, j) => indented(line, i + j === 0)),
  );
}

export function findingsText(explanation: Explanation, options: FindingsOptions & TerminalOptions): string {
  const { columns, top, inputs } = options;
  const colors = createColors(options.color);
  const paragraphs = explanation.findings.slice(0, top).map((finding, i) => {
    const texts = [finding.claim, finding.place, `${fixOf(finding)} (${tagOf(finding)})`];
    const [claim, place, fix] = findingLines(i + 1, texts, columns);
    // The command stays on one line, so that it can be copied.
    const command = ' '.repeat(`${i + 1}. `.length) + colors.dim(commandOf(finding.evidence, inputs));
    return [...claim.map(colors.bold), ...place.map(colors.cyan), ...fix, command];
  });
  const remarks = wrapAll(remarksOf(explanation, options), columns).map(colors.yellow);
  return joinBlocks([wrap(headlineOf(explanation), columns), ...paragraphs, remarks]);
}

export function findingsMarkdown(explanation: Explanation, options: FindingsOptions): string {
  const items = explanation.findings.slice(0, options.top).map((finding, i) => {
    const rest = `${finding.place && `It is ${finding.place}. `}${fixOf(finding)} (${tagOf(finding)})`;
    const text = `**${markdownText(finding.claim)}** ${markdownText(rest)}`;
    // An indented block has no fence that a label could close.
    return `${i + 1}. ${text}\n\n${' '.repeat(`${i + 1}. `.length + 4)}${commandOf(finding.evidence, options.inputs)}`;
  });
  const blocks = [`**${headlineOf(explanation)}**`, ...items, ...remarksOf(explanation, options).map(markdownText)];
  return `${blocks.join('\n\n')}\n`;
}

/** A finding as `explain -f json` gives it. Times are in nanoseconds, and a key is null where the input cannot tell. */
export interface FindingRecord {
  /** The same for the same problem in another run, on another machine, and after lines have moved. */
  readonly id: string;
  readonly kind: string;
  /** Paths as text: of the request or the job, and of where the time goes. */
  readonly root: string;
  readonly path: string;
  readonly detail: string | null;
  /** Over all calls. */
  readonly cost: number;
  readonly text: string;
  readonly command: string;
  /** Innermost first. */
  readonly sources: readonly SourceFrame[] | null;
  /** The route's mean, and how much of it the usual fix is predicted to save, per request. */
  readonly latency: number | null;
  readonly gain: number | null;
  readonly routes: readonly Pick<FindingRecord, 'root' | 'latency' | 'gain'>[] | null;
  readonly attribute: string | null;
  readonly reason: string | null;
  readonly holder: Pick<FindingRecord, 'root' | 'path' | 'sources'> | null;
}

export function findingRecord(finding: Finding, inputs: readonly string[]): FindingRecord {
  const { id, kind, root, path, cost, holder } = finding;
  const { detail = null, sources = null, attribute = null, reason = null } = finding;
  const gainOf = ({ latency, gain }: Pick<Finding, 'latency' | 'gain'>): Pick<FindingRecord, 'latency' | 'gain'> => ({
    latency: latency === undefined ? null : Math.round(latency),
    gain: gain === undefined ? null : Math.round(gain),
  });
  return {
    ...{ id, kind, root: formatPath(root), path: formatPath(path), detail, cost: Math.round(cost) },
    text: `${finding.claim} ${fixOf(finding)}`,
    command: commandOf(finding.evidence, inputs),
    ...{ sources, ...gainOf(finding) },
    routes: finding.routes?.map((route) => ({ root: formatPath(route.root), ...gainOf(route) })) ?? null,
    ...{ attribute, reason },
    holder: holder
      ? { root: formatPath(holder.root), path: formatPath(holder.path), sources: holder.sources ?? null }
      : null,
  };
}

export function findingsJson(explanation: Explanation, { top, inputs, notes }: FindingsOptions): string {
  const { findings, limits } = explanation;
  const records = findings.slice(0, top).map((finding) => `\n${inertJson(findingRecord(finding, inputs))}`);
  return `{"findings":[${records.join(',')}\n],"notes":${inertJson([...acceptedNoteOf(explanation.accepted), ...limits, ...notes])}}\n`;
}
