import type { Finding, FindingKind } from '#core/findings';
import type { FindingPoint } from '#viewer';

const TITLES: Readonly<Record<FindingKind, string>> = {
  repeated: 'Repeated calls',
  series: 'Calls in series',
  bottleneck: 'Bottleneck',
  tail: 'Slow tail',
  segment: 'Slow segment',
  gap: 'Gap',
  background: 'Background',
  errors: 'Errors',
  blocking: 'Blocking',
};

export function findingPoint({ kind, root, path, claim, advice, evidence }: Finding): FindingPoint {
  const { view, trace, slowBands } = evidence;
  return {
    title: TITLES[kind],
    name: root,
    text: claim,
    advice,
    path,
    isOfSegment: kind === 'segment',
    ...(view === 'trace' ? { view: 'tree', trace } : { view, slowBands }),
  };
}
