import type { CallNode } from '../call-node.ts';
import { effectOfOperation } from '../details/database-calls.ts';
import { type DetailKey, valueOfKey } from '../details/key.ts';
import { kindOfKey } from '../details/kinds.ts';
import { effectOfSql } from '../details/sql-shape.ts';
import { methodOf } from '../label.ts';
import type { Bands } from '../latency.ts';

/** A path, and under it a statement or a target if it has one. */
export interface Subject {
  readonly node: CallNode;
  readonly key?: DetailKey;
}

/** One statement or target under one path, or the client spans of a path that has neither. */
export interface Call extends Subject {
  /** The span that made it: the nearest call or entry to a service above it, or else the unit's root. */
  readonly caller: CallNode;
  readonly calls: number;
  /** The runs of its caller that made it. Below the root that is not stored, so every run is taken to have. */
  readonly occasions: number;
  readonly total: number;
  /** The time for which the root waited for it, with all below it. */
  readonly waited: number;
  /** Calls and `waited`, by the band of the root. */
  readonly bands: Bands;
}

/** What sort of call it is, which decides the advice. A `command` goes to a store of keys, such as Redis. */
export type Sort = 'query' | 'change' | 'command' | 'fetch' | 'request' | 'other';

const SQL = /^\W*(?:select|insert|update|delete|with|merge|replace|upsert|call|exec\w*|begin|set|if)\b.*[ (].*[ (]/i;

/** Operations whose cost depends on a filter. */
const SEARCH = /^(?:find|count|distinct|aggregate|query|search|select|update|delete|remove)/i;

export const isStatement = ({ key }: Subject): boolean => key !== undefined && kindOfKey(key) === 'statement';

export function sortOf(subject: Subject): Sort {
  const { node, key } = subject;
  if (key && kindOfKey(key) === 'target') return ['GET', 'HEAD'].includes(methodOf(node) ?? '') ? 'fetch' : 'request';
  if (!key || !isStatement(subject)) return 'other';
  const value = valueOfKey(key);
  const isSqlVerb = /^(?:select|insert|update|delete|call|exec\w*|begin|commit|copy|lock|create|alter|drop)$/i.test(
    value,
  );
  if (!value.includes(' ') && !isSqlVerb && !/^mongo|\$cmd$/i.test(node.label)) return 'command';
  const effect =
    SQL.test(value) || /^select /i.test(value) ? effectOfSql(value) : effectOfOperation(value.split(' ')[0]);
  return effect === 'read' || effect === 'step' || /^select\b/i.test(value) ? 'query' : 'change';
}

/** A host with no path says less than the span's label does. */
export const saysWhat = (key: DetailKey | undefined): key is DetailKey =>
  key !== undefined && (kindOfKey(key) !== 'target' || /\/./.test(key));

/**
 * Equal for the spellings of one call. For a query that is its tables and its filter, which its plan depends on, without
 * its columns, order and brackets. A target has no port, which differs from run to run.
 */
export function accessOf(key: DetailKey): string {
  const value = valueOfKey(key);
  if (kindOfKey(key) === 'target') return value.replace(/^([^/]*?)(?::\d+)?(?=\/|$)/, '$1');
  const filtered = /^select .*? (from .* where .*?)(?: (?:order by|limit|offset) .*)?$/is.exec(value)?.[1];
  return (filtered ?? value).replace(/["`()[\]]/g, '').toLowerCase();
}

/** Equal for calls that one fix would mend, in whichever route. A detail such as `find users` cannot tell, with no filter. */
export function sharedCauseOf(subject: Subject): string | undefined {
  const { key } = subject;
  if (!saysWhat(key)) return undefined;
  const lacksFilter = isStatement(subject) && SEARCH.test(valueOfKey(key)) && !SQL.test(valueOfKey(key));
  return lacksFilter ? undefined : accessOf(key);
}
