import { type CallNode, type CallProfile, detailsOf, sourcesOf, sumOf } from '#core';
import { type DetailKind, effectOfSql, type SourceFrame } from '#core/details';
import { isDriven, isEntry } from '#core/findings';

/** One statement or target, with how often it ran. */
export interface MadeCall {
  readonly kind: DetailKind;
  readonly value: string;
  readonly calls: number;
  readonly frames: readonly SourceFrame[];
}

/** A pool sends SET whenever it opens a connection, so counts would vary with that. BEGIN and COMMIT go with it. */
const ownCallsOf = (node: CallNode): MadeCall[] =>
  (detailsOf(node) ?? []).flatMap(({ kind, value, calls }) => {
    const frames = sourcesOf(node).find(({ detail }) => detail === value)?.frames ?? [];
    return kind === 'error' || (kind === 'statement' && effectOfSql(value) === 'control')
      ? []
      : { kind, value, calls, frames };
  });

/** A call that has others inside it, as an ORM's has its driver's, counts once for each of those, if they are more. */
function callsBelow(node: CallNode): MadeCall[] {
  const own = ownCallsOf(node);
  const inner = [...(node.children?.values() ?? [])].flatMap(callsBelow);
  const countOf = (calls: MadeCall[]): number => sumOf(calls, (call) => call.calls);
  return countOf(inner) > countOf(own) ? inner : own;
}

/** What the application called, the most frequent first. Where it served a request, the test's own set-up around that is left out. */
export function callsOf({ tree }: CallProfile): MadeCall[] {
  const requests = tree.nodes.filter((node) => isDriven(node) || (node.level === 1 && isEntry(node)));
  const calls = (requests.length > 0 ? requests : [tree.root]).flatMap(callsBelow);
  return calls.sort((a, b) => b.calls - a.calls);
}
