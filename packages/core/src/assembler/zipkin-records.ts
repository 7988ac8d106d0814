import { definedFacts, withFacts } from '../details/facts.ts';
import { CLIENT, ERROR, HTTP_SERVER, KIND, ROUTED, SERVER, WHOLE_MS } from '../engine/flags.ts';
import { FLAGS, PARENT_ID, SPAN_ID, START_MS, START_NS } from '../rows/index.ts';
import { Flag } from './span-record.ts';
import type { SpanTable } from './span-table.ts';

/**
 * Turns one trace's Zipkin records into spans, in place: marks the server's half of each shared id, and folds each
 * record that has no duration into the one that it belongs to. Returns the rows that are left, in their order.
 * This is not the reader's work, because a trace's records may come from several files.
 */
export function joinZipkinRecords(table: SpanTable, rows: Int32Array): Int32Array {
  const has = (row: number, flag: number): boolean => (table.word(row, FLAGS) & flag) !== 0;
  const kindOf = (row: number): number => table.word(row, FLAGS) & KIND;
  const idOf = (row: number): string => table.hexId(row, SPAN_ID);
  const placeOf = (row: number): string => `${idOf(row)} ${table.operations[row].endpoint}`;
  const ownerKeyOf = (row: number): string => `${has(row, Flag.zipkinShared)} ${placeOf(row)}`;
  const share = (row: number): void => table.setWord(row, FLAGS, table.word(row, FLAGS) | Flag.zipkinShared);

  const records = Array.from(rows).filter((row) => has(row, Flag.zipkin) && table.hasId(row, SPAN_ID));
  const clients = new Set(records.filter((row) => kindOf(row) === CLIENT).map(idOf));
  for (const row of records) if (kindOf(row) === SERVER && clients.has(idOf(row))) share(row);

  const fragments = records.filter((row) => has(row, Flag.zipkinFragment));
  if (fragments.length === 0) return rows;
  const servers = new Set(records.filter((row) => has(row, Flag.zipkinShared)).map(placeOf));
  for (const row of fragments) if (kindOf(row) === 0 && servers.has(placeOf(row))) share(row);

  const owners = new Map<string, number>();
  const folded = new Set<number>();
  for (const row of [...records.filter((record) => !has(record, Flag.zipkinFragment)), ...fragments]) {
    const owner = owners.get(ownerKeyOf(row));
    if (owner === undefined) {
      owners.set(ownerKeyOf(row), row);
    } else if (has(row, Flag.zipkinFragment)) {
      supply(table, owner, row);
      folded.add(row);
    }
  }
  return rows.filter((row) => !folded.has(row));
}

/** Gives the owner whatever it lacks and the fragment has. */
function supply(table: SpanTable, owner: number, fragment: number): void {
  const { operations, facts, extras } = table;
  if (operations[owner].unnamed) operations[owner] = operations[fragment];
  if (facts[fragment]) facts[owner] = withFacts(facts[fragment], definedFacts(facts[owner]));
  const own = extras[owner]?.values ?? [];
  const more = extras[fragment]?.values?.filter((lap) => !own.some(({ component }) => component === lap.component));
  if (more) extras[owner] = { values: [...own, ...more] };
  for (const i of table.hasId(owner, PARENT_ID) ? [] : [PARENT_ID, PARENT_ID + 1]) {
    table.setWord(owner, i, table.word(fragment, i));
  }
  const lacksStart = Number.isNaN(table.double(owner, START_MS));
  for (const i of lacksStart ? [START_MS, START_NS] : []) table.setDouble(owner, i, table.double(fragment, i));
  const flags = table.word(owner, FLAGS);
  const lacking = (flags & KIND ? 0 : KIND) | (lacksStart ? Flag.startNear1970 | WHOLE_MS : 0);
  const given = table.word(fragment, FLAGS) & (ERROR | HTTP_SERVER | ROUTED | lacking);
  table.setWord(owner, FLAGS, (flags & ~lacking) | given);
}
