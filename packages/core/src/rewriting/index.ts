import type { CallNode } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import type { ComponentInfo } from '../component.ts';
import { rewrittenTrace } from '../kept-traces.ts';
import { boundLabel } from '../label.ts';
import { Latency } from '../latency.ts';
import { CallProfile } from '../profile.ts';
import type { Rewriter } from '../rewrite.ts';

export interface RewrittenProfile {
  readonly profile: CallProfile;
  /** A sentence for each way in which the result may differ from recording under the same rules. */
  readonly caveats: readonly string[];
}

const SELF_CAVEAT =
  "hide and drop on a stored profile add the removed time to the parent's self time, which is too high where that " +
  'time overlapped other spans or ran past the parent, and has no min, max or deviation. The parent also takes its ' +
  'critical time, even where another span ran beside it. Totals and calls are exact';
const ROOT_CAVEAT =
  'a stored profile cannot tell the critical time below a hidden root, so it is unknown there; ' +
  'apply the rule while recording, or to trace files';
const FOLDED_CAVEAT = 'rename, hide and drop cannot reach the spans that a stored profile has folded into (other)';

/**
 * Applies rename, hide and drop rules to a finished profile, which has sums where recording had intervals. A profile
 * that was made under these very rules is returned as it is, since a second renaming could change its labels again.
 */
export function rewriteProfile(profile: CallProfile, rewriter: Rewriter): RewrittenProfile {
  const earlier = profile.rules.rewrite;
  if (earlier === rewriter.description) return { profile, caveats: [] };
  const tree = new CallTree();
  tree.root.addCpu(profile.tree.root.cpu);
  const counts = { ...profile.counts };
  const caveats = new Set<string>();
  const bereft = new Set<CallNode>();
  const additive = profile.components.filter(({ kind }) => kind !== 'value');

  /** `hasNewRoot`: the source's root is hidden, and its figures are shares of a duration that is gone. */
  const visit = (source: CallNode, parent: CallNode, hasNewRoot: boolean): void => {
    const { folded } = source.site;
    if (folded) caveats.add(FOLDED_CAVEAT);
    const { label, action } = folded ? { label: source.label, action: 'keep' } : rewriter.apply(source.label);
    let home = parent;
    if (action === 'keep') {
      const bounded = boundLabel(label);
      if (bounded !== label) counts.cutLabels += spansIn(source);
      home = tree.child(parent, bounded, source.site);
      home.absorb(source);
      if (hasNewRoot && home.latency) {
        home.latency = undefined;
        caveats.add(ROOT_CAVEAT);
      }
    } else if (parent !== tree.root) {
      if (!hasNewRoot) addToCritical(parent, source, action === 'drop');
      bereft.add(parent);
    }
    if (action !== 'keep' && parent !== tree.root && source.laps > 0) {
      for (const info of additive) addToSelf(parent, source, info, action === 'hide' ? 'self' : 'total');
      caveats.add(SELF_CAVEAT);
    }
    if (action === 'hide') parent.addCpu(source.cpu);
    if (action === 'hide') counts.hidden += spansIn(source);
    if (action === 'drop') counts.dropped += spansFrom(source);
    else for (const child of source.children?.values() ?? []) visit(child, home, hasNewRoot || home === tree.root);
  };
  for (const root of profile.tree.root.children?.values() ?? []) visit(root, tree.root, false);
  for (const { children, latency } of bereft) if (latency && !children) latency.selfBefore = latency.selfAfter = 0;

  for (const { kept } of tree.root.children?.values() ?? []) kept?.replace((trace) => rewrittenTrace(trace, rewriter));

  tree.maxNodes = profile.tree.maxNodes;
  const rewrite = earlier === '' ? rewriter.description : `${earlier}, then ${rewriter.description}`;
  const rules = { ...profile.rules, rewrite };
  return { profile: new CallProfile({ ...profile, tree, counts, rules }), caveats: [...caveats] };
}

function spansIn(node: CallNode): number {
  return node.laps + (node.unfinished?.total.count ?? 0);
}

function spansFrom(node: CallNode): number {
  let spans = spansIn(node);
  for (const child of node.children?.values() ?? []) spans += spansFrom(child);
  return spans;
}

/** Gives the parent the removed node's critical time, in each band, so that their root still adds up to its total. */
function addToCritical(parent: CallNode, removed: CallNode, withDescendants: boolean): void {
  const latency = removed.knownLatency;
  if (!latency) {
    parent.latency = undefined;
    return;
  }
  parent.latency ??= new Latency();
  parent.latency.critical += latency.critical;
  for (let band = latency.bands.first; band < latency.bands.end; band++) {
    parent.latency.bands.add(band, 0, latency.bands.sum(band, band).criticalNs);
  }
  if (withDescendants) for (const child of removed.children?.values() ?? []) addToCritical(parent, child, true);
}

function addToSelf(parent: CallNode, removed: CallNode, info: ComponentInfo, side: 'self' | 'total'): void {
  const target = parent.measure(info.id);
  const source = removed.measure(info.id);
  if (!target || !source) return;
  const { self, total, parts } = target;
  if (parts && source.parts) {
    const at = side === 'self' ? 2 : 0;
    parts[2] = Math.min(parts[0], parts[2] + source.parts[at]);
    parts[3] = Math.min(parts[1], parts[3] + source.parts[at + 1]);
    self.sum = target.selfValue * self.count;
  } else {
    // Memory can shrink, so only for time is the total a ceiling.
    self.sum = Math.min(self.sum + source[side].sum, info.unit === 'ns' ? total.sum : Number.POSITIVE_INFINITY);
  }
  const single = self.count === 1;
  self.min = self.max = single ? self.sum : Number.NaN;
  self.m2 = single ? 0 : Number.NaN;
}
