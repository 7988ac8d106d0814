// With `by`, a root's label ends in the value of an attribute: `GET /search [tenant.id=globex]`.
import type { CallNode } from './call-node.ts';
import { CallTree, OTHER_LABEL } from './call-tree.ts';

/** The values that one root is split by. Later ones share `[name=(other)]`. */
const MAX_SEGMENTS = 50;

/** A root's label without its value, and the value if it has one. */
export function splitSegment(label: string, by: string | undefined): { base: string; value: string | undefined } {
  const at = by !== undefined && label.endsWith(']') ? label.indexOf(` [${by}=`) : -1;
  if (at < 0) return { base: label, value: undefined };
  return { base: label.slice(0, at), value: label.slice(at + ` [${by}=`.length, -1) };
}

/** The node for a root with this value, under the cap. */
export function segmentNode(
  tree: CallTree,
  span: Pick<CallNode, 'label' | 'site'>,
  by: string,
  value: string,
): CallNode {
  const { label, site } = span;
  const known = tree.find(tree.root, `${label} [${by}=${value}]`, site);
  if (known) return known;
  tree.segmentCounts ??= countSegments(tree, by);
  const count = tree.segmentCounts.get(label) ?? 0;
  const node = tree.child(tree.root, `${label} [${by}=${count < MAX_SEGMENTS ? value : OTHER_LABEL}]`, site);
  if (count < MAX_SEGMENTS && !node.site.folded) tree.segmentCounts.set(splitSegment(node.label, by).base, count + 1);
  return node;
}

function countSegments(tree: CallTree, by: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { label } of tree.root.children?.values() ?? []) {
    const { base, value } = splitSegment(label, by);
    if (value !== undefined) counts.set(base, (counts.get(base) ?? 0) + 1);
  }
  return counts;
}

/** A new tree of these roots, in which the segments of each are one root again. */
export function joinSegments(roots: Iterable<CallNode>, by: string): CallTree {
  const tree = new CallTree();
  for (const root of roots) {
    const joined = tree.child(tree.root, splitSegment(root.label, by).base, root.site);
    joined.absorb(root);
    tree.graft(joined, root);
  }
  return tree;
}
