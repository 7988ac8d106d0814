import type { Finding, Stuck } from '#core/findings';
import type { FindingPoint } from '#viewer';

/** The kinds whose fix nobody knows. */
const OPEN_ENDED: readonly Finding['kind'][] = ['bottleneck', 'gap', 'segment', 'tail'];

export function findingPoint(finding: Finding): FindingPoint {
  const { id, kind, title, root, path, claim, outcome, advice, sources, terms, evidence } = finding;
  const { view, slowBands, typical, stack = [] } = evidence;
  return {
    ...{ id, title, sources, terms, typical, slowBands },
    holderSources: finding.holder?.sources,
    name: root.join(' > '),
    text: claim,
    advice: [outcome, advice].filter(Boolean).join(' '),
    path: [...path, ...stack],
    isBestCase: OPEN_ENDED.includes(kind),
    isOfSegment: kind === 'segment',
    view: view === 'trace' ? 'tree' : view,
  };
}

export function stuckPoint({ path, claim, sources }: Stuck): FindingPoint {
  return {
    id: `stuck ${path[0]}`,
    title: 'Stuck',
    standing: 'regression',
    name: path[0],
    text: claim,
    sources,
    path,
    isOfSegment: false,
    view: 'tree',
  };
}
