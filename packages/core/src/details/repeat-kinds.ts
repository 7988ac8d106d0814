// How a call stands to an earlier one of the same shape in its request. The letters are part of the profile format.

/** The same call with other values, or with values that cannot be seen. */
export const REPEATED = 'r';
/** The same read with the same values, and no write between. */
export const DUPLICATE = 'd';
/** The same call again, after it failed. */
export const RETRY = 'y';
/** A repeat on purpose: the next page, batch, turn or poll, or a command of one pipeline. */
export const MEANT = 'm';
/** Another call, or one that cannot be told to be the same, whose shape is equal only because a part is hidden. */
export const DIFFERENT = 'x';

export type RepeatKind = typeof REPEATED | typeof DUPLICATE | typeof RETRY | typeof MEANT | typeof DIFFERENT;
export const REPEAT_KINDS: readonly RepeatKind[] = [REPEATED, DUPLICATE, RETRY, MEANT, DIFFERENT];
/** Larger groups are counted as this size. */
export const MAX_GROUP_SIZE = 100;
