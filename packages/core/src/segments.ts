// With the setting `by`, each root is split into segments, one for each value of an attribute.
import type { CallNode } from './call-node.ts';
import { CallTree, OTHER_LABEL } from './call-tree.ts';
import { type Segment, type Site, siteOf } from './site.ts';

/** The values that one root is split by. Later ones share `[name=(other)]`. */
const MAX_SEGMENTS = 50;

/** The node for a root with this value, under the cap. */
export function segmentNode(tree: CallTree, name: string, site: Site, by: Segment): CallNode {
  const known = tree.find(tree.root, name, siteOf(site, { by }));
  if (known) return known;
  tree.segmentCounts ??= countSegments(tree);
  const count = tree.segmentCounts.get(name) ?? 0;
  const value = count < MAX_SEGMENTS ? by.value : OTHER_LABEL;
  const node = tree.child(tree.root, name, siteOf(site, { by: { ...by, value } }));
  if (count < MAX_SEGMENTS && !node.site.folded) tree.segmentCounts.set(node.name, count + 1);
  return node;
}

function countSegments(tree: CallTree): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name, site } of tree.root.children?.values() ?? []) {
    if (site.by) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

/** A new tree of these nodes and all below them, in which the segments of each root are one root again. */
export function joinSegments(tops: Iterable<CallNode>): CallTree {
  const tree = new CallTree();
  for (const top of tops) {
    tree.addAll(top.subtree(), (node, parent) => tree.add(parent, node, siteOf(node.site, { by: undefined })));
  }
  return tree;
}
