import { formatCount, formatPercent, formatQuantity } from '#core';
import { criticalShareOf, formatRate, isBackground, isRepeated, perRootCall, type Row } from '#core/views';
import { type Column, nameOf } from '../model.ts';

/** A function has no calls or percentiles. That is not the same as not knowing them, so its cell is empty. */
export function ofSpans(column: Column<Row>): Column<Row> {
  return { ...column, text: (row) => (row.frame ? '' : column.text(row)) };
}

export function amountColumn(key: string, title: string, unit: string, value: (row: Row) => number): Column<Row> {
  // A fall counts like a rise, as in the command's --sort.
  return { key, title, value: (row) => Math.abs(value(row)), text: (row) => formatQuantity(value(row), unit) };
}

export const CALLS = ofSpans({
  key: 'calls',
  title: 'Calls',
  width: 62,
  value: (row) => row.calls,
  text: (row) => (row.calls > 0 ? formatCount(row.calls) : ''),
});

export const RATE = ofSpans({
  key: 'rate',
  title: 'Per root',
  hint: 'Calls per call of the root span',
  width: 76,
  value: (row) => perRootCall(row, row.calls),
  text: (row) => (row.calls > 0 ? formatRate(perRootCall(row, row.calls)) : ''),
  tone: (row) => (isRepeated(row) ? 'warn' : undefined),
});

export const CRITICAL_SHARE = ofSpans({
  key: 'share',
  title: 'Critical',
  hint: 'The share of its root\'s latency that was spent waiting for it, descendants included. "after" marks work that outlasts the root',
  width: 70,
  value: criticalShareOf,
  text: (row) => (isBackground(row) ? 'after' : formatShare(criticalShareOf(row))),
  tone: (row) => (isBackground(row) ? 'warn' : undefined),
});

export const ERRORS: Column<Row> = {
  key: 'errors',
  title: 'Errors',
  width: 60,
  value: (row) => row.errors,
  text: (row) => (row.errors > 0 ? formatCount(row.errors) : ''),
  tone: () => 'bad',
};

const servicesOf = (row: Row): string => row.services.map(nameOf).join(', ');
export const SERVICE = ofSpans({
  key: 'service',
  title: 'Service',
  width: 96,
  isText: true,
  value: servicesOf,
  text: servicesOf,
});

export const formatShare = (fraction: number): string => formatPercent(fraction, 'column');
