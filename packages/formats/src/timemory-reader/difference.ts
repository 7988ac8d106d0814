import { groupsByKey, InputError, Measure, messageOf, percentOf } from '#core';
import { type Graph, prefixOf, type Row, selfPercentOf } from '../timemory/index.ts';
import { amountOf, componentOf, damaged, type StoredRow, scaleOf, sectionsOf, statisticsOf } from './document.ts';

function parseWithExactHashes(text: string): unknown {
  try {
    return JSON.parse(text.replace(/("(?:rolling_)?hash"\s*:\s*)(\d+)(?:\.0+)?(?=\s*[,}])/g, '$1"$2"'));
  } catch (error) {
    throw damaged(`it is not valid JSON (${messageOf(error)})`);
  }
}

function subtract(row: Row, stored: StoredRow, scale: number): Row {
  const now = row.measure.total;
  const before = statisticsOf(stored, scale);
  const squares = ({ m2, sum, mean }: typeof now): number => m2 + sum * mean;
  const { count } = now;
  const sum = now.sum - before.sum;
  const m2 = squares(now) - squares(before) - (sum * sum) / count;
  const measure = new Measure();
  measure.total.merge({ count, sum, min: Math.min(now.min, before.min), max: Math.max(now.max, before.max), m2 });
  const amount = amountOf(stored);
  if (typeof amount === 'number') return { ...row, measure, value: row.value - amount, node: undefined };
  const [first = 0, second = 0] = row.measure.parts ?? [];
  measure.parts = [first - amount.first, second - amount.second, 0, 0];
  return { ...row, measure, value: row.value - percentOf(amount.first, amount.second), node: undefined };
}

function subtractRank(graph: Graph, rows: readonly Row[], baseline: readonly StoredRow[]): Row[] {
  // Rolling hashes are sums, so two paths can share a key. Those pair in order.
  const keyOf = (row: Row): string => `${row.depth} ${row.hash} ${row.rollingHash} ${prefixOf(graph, row)}`;
  const unpaired = groupsByKey(rows.toReversed(), keyOf);
  const scale = scaleOf(baseline);
  const differences = new Map<Row, Row>();
  for (const stored of baseline) {
    const row = unpaired.get(`${stored.depth} ${stored.hash} ${stored.rolling_hash} ${stored.prefix}`)?.pop();
    if (row) differences.set(row, subtract(row, stored, scale));
  }
  return Array.from(differences.values(), (row) => {
    const self = row.children.reduce((rest, child) => rest - (differences.get(child)?.value ?? 0), row.value);
    return { ...row, selfPercent: selfPercentOf(self, row.value) };
  });
}

/**
 * timemory's difference of a graph from the text of an earlier `wall.json`: the rows that both have, in the baseline's
 * order, with ranks paired by position. Throws an InputError if the baseline is damaged, or of another component.
 */
export function differenceOf(graph: Graph, baselineText: string): Graph {
  const { id } = graph.component;
  const [, section] =
    sectionsOf(parseWithExactHashes(baselineText)).find(
      ([key, candidate]) => componentOf(key, candidate, undefined).id === id || key === id.toWellFormed(),
    ) ?? [];
  if (!section?.ranks) throw new InputError(`it has no "ranks" of component ${id}. Give the file of an earlier run`);
  const baseline = section.ranks;
  const ranks = graph.ranks.map(({ rank, rows }, i) => ({
    rank,
    rows: subtractRank(graph, rows, baseline[i]?.graph ?? []),
  }));
  return { ...graph, ranks };
}
