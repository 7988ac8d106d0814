import { readFileSync } from 'node:fs';

const MAX_LINES = 200;

const indentOf = (line: string): number => line.search(/\S/);

/**
 * The line on which an async function that begins on `first` returns the result of a call, if it has just one.
 *
 * A query builder runs when its `then` is called. If an async function returns one, Node calls that on behalf of the
 * function's own promise, which was made where the function begins. No hook sees the `return`, so this reads the text.
 */
export function returnLineOf(path: string, first: number): number | undefined {
  let lines: string[];
  try {
    lines = readFileSync(path, 'utf8').split('\n', first + MAX_LINES);
  } catch {
    return undefined;
  }
  const [head = '', ...rest] = lines.slice(first - 1);
  if (/=>\s*$/.test(head)) return first + 1;
  if (!/\basync\b.*[{(]\s*$/.test(head)) return undefined;
  const length = rest.findIndex((line) => /^\s*}/.test(line) && indentOf(line) <= indentOf(head));
  const returns = rest
    .slice(0, Math.max(0, length))
    .flatMap((line, at) => (/\breturn\b.*\(|\breturn \w+\s*$/.test(line) ? at : []));
  return returns.length === 1 ? first + 1 + returns[0] : undefined;
}
