// What each view makes of a row: its width, its columns and its words.
import { formatDuration, formatQuantity, plural, sumOf } from '#core';
import { criticalShareOf, formatRate, percentileOf, perRootCall, type Row, shareOf, type View } from '#core/views';
import { type Column, GREY, type Model, type Tint } from '../model.ts';
import { amountColumn, CALLS, CRITICAL_SHARE, formatShare, ofSpans, RATE } from './columns.ts';
import { isOwn } from './items.ts';

export interface Reading {
  readonly caption: string;
  readonly columns: readonly Column<Row>[];
  readonly sort: string;
  /** The column of the rows' heat, which gets a bar. */
  readonly heat: string;
  /** Where colour does not tell the service. */
  readonly colours?: { readonly legend: Model<Row>['legend']; tint(row: Row): Tint };
  /** The row with most of this is selected at first. Unset, it is the hottest. */
  opensOn?(row: Row): number;
  size(row: Row): number;
  brief(row: Row): string;
  summary(row: Row): string;
}

function totalAndSelf(unit: string): Column<Row>[] {
  return [
    { ...amountColumn('total', 'Total', unit, (row) => row.total), hint: 'Descendants included' },
    { ...amountColumn('self', 'Self', unit, (row) => row.self), hint: 'Descendants left out' },
  ];
}

const sampledSummary = ({ total, self }: Row): string =>
  `By samples, it ran for ${formatDuration(total)}, and ${formatDuration(self)} of that in its own code`;

/** Top-down or bottom-up. `summed` makes a frame as wide as the self of its subtree. */
export function selfReading(view: View, summed: boolean, knowsCritical: boolean): Reading {
  const { unit, kind } = view.component;
  const isTree = view.kind === 'tree';
  const isSummed = summed && kind !== 'ratio';
  const amount = (value: number): string => formatQuantity(value, unit);
  const self = unit === 'ns' ? 'self time' : 'self';
  const total = summed ? `the ${self} of a span and all below it` : self.replace('self', 'total');
  const width = kind === 'ratio' ? 'the numerator of the ratio' : isTree ? total : `${self}, with callers below`;
  return {
    caption: `Width is ${width}. Stronger colour is more ${self}.`,
    columns: [
      ...(isSummed ? [{ ...amountColumn('summed', 'Summed', unit, (row) => row.weight), width: 84, hint: total }] : []),
      ...totalAndSelf(unit),
      ...(isTree && knowsCritical ? [CRITICAL_SHARE] : []),
      CALLS,
      ...(isTree ? [RATE] : []),
      ...[50, 99].map((rank) => ofSpans(amountColumn(`p${rank}`, `p${rank}`, unit, (row) => percentileOf(row, rank)))),
    ],
    sort: isSummed ? 'summed' : isTree ? 'total' : 'self',
    // The path with most self time may be one that no request waits for.
    opensOn: isTree && !summed && knowsCritical ? (row) => row.critical || 0 : undefined,
    heat: 'self',
    size: (row) => (summed || !isTree || kind === 'ratio' ? row.weight : Math.abs(row.total)),
    brief: (row) => amount(!isTree ? row.self : isSummed ? row.weight : row.total),
    summary(row) {
      if (row.frame) return sampledSummary(row);
      const share = Number.isFinite(shareOf(view, row)) ? ` (${formatShare(shareOf(view, row))} of all ${self})` : '';
      return `${plural(row.calls, 'call')}, total ${amount(row.total)}, self ${amount(row.self)}${share}`;
    },
  };
}

export const CRITICAL_READING: Reading = {
  caption: 'Width is the time that requests waited. Stronger colour is more of it in the span itself.',
  columns: [
    {
      ...amountColumn('waited', 'Waited', 'ns', (row) => row.criticalTotal),
      width: 74,
      hint: 'Critical time, descendants included',
    },
    CRITICAL_SHARE,
    { ...amountColumn('critical', 'Own', 'ns', (row) => row.critical), hint: 'Critical time, descendants left out' },
    {
      ...amountColumn('each', 'Per request', 'ns', (row) => perRootCall(row, row.criticalTotal)),
      width: 98,
      hint: 'Critical time per call of the root span, descendants included',
    },
    CALLS,
    RATE,
    {
      ...amountColumn('total', 'Total', 'ns', (row) => row.total),
      hint: 'All its time, whether anything waited or not',
    },
  ],
  sort: 'waited',
  heat: 'critical',
  size: (row) => row.weight,
  brief: (row) => formatDuration(row.criticalTotal),
  summary: (row) =>
    `Requests waited ${formatDuration(row.criticalTotal)} for it, ${formatShare(criticalShareOf(row))} of their latency, and ${formatDuration(row.critical)} of that for the span itself`,
};

type Tail = NonNullable<Row['tail']>;

const SLOWER: Tint = { hue: 25, strength: 0.9 };
const FASTER: Tint = { hue: 250, strength: 0.9 };
const LEAST_TINTED = 0.02;

const ofTail =
  (figure: (tail: Tail) => number) =>
  (row: Row): number =>
    row.tail ? figure(row.tail) : Number.NaN;
const chosenTime = ofTail(({ slow }) => slow.criticalTotal);
const typicalTime = ofTail(({ typical }) => typical.criticalTotal);
const ownExtra = ofTail(({ slow, typical }) => slow.critical - typical.critical);
const chosenRate = ofTail(({ slow, groups }) => slow.calls / groups.slow.calls);
const typicalRate = ofTail(({ typical, groups }) => typical.calls / groups.typical.calls);

/** Some of one root's requests against its typical ones. */
export function tailReading(root: Row | undefined): Reading {
  const latency = root ? Math.max(chosenTime(root), typicalTime(root)) : 0;
  const rate = (key: string, title: string, value: (row: Row) => number): Column<Row> => ({
    key,
    title,
    width: 108,
    hint: 'Calls per request',
    value,
    text: (row) => formatRate(value(row)),
  });
  const hint = 'Critical time per request, descendants included';
  return {
    caption: 'Width is the time that a chosen request waited. Colour is its own part, against a typical request:',
    columns: [
      { ...amountColumn('chosen', 'Chosen', 'ns', chosenTime), width: 78, hint },
      { ...amountColumn('typical', 'Typical', 'ns', typicalTime), width: 78, hint },
      {
        ...amountColumn('extra', 'Own extra', 'ns', ownExtra),
        width: 92,
        hint: 'How much longer a chosen request waited for the span itself',
      },
      rate('chosen-calls', 'Calls, chosen', chosenRate),
      rate('typical-calls', 'Calls, typical', typicalRate),
    ],
    sort: 'chosen',
    heat: 'extra',
    colours: {
      legend: [
        ['longer', SLOWER],
        ['shorter', FASTER],
      ],
      tint(row) {
        const share = ownExtra(row) / latency;
        if (!(Math.abs(share) >= LEAST_TINTED)) return GREY;
        return { hue: (share > 0 ? SLOWER : FASTER).hue, strength: Math.sqrt(Math.min(1, Math.abs(share))) };
      },
    },
    size: chosenTime,
    brief: (row) => `${formatDuration(chosenTime(row))} against ${formatDuration(typicalTime(row))}`,
    summary: (row) =>
      `A chosen request waited ${formatDuration(chosenTime(row))} for it, and a typical one ${formatDuration(typicalTime(row))}`,
  };
}

const withLibraries = (row: Row): number =>
  row.self + sumOf(row.children, (child) => (isOwn(child) ? 0 : withLibraries(child)));

export const FUNCTIONS_READING: Reading = {
  caption: 'Width is the time for which code ran, from samples. Stronger colour is more self time.',
  columns: [...totalAndSelf('ns'), CALLS],
  sort: 'total',
  heat: 'self',
  // Any function of the application comes before those of libraries.
  opensOn: (row) => (isOwn(row) ? withLibraries(row) : -1 / (1 + row.self)),
  size: (row) => row.total,
  brief: (row) => formatDuration(row.total),
  summary: sampledSummary,
};
