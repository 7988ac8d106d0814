import { DUPLICATE } from '../../details/repeat-kinds.ts';
import { isStatement } from '../calls.ts';
import { draftOf, repeatGroupsOf } from '../repeat-groups.ts';
import { type Draft, isWorthFixing, type Rule } from '../rule.ts';
import { extentOf, frequency, nameOfCall, wouldTake } from '../wording.ts';
import { MANY_CALLS } from './repeated.ts';

/** The very same read, with the same values, runs several times in one request. */
export const duplicate: Rule<Draft & { count: number }> = {
  title: 'Duplicate calls',
  blamesCaller: true,
  replaces: ['bottleneck', 'series', 'tail'],
  find: (unit, { leastCalls }) =>
    repeatGroupsOf(unit, DUPLICATE, leastCalls ?? 2).flatMap((group) => {
      const draft = draftOf(unit, [group]);
      const spared = group.count >= MANY_CALLS && draft.cost > 0 ? group.spare : 0;
      return leastCalls || isWorthFixing(unit, 'predicted', Math.max(draft.gain, spared), draft.concerned) ? draft : [];
    }),
  tell(draft, unit) {
    const { where, time } = extentOf(draft, unit, draft.cost);
    const verb = isStatement(draft) ? 'runs' : 'calls';
    return {
      claim: `${verb} ${nameOfCall(unit, draft)} ${frequency(draft.count)} ${where} with the same values${draft.cost > 0 ? `: ${time}` : ''}.`,
      outcome: `Keeping the first result ${wouldTake(draft, unit)}`,
      advice: 'Pass the result on, or keep its promise for the rest of the request.',
    };
  },
};
