// The one codec for a node. profile.json, the page and a worker's checkpoint all go through it.
import type { CallNode } from './call-node.ts';
import { CallTree } from './call-tree.ts';
import { type AnyFigures, FIGURE_LIST, type FigureValues } from './figures/index.ts';
import { PLAIN_SITE, type Segment, siteOf } from './site.ts';
import { damaged, Stored } from './stored.ts';

/** As docs/profile-format.md describes it. */
export type StoredNode = Record<string, unknown>;

const FIGURES_BY_KEY = new Map(FIGURE_LIST.map((entry) => [entry[1].key ?? entry[0], entry]));

/** It shares lists with the figures, so turn it into text before they change. */
export function storeFigures(values: Partial<FigureValues>, stored: StoredNode = {}): StoredNode {
  for (const [name, figure] of FIGURE_LIST) {
    if (values[name] !== undefined) stored[figure.key ?? name] = figure.store(values[name]);
  }
  return stored;
}

/** Throws an InputError that names the place of any damage. Unknown keys are ignored. */
export function restoreFigures(stored: Stored, values: Partial<FigureValues> = {}): Partial<FigureValues> {
  const { fields } = stored;
  for (const key in fields) {
    const entry = FIGURES_BY_KEY.get(key);
    if (entry && fields[key] !== undefined)
      (values as AnyFigures)[entry[0]] = entry[1].restore(new Stored(fields[key], key, stored));
  }
  return values;
}

export function storeNode(node: CallNode): StoredNode {
  const { rank, thread, call, flat, folded, by } = node.site;
  return storeFigures(node, {
    depth: node.level - 1,
    label: node.label,
    by,
    rank: rank || undefined,
    thread: thread || undefined,
    call: call || undefined,
    flat: flat || undefined,
    folded: folded || undefined,
  });
}

/** `splitBy` is the profile's `rules.by`. Before version 0.3 a root had its value in its label alone. */
function segmentOf(stored: Stored, label: string, splitBy: string | undefined): Segment | undefined {
  const by = stored.optional('by');
  if (by) return { attribute: by.at('attribute').text(), value: by.at('value').text() };
  if (splitBy === undefined || stored.at('depth').value !== 0 || !label.endsWith(']')) return undefined;
  const attribute = splitBy === 'mixed' ? / \[([\w.-]+)=/.exec(label)?.[1] : splitBy;
  const at = label.indexOf(` [${attribute}=`);
  return attribute && at >= 0 ? { attribute, value: label.slice(at + ` [${attribute}=`.length, -1) } : undefined;
}

/** From nodes in pre-order. Stored node `i` becomes `nodes[i + 1]`. Throws an InputError if they form no tree. */
export function restoreTree(nodes: unknown, maxNodes: number, noSpan?: unknown, splitBy?: string): CallTree {
  const tree = new CallTree();
  restoreFigures(new Stored({ cpu: noSpan }, 'noSpan'), tree.root);
  const ancestors = [tree.root];
  new Stored(nodes, 'nodes').list((stored, i) => {
    const [depth, label] = [stored.at('depth').whole(), stored.at('label').text()];
    if (depth > tree.nodes[i].level) throw damaged(`nodes.${i} has depth ${depth}, but no parent`);
    const by = segmentOf(stored, label, splitBy);
    const site = siteOf(PLAIN_SITE, {
      rank: stored.optional('rank')?.whole(),
      thread: stored.optional('thread')?.whole(),
      call: stored.optional('call')?.whole(),
      flat: stored.optional('flat')?.flag(),
      folded: stored.optional('folded')?.flag(),
      by,
    });
    const name = by ? label.slice(0, -` [${by.attribute}=${by.value}]`.length) : label;
    const node = tree.child(ancestors[depth], name, site);
    if (node.index !== i + 1) throw damaged(`nodes.${i} repeats an earlier path, or is too deep`);
    ancestors[depth + 1] = node;
    restoreFigures(stored, node);
  });
  tree.maxNodes = maxNodes;
  return tree;
}
