import { createColors } from 'picocolors';
import { bandStartNs, formatDuration, formatPath, plural } from '#core';
import type { Evidence, Explanation, Finding } from '#core/findings';
import { inertJson } from '../json/index.ts';
import { markdownText, type TerminalOptions, wrap, wrapAll } from '../table/index.ts';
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

function headlineOf({ findings, routes, requests }: Explanation): string {
  const extent = `${plural(requests, 'request')} on ${plural(routes, 'root path')}`;
  if (requests === 0) return 'There is no request to explain.';
  return findings.length === 0
    ? `Nothing stands out in ${extent}.`
    : `${plural(findings.length, 'finding')} in ${extent}`;
}

function remarksOf({ findings, limits }: Explanation, { top, notes }: FindingsOptions): string[] {
  const more = findings.length > top ? [`${plural(findings.length - top, 'more finding')}; --all shows them.`] : [];
  return [...more, ...limits, ...notes];
}

const costOf = ({ kind, cost }: Finding): string => `${kind}, ${formatDuration(cost)} in all`;

/** One finding as a numbered paragraph, with its later lines indented. */
export function findingLines(place: number, text: string, columns: number): string[] {
  const number = `${place}. `;
  return wrap(text, columns - number.length).map((line, i) => (i === 0 ? number : ' '.repeat(number.length)) + line);
}

export function findingsText(explanation: Explanation, options: FindingsOptions & TerminalOptions): string {
  const { columns, top, inputs } = options;
  const colors = createColors(options.color);
  const paragraphs = explanation.findings.slice(0, top).map((finding, i) => {
    const indent = ' '.repeat(`${i + 1}. `.length);
    const advice = wrap(`${finding.advice} (${costOf(finding)})`, columns - indent.length);
    // The command stays on one line, so that it can be copied.
    const below = [...advice, colors.dim(commandOf(finding.evidence, inputs))].map((line) => indent + line);
    return [...findingLines(i + 1, finding.claim, columns).map(colors.bold), ...below];
  });
  const remarks = wrapAll(remarksOf(explanation, options), columns).map(colors.yellow);
  const blocks = [wrap(headlineOf(explanation), columns), ...paragraphs, remarks].filter((lines) => lines.length > 0);
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

export function findingsMarkdown(explanation: Explanation, options: FindingsOptions): string {
  const items = explanation.findings.slice(0, options.top).map((finding, i) => {
    const text = `**${markdownText(finding.claim)}** ${markdownText(`${finding.advice} (${costOf(finding)})`)}`;
    // An indented block has no fence that a label could close.
    return `${i + 1}. ${text}\n\n${' '.repeat(`${i + 1}. `.length + 4)}${commandOf(finding.evidence, options.inputs)}`;
  });
  const blocks = [`**${headlineOf(explanation)}**`, ...items, ...remarksOf(explanation, options).map(markdownText)];
  return `${blocks.join('\n\n')}\n`;
}

export function findingsJson({ findings, limits }: Explanation, { top, inputs, notes }: FindingsOptions): string {
  const records = findings.slice(0, top).map(({ kind, root, path, detail, cost, claim, advice, evidence }) =>
    inertJson({
      kind,
      root: formatPath([root]),
      path: formatPath(path),
      detail: detail ?? null,
      cost,
      text: `${claim} ${advice}`,
      command: commandOf(evidence, inputs),
    }),
  );
  return `{"findings":[${records.map((record) => `\n${record}`).join(',')}\n],"notes":${inertJson([...limits, ...notes])}}\n`;
}
