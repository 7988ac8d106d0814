import type { ComparisonPage, PathDifference } from '../../src/page-data.ts';
import { addressOf } from '../address.ts';
import { idOf, type Subject } from '../subject.ts';
import { comparisonModel } from './model.ts';

const TITLES = { regression: 'Fail', pass: 'Pass', inconclusive: 'Inconclusive' };

export function comparisonSubject(page: ComparisonPage): Subject<PathDifference> {
  const { outcome, headline, points, basis, notes } = page;
  const model = comparisonModel(page);
  return {
    title: outcome ? TITLES[outcome] : 'Since the run before',
    tone: outcome && `verdict ${outcome}`,
    // It begins with the verdict, which the title has said.
    headline: headline.replace(/^\w+: /, ''),
    leads: points.map((point) => ({
      ...point,
      id: idOf(point),
      state: { path: addressOf(point.path), zoom: '', search: '' },
    })),
    leadsInFull: 6,
    remarks: basis,
    notes,
    defaults: {},
    switchesFor: () => [],
    modelFor: () => model,
  };
}
