import { createHash } from 'node:crypto';
import { type CallProfile, notesOf } from '#core';
import { type Comparison, type PageData, packProfile, SCRIPT, STYLE, type StartingState } from '#viewer';
import { inertJson } from '../json/index.ts';
import { extentOf } from '../text/remarks.ts';

export type { Comparison, Difference, PathDifference } from '#viewer';

export interface HtmlOptions extends StartingState {
  /** An http or https URL with `{traceId}` in it. */
  readonly traceUrl?: string;
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Users' text is in the JSON alone. The policy lets our script and style run, and nothing load or parse markup. */
function page(title: string, data: PageData): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(SCRIPT)}`,
    `style-src ${hashOf(STYLE)}`,
    // For the empty icon, without which a browser asks the page's server for one.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>${title} - otel-timemory</title>
<style>${STYLE}</style>
<body>
<p>This report needs its script to run. If it stays blank, download the file and open it in a browser.</p>
<script type="application/json" id="data">${inertJson(data)}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

/** When the earliest source began, to the minute, if any tells. */
function dateOf({ sources }: CallProfile): string {
  const first = new Date(
    sources.reduce((least, { start }) => Math.min(least, start || least), Number.POSITIVE_INFINITY),
  );
  return Number.isNaN(first.getTime()) ? '' : `, from ${first.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** One file that needs no network, with every component, thread and rank of the profile. */
export function htmlReport(profile: CallProfile, options: HtmlOptions = {}): string {
  const { traceUrl, component, thread, rank, bottomUp, all } = options;
  return page('Profile', {
    headline: extentOf(profile) + dateOf(profile),
    notes: notesOf(profile),
    profile: packProfile(profile),
    traceUrl,
    // By name, so that a caller may pass all its settings and none of them ends up in the file.
    start: { component, thread, rank, bottomUp, all },
  });
}

/** The same page for a difference: frames are red where there is more and blue where there is less. */
export function htmlComparison({ headline, notes, metric, unit, paths }: Comparison): string {
  return page('Comparison', { headline, notes, metric, unit, paths });
}
