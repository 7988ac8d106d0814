import { RETRY } from '../../details/repeat-kinds.ts';
import { maxBy } from '../../lists.ts';
import { formatDuration } from '../../quantity.ts';
import { errorDetailsOf } from '../nodes.ts';
import { draftOf, repeatGroupsOf } from '../repeat-groups.ts';
import { type Draft, isWorthFixing, type Rule } from '../rule.ts';
import { extentOf, extentTerms, fixTerms, frequency, nameOfCall, wouldTake } from '../wording.ts';
import { nameOfError } from './errors.ts';

interface Retry extends Draft {
  readonly count: number;
  readonly groups: number;
  /** Of the cost: the pauses between the tries. */
  readonly pauses: number;
  /** The most frequent kind of error at or below the call. */
  readonly error: string | undefined;
}

/** The server has understood the request, and refuses it. Another try gets the same answer. */
const LASTING_STATUS = /^4(?!08|09|23|25|29)\d\d$/;

/** One call fails, and is tried again. */
export const retry: Rule<Retry> = {
  title: 'Retries',
  replaces: ['bottleneck', 'series', 'tail', 'gap', 'wait'],
  find: (unit) =>
    repeatGroupsOf(unit, RETRY, 2).flatMap((group) => {
      const draft = draftOf(unit, [group]);
      const { node, spare, total, count, groups } = group;
      if (!isWorthFixing(unit, 'predicted', draft.gain, draft.concerned)) return [];
      const errors = node.subtree().flatMap(errorDetailsOf);
      const pauses = Math.max(0, spare - total * (1 - 1 / count));
      return { ...draft, cost: spare, groups, pauses, error: maxBy(errors, ({ calls }) => calls)?.value };
    }),
  tell(draft, unit) {
    const { node, count, cost, groups, pauses, error } = draft;
    const { where, time } = extentOf(draft, unit, cost);
    const why = error === undefined || error.startsWith('(') ? '' : ` with ${nameOfError(node, error)}`;
    const paused = pauses >= cost / 4 ? `, of which ${formatDuration(pauses / groups)} are pauses` : '';
    return {
      claim: `tries ${nameOfCall(unit, draft)} ${frequency(count)} ${where}, since it fails${why}. The later tries take ${time}${paused}.`,
      outcome: `A single try ${wouldTake(draft, unit)}`,
      terms: [
        ...extentTerms(draft, unit, 'In later tries'),
        ...(paused ? [['Of that, pauses', formatDuration(pauses / groups)] as const] : []),
        ...fixTerms(draft, unit),
      ],
      advice: LASTING_STATUS.test(error ?? '')
        ? 'Do not retry that status, since the answer will be the same.'
        : 'Find why the first try fails, and look at whether the pauses need be so long.',
    };
  },
};
