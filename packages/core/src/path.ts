/** A path as flags, budgets, JSON reports and metrics write it: labels joined by ` > `, with `>` and `\` escaped. */
export function formatPath(labels: readonly string[]): string {
  return labels.map((label) => label.replace(/[\\>]/g, '\\$&')).join(' > ');
}

/** The inverse of `formatPath`. It also takes a bare `>`, as people type it. */
export function parsePath(text: string): string[] {
  const labels = [''];
  for (const [token, escaped] of text.matchAll(/\\([\\>])| ?> ?|./gs)) {
    if (escaped === undefined && token.includes('>')) labels.push('');
    else labels[labels.length - 1] += escaped ?? token;
  }
  return labels;
}
