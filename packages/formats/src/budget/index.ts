import { InputError, parseDuration, parsePath } from '#core';
import { type Budget, parsePercentile } from '#core/compare';
import { entriesOf } from '../json/list-file.ts';

const EXAMPLE = '[{"path": "GET /users > pg.query", "calls": 2, "p99": "5ms"}]';

function limitOf(figure: string, given: unknown, place: string): Pick<Budget, 'unit' | 'limit'> {
  const refuse = (expected: string): never => {
    throw new InputError(`${place}: "${figure}" is ${JSON.stringify(given)}; expected ${expected}`);
  };
  if (figure === 'mean' || parsePercentile(figure) !== undefined) {
    const limit = typeof given === 'string' ? parseDuration(given) : undefined;
    return { unit: 'ns', limit: limit ?? refuse('a duration with its unit, such as "5ms"') };
  }
  if (figure !== 'calls' && figure !== 'errors') {
    throw new InputError(
      `${place}: there is no limit "${figure}"; use calls, errors, mean, or a percentile such as p99`,
    );
  }
  if (typeof given === 'number' && given >= 0) return { unit: '', limit: given };
  if (figure === 'calls') return refuse('a number of calls per root call');
  const percent = typeof given === 'string' && /^\d+(\.\d+)? ?%$/.test(given) ? Number.parseFloat(given) : undefined;
  return { unit: '%', limit: percent ?? refuse('a number of errors, or a share of the calls such as "1%"') };
}

/** One item per limit. Throws an InputError that names the file and the entry. An unknown key is one: it guards nothing. */
export function parseBudgets(text: string, file: string): Budget[] {
  return entriesOf(text, file, EXAMPLE, 1).flatMap((entry, index) => {
    const place = `${file}, entry ${index + 1}`;
    const { path, ...limits }: Record<string, unknown> = Object(entry);
    if (typeof path !== 'string' || Object.keys(limits).length === 0) {
      throw new InputError(`${place}: expected a "path" and at least one limit, as in ${EXAMPLE}`);
    }
    return Object.keys(limits)
      .sort()
      .map((figure) => ({
        place,
        path: parsePath(path),
        figure,
        ...limitOf(figure, limits[figure], place),
      }));
  });
}
