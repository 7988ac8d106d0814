import { withFacts } from '../details/facts.ts';
import { UNPROVEN_TARGET, URL_TARGET } from '../details/key.ts';
import { ANY, isParameter, segmentsOf } from '../details/url-words.ts';
import { NONE, type Trace } from './trace.ts';

/** Gives a client's target the words of the route that served it, since those are the server's code and no values. */
export function nameCalledRoutes({ spans, parents }: Trace, rowsWithFacts: readonly number[]): void {
  for (const row of rowsWithFacts) {
    const route = spans[row].facts?.route;
    const client = route !== undefined && parents[row] !== NONE ? spans[parents[row]] : undefined;
    const target = client?.facts?.detail ?? '';
    if (!client || !route || (target[0] !== URL_TARGET && target[0] !== UNPROVEN_TARGET)) continue;
    const [called, served] = [segmentsOf(target.slice(1)), segmentsOf(route)];
    const words = served.map((word, i) => (i === 0 ? called[0] : isParameter(word) || /[(?{]/.test(word) ? ANY : word));
    // A gateway between them may have changed the path.
    const isSame =
      words.length === called.length && words.every((word, i) => [word, called[i]].includes(ANY) || word === called[i]);
    if (isSame) client.facts = withFacts(client.facts, { detail: URL_TARGET + words.join('/') });
  }
}
