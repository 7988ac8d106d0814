// Findings as SARIF 2.1.0, which GitHub's code scanning shows on the lines of a pull request.
import type { Location, Log, Result } from 'sarif';
import { formatPath } from '#core';
import type { SourceFrame } from '#core/details';
import { type Explanation, type Finding, STRUCTURE_KINDS } from '#core/findings';
import { inertJson } from '../json/index.ts';

/** GitHub shows this many results of a run. */
const MAX_RESULTS = 5000;
/** GitHub refuses a result with no location, and every Node project has this file. */
const NOWHERE: SourceFrame = { file: 'package.json', line: 1, function: null };

/** In a message, brackets make a link and braces a placeholder. */
const messageOf = (text: string): { text: string } => ({
  text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&'),
});

function locationOf({ file, line }: SourceFrame): Location {
  const uri = file.toWellFormed().split('/').map(encodeURIComponent).join('/');
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line ?? 1 } } };
}

function resultOf({ id, kind, root, claim, place, outcome, advice, sources }: Finding): Result {
  const [first = NOWHERE, ...callers] = sources ?? [];
  const where = place ? `It is ${place}.` : 'Its line is not known.';
  return {
    ruleId: kind,
    level: STRUCTURE_KINDS.includes(kind) ? 'warning' : 'note',
    message: messageOf([claim, where, outcome, advice, `Its id is ${id}.`].filter(Boolean).join(' ')),
    locations: [locationOf(first)],
    relatedLocations: callers.map((frame, i) => ({
      id: i + 1,
      ...locationOf(frame),
      message: { text: 'Called from here.' },
    })),
    fingerprints: { 'otel-timemory/v1': id },
    // The one that GitHub follows an alert by.
    partialFingerprints: { primaryLocationLineHash: `${id}:1` },
    properties: { root: formatPath(root) },
  };
}

export function findingsSarif({ findings }: Explanation, { top, version }: { top: number; version: string }): string {
  const shown = findings.slice(0, Math.min(top, MAX_RESULTS));
  const rules = [...new Map(shown.map(({ kind, title }) => [kind, title]))].map(([id, title]) => ({
    id,
    shortDescription: { text: title },
    fullDescription: { text: `A finding of the kind "${id}", from the spans of a run.` },
    help: {
      text: 'Run otel-timemory explain on the profile for the evidence. explain --accept takes a known finding out.',
    },
    properties: { tags: ['performance'] },
  }));
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'otel-timemory', version, rules } }, results: shown.map(resultOf) }],
  };
  return `${inertJson(log)}\n`;
}
