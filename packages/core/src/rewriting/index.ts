import type { CallNode } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import type { ComponentInfo } from '../component.ts';
import { Latency } from '../figures/latency.ts';
import { rewrittenTrace } from '../kept-traces.ts';
import { boundLabel } from '../label.ts';
import { sumOf } from '../lists.ts';
import { CallProfile, type OpenRequests } from '../profile.ts';
import type { Rewriter, Rewritten } from '../rewrite.ts';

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
  const counts = { ...profile.counts };
  const caveats = new Set<string>();
  const bereft = new Set<CallNode>();
  const additive = profile.components.filter(({ kind }) => kind !== 'value');

  /** The nodes whose root is hidden, so that their figures are shares of a duration that is gone. */
  const uprooted = new Set<CallNode | undefined>();

  tree.addAll(profile.tree.nodes, (source, parent) => {
    if (source.site.folded) caveats.add(FOLDED_CAVEAT);
    const { label, action } = ruleFor(source, rewriter);
    const hasNewRoot = uprooted.has(source.parent);
    if (hasNewRoot || (action === 'hide' && parent === tree.root)) uprooted.add(source);
    if (action === 'keep') {
      const name = boundLabel(label);
      if (name !== label) counts.cutLabels += spansIn(source);
      const home = tree.add(parent, source, source.site, name);
      if (hasNewRoot && home.latency) {
        home.latency = undefined;
        caveats.add(ROOT_CAVEAT);
      }
      return home;
    }
    const removed = action === 'drop' ? source.subtree() : [source];
    counts[action === 'drop' ? 'dropped' : 'hidden'] += sumOf(removed, spansIn);
    if (parent !== tree.root) {
      bereft.add(parent);
      if (!hasNewRoot) addToCritical(parent, removed);
      if (source.laps > 0) caveats.add(SELF_CAVEAT);
      for (const info of additive) addToSelf(parent, source, info, action === 'hide' ? 'self' : 'total');
    }
    return action === 'hide' ? tree.addFigures(parent, { cpu: source.cpu }) : undefined;
  });
  for (const { children, latency } of bereft) if (latency && !children) latency.selfBefore = latency.selfAfter = 0;
  for (const { kept, site, label } of tree.nodes) {
    kept?.replace((trace) => rewrittenTrace(trace, rewriter, site.by && label));
  }

  tree.maxNodes = profile.tree.maxNodes;
  const rewrite = earlier === '' ? rewriter.description : `${earlier}, then ${rewriter.description}`;
  const rules = { ...profile.rules, rewrite };
  const sources = profile.sources.map((source) =>
    source.open ? { ...source, open: source.open.flatMap((each) => rewrittenOpen(each, rewriter)) } : source,
  );
  return { profile: new CallProfile({ ...profile, tree, counts, rules, sources }), caveats: [...caveats] };
}

function spansIn(node: CallNode): number {
  return node.laps + (node.unfinished?.total.count ?? 0);
}

/** Rules see a segment's name, as they do while recording. Hide and drop may also pick it by its value. */
function ruleFor({ name, label, site }: CallNode, rewriter: Rewriter): Rewritten {
  if (site.folded) return { label: name, action: 'keep' };
  const rule = rewriter.apply(name);
  return rule.action === 'keep' && site.by ? { ...rule, action: rewriter.apply(label).action } : rule;
}

/** Gives the parent the removed nodes' critical time, in each band, so that their root still adds up to its total. */
function addToCritical(parent: CallNode, removed: readonly CallNode[]): void {
  for (const { knownLatency: latency } of removed) {
    parent.latency = latency && (parent.latency ?? new Latency());
    if (!latency || !parent.latency) return;
    parent.latency.critical += latency.critical;
    for (let band = latency.bands.first; band < latency.bands.end; band++) {
      parent.latency.bands.add(band, 0, latency.bands.sum(band, band).criticalNs);
    }
  }
}

function addToSelf(parent: CallNode, removed: CallNode, info: ComponentInfo, side: 'self' | 'total'): void {
  const target = parent.measure(info.id);
  const source = removed.measure(info.id);
  if (!target || !source || removed.laps === 0) return;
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

function rewrittenOpen(open: OpenRequests, rewriter: Rewriter): OpenRequests[] {
  const steps = open.path.map((label) => rewriter.apply(label));
  const path = steps.flatMap(({ label, action }) => (action === 'keep' ? label : []));
  return path.length === 0 || steps.some(({ action }) => action === 'drop') ? [] : [{ ...open, path }];
}
