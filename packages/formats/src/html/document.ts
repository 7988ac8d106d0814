import { createHash } from 'node:crypto';
import { SCRIPT, STYLE } from '#viewer';
import { inertJson } from '../json/index.ts';

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * Users' text is in the JSON alone. The policy lets our script and style run, and nothing load or parse markup. Only
 * a page that is served may make a request, to its own server.
 */
export function htmlDocument(title: 'Profile' | 'Comparison', data: object, isServed = false): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(SCRIPT)}`,
    `style-src ${hashOf(STYLE)}`,
    // For the empty icon, without which a browser asks the page's server for one.
    'img-src data:',
    ...(isServed ? ["connect-src 'self'"] : []),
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
