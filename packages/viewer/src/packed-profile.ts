import {
  CallProfile,
  CallTree,
  Measure,
  PLAIN_SITE,
  type ProfileData,
  type RatioParts,
  type Site,
  Sketch,
  siteOf,
  WALL,
} from '#core';

/** JSON turns a figure that is missing into null. */
type PackedMeasure = [
  component: string,
  laps: number,
  sum: number,
  self: number,
  min: number | null,
  max: number | null,
  more: { sketch?: number[]; slowest?: string; parts?: RatioParts },
];

type PackedNode = [
  parent: number,
  label: string,
  services: readonly string[],
  measures: PackedMeasure[],
  more: { site?: Site; errors?: number; unfinished?: number },
];

/** What the page needs of a profile to run core's views. It only ever meets the script of its own build. */
export interface PackedProfile extends Omit<ProfileData, 'tree' | 'sources'> {
  /** In pre-order. A parent is a position counted from 1, or 0 for none. */
  readonly nodes: PackedNode[];
}

function packMeasure([component, { total, self, sketch, slowest, parts }]: [string, Measure]): PackedMeasure {
  return [component, total.count, total.sum, self.sum, total.min, total.max, { sketch: sketch?.pairs, slowest, parts }];
}

export function packProfile({ tree, components, rules, counts, byThread, byRank }: CallProfile): PackedProfile {
  const positions = new Uint32Array(tree.nodes.length);
  const nodes = Array.from(tree.walk(), (node, index): PackedNode => {
    positions[node.index] = index + 1;
    const measures = [...(node.others ?? [])];
    if (node.wall) measures.push([WALL, node.wall]);
    const more = {
      site: node.site === PLAIN_SITE ? undefined : node.site,
      errors: node.errors || undefined,
      unfinished: node.unfinished?.total.count,
    };
    return [positions[node.parent?.index ?? 0], node.label, node.services, measures.map(packMeasure), more];
  });
  return { nodes, components, rules, counts, byThread, byRank };
}

export function unpackProfile({ nodes, ...rest }: PackedProfile): CallProfile {
  const tree = new CallTree();
  const made = [tree.root];
  for (const [parent, label, services, measures, { site = {}, errors = 0, unfinished }] of nodes) {
    const node = tree.child(made[parent], label, siteOf(PLAIN_SITE, site));
    made.push(node);
    Object.assign(node, { services, errors });
    for (const [component, count, sum, self, min, max, { sketch, slowest, parts }] of measures) {
      const measure = node.measureToAdd(component);
      Object.assign(measure.total, { count, sum, min: min ?? Number.NaN, max: max ?? Number.NaN });
      Object.assign(measure.self, { count, sum: self });
      Object.assign(measure, { sketch: sketch && new Sketch(sketch), slowest, parts });
    }
    if (unfinished) {
      node.unfinished = new Measure();
      node.unfinished.total.count = unfinished;
    }
  }
  return new CallProfile({ ...rest, tree, sources: [] });
}
