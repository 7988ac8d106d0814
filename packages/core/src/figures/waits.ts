// The waits that a path's spans had, in a sample of the requests.
import type { CallNode } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import { type DetailKey, keyAbout, partsOfKey, STATEMENT } from '../details/key.ts';
import { DetailTable } from '../details/table.ts';
import { type Holding, REASONS, type Reason, restoreHolding, type Wait } from '../details/wait.ts';
import { HIDDEN } from '../engine/flags.ts';
import { Stored } from '../stored.ts';
import type { Figure } from './figure.ts';
import { tableFigure } from './tables.ts';

/** The rows that are no waits: the requests of the sample, and the calls that were other requests'. */
const SAMPLED = 'w';
const LENT = 'b';

/** The waits of one reason at one line, as far as they are put down to one holder. Times are in nanoseconds. */
export interface WaitRow extends Pick<Wait, 'reason' | 'source' | 'library' | 'isInferred'> {
  /** The statement within which they lay, if they did. */
  readonly statement?: DetailKey;
  readonly holding?: Holding;
  /** How many were seen, and how many those stand for. */
  readonly seen: number;
  readonly count: number;
  readonly total: number;
}

function keyOf(
  { reason, source, library, isInferred }: Wait,
  detail: DetailKey | undefined,
  holding?: Holding,
): DetailKey {
  // A target may hold a word that must yet be taken out, which is done only for the call at the end of a key.
  const statement = detail?.[0] === STATEMENT ? detail : undefined;
  const fields = { source, library, isInferred, statement, holding: holding && { ...holding, call: undefined } };
  return keyAbout(REASONS[reason], JSON.stringify(fields), holding?.call);
}

/** Takes any text, since a stored key is not checked as it is read. Rows that were folded have no fields. */
function fieldsOf(key: DetailKey): Omit<WaitRow, 'reason' | 'seen' | 'count' | 'total'> | undefined {
  const { value, call } = partsOfKey(key);
  try {
    const stored = new Stored(JSON.parse(value), 'key');
    const [source, library, statement] = ['source', 'library', 'statement'].map((name) =>
      stored.optional(name)?.text(),
    );
    const held = stored.optional('holding');
    const holding = held && { ...restoreHolding(held), call: call || undefined };
    return { source, library, statement, isInferred: stored.optional('isInferred')?.flag(), holding };
  } catch {
    return undefined;
  }
}

export function waitRowsOf({ waits: table }: CallNode): WaitRow[] {
  return (table?.list() ?? []).flatMap(({ key, calls, requests, total }) => {
    const reason = (Object.keys(REASONS) as Reason[]).find((each) => REASONS[each] === key[0]);
    return reason ? { reason, ...fieldsOf(key), seen: requests, count: calls, total } : [];
  });
}

/** Whether Bluebird was seen to go on with one request in the context of another, as its one queue of callbacks does. */
export const mixesContexts = ({ nodes }: CallTree): boolean =>
  nodes.some((node) => node.waits && waitRowsOf(node).some(({ library }) => library === 'bluebird'));

export const MIXED_CONTEXTS =
  'Bluebird ran the callbacks of several requests in one context, so calls may lie under the wrong request, and most kinds of finding are left out. Record one request at a time.';

/** Of the time of the requests that a path lies in: the share that the sample stands for. By chance it may pass 1. */
export function sampledShareOf(node: CallNode): number {
  const sampled = node.waits?.list().find(({ key }) => key === SAMPLED);
  if (!sampled) return node.parent ? sampledShareOf(node.parent) : 1;
  return sampled.total / (node.wall?.total.sum || sampled.total) || 1;
}

/** The time of those of these calls that were other requests', and which a limiter started in this one's context. */
export function lentTimeOf(node: CallNode, call: DetailKey | undefined): number {
  return (node.waits?.list().find(({ key }) => key === keyAbout(LENT, '', call))?.total ?? 0) / sampledShareOf(node);
}

/** A wait's count and time are split among its holders. The part that is nobody's has a row with none. */
export const waits: Figure<DetailTable> = {
  ...tableFigure(({ nodes }) => nodes.map((node) => node.waits), 8000),
  adder:
    ({ trace }) =>
    ({ nodes, rowsWithFacts }) => {
      for (const row of rowsWithFacts) {
        const { facts } = trace.spans[row];
        if (!facts?.waits && !facts?.weight && !facts?.isLent) continue;
        const owner = trace.flags[row] & HIDDEN ? trace.keptParents[row] : row;
        const node = nodes[owner];
        if (!node) continue;
        const add = (key: DetailKey, seen: number, weight: number, ns: number): void => {
          node.waits ??= new DetailTable();
          const sums = node.waits.row(key);
          sums.requests += seen;
          sums.calls += seen * weight;
          sums.total += Math.round(seen * weight * ns);
        };
        const detail = trace.spans[owner].facts?.detail;
        if (facts.weight && !facts.isLent && owner === row) add(SAMPLED, 1, facts.weight, trace.durations[row]);
        if (facts.isLent) add(keyAbout(LENT, '', detail), 1, facts.weight ?? 1, trace.durations[owner]);
        for (const wait of facts.waits ?? []) {
          let rest = 1;
          for (const [holding, share] of wait.holders ?? []) {
            add(keyOf(wait, detail, holding), share, wait.weight ?? 1, wait.until - wait.from);
            rest -= share;
          }
          if (rest > 0.001) add(keyOf(wait, detail), rest, wait.weight ?? 1, wait.until - wait.from);
        }
      }
    },
};
