import { type CallNode, type CallProfile, detailsOf, sourcesOf } from '#core';
import type { SourceFrame } from '#core/details';
import { SERVER } from '#core/engine';

/** One statement or target, with how often it ran. */
export interface MadeCall {
  readonly kind: 'statement' | 'target';
  readonly value: string;
  readonly calls: number;
  readonly frames: readonly SourceFrame[];
}

const ownCallsOf = (node: CallNode): MadeCall[] =>
  (detailsOf(node) ?? []).flatMap(({ kind, value, calls }) => {
    const frames = sourcesOf(node).find(({ detail }) => detail === value)?.frames ?? [];
    return kind === 'error' ? [] : { kind, value, calls, frames };
  });

/** A call that has others inside it, as an ORM's has its driver's, counts once for each of those, if they are more. */
function callsBelow(node: CallNode): MadeCall[] {
  const own = ownCallsOf(node);
  const inner = [...(node.children?.values() ?? [])].flatMap(callsBelow);
  const countOf = (calls: MadeCall[]): number => calls.reduce((sum, call) => sum + call.calls, 0);
  return countOf(inner) > countOf(own) ? inner : own;
}

/** What the application called. Where it served a request, the test's own set-up around that is left out. */
export function callsOf({ tree }: CallProfile): MadeCall[] {
  const servers = tree.nodes.filter(({ level, latency }) => level === 1 && (latency?.kinds ?? 0) & (1 << SERVER));
  return (servers.length > 0 ? servers : [tree.root]).flatMap(callsBelow);
}
