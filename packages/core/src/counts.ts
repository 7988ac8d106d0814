/** Events that no node shows. `notesOf` says what each means. All add up in a merge. */
export const COUNT_NAMES = [
  'hidden',
  'dropped',
  'throttled',
  'failed',
  'invalidTimes',
  'cutLabels',
  'pastOpenLimit',
  'approximateSelf',
  'overlapped',
  'servers',
  'routedServers',
  'duplicates',
  'settledEarly',
  'coarseStarts',
  'otherSignals',
  'settledInPieces',
  'noStart',
  'noEnd',
  'endBeforeStart',
  'wrappedDuration',
  'startNear1970',
  'foreignLines',
  'damagedLines',
  'sampled',
] as const;

export type CountName = (typeof COUNT_NAMES)[number];

export type Counts = Record<CountName, number> & {
  /** For the counts of faulty spans: a trace that has one. It is replaced and never changed, so copies may share it. */
  traceIds?: Readonly<Partial<Record<CountName, string>>>;
};

export function zeroCounts(): Counts {
  return Object.fromEntries(COUNT_NAMES.map((name) => [name, 0])) as Record<CountName, number>;
}

/** Offers a trace as the example of a count. The smallest id stays, so that the order of the input does not matter. */
export function offerTraceId(counts: Counts, name: CountName, traceId: string | undefined): void {
  const held = counts.traceIds?.[name];
  if (traceId !== undefined && (held === undefined || traceId < held)) {
    counts.traceIds = { ...counts.traceIds, [name]: traceId };
  }
}

export function addCounts(target: Counts, more: Readonly<Counts>): void {
  for (const name of COUNT_NAMES) {
    target[name] += more[name];
    offerTraceId(target, name, more.traceIds?.[name]);
  }
}
