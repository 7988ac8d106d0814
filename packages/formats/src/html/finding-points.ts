import type { Finding } from '#core/findings';
import type { FindingPoint } from '#viewer';

export function findingPoint(finding: Finding): FindingPoint {
  const { kind, title, root, path, claim, place, outcome, advice, evidence } = finding;
  const { view, trace, slowBands } = evidence;
  return {
    title,
    name: root.join(' > '),
    text: claim,
    advice: [place && `It is ${place}.`, outcome, advice].filter(Boolean).join(' '),
    path,
    isOfSegment: kind === 'segment',
    ...(view === 'trace' ? { view: 'tree', trace } : { view, slowBands }),
  };
}
