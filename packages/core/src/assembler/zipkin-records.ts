import { CLIENT, Flag, PARENT_ID, SERVER, SPAN_ID } from './span-record.ts';
import { FLAGS, type SpanTable, START_MS, START_NS, VALUES } from './span-table.ts';

/**
 * Turns one trace's Zipkin records into spans, in place: marks the server's half of each shared id, and folds each
 * record that has no duration into the one that it belongs to. Returns the rows that are left, in their order.
 * This is not the reader's work, because a trace's records may come from several files.
 */
export function joinZipkinRecords(table: SpanTable, rows: Int32Array): Int32Array {
  const has = (row: number, flag: number): boolean => (table.word(row, FLAGS) & flag) !== 0;
  const kindOf = (row: number): number => table.word(row, FLAGS) & Flag.kind;
  const idOf = (row: number): string => `${table.word(row, SPAN_ID)} ${table.word(row, SPAN_ID + 1)}`;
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
  const copyWord = (position: number): void => table.setWord(owner, position, table.word(fragment, position));
  const fillDouble = (position: number): void => {
    if (Number.isNaN(table.double(owner, position))) table.setDouble(owner, position, table.double(fragment, position));
  };
  const [own, more] = [table.operations[owner], table.operations[fragment]];
  const facts = own.facts || more.facts ? { ...more.facts, ...own.facts } : undefined;
  table.operations[owner] = { ...(own.unnamed ? more : own), facts };
  if (!table.hasId(owner, PARENT_ID)) [PARENT_ID, PARENT_ID + 1].forEach(copyWord);
  const lacksStart = Number.isNaN(table.double(owner, START_MS));
  if (lacksStart) copyWord(START_NS);
  fillDouble(START_MS);
  for (let i = 0; i < table.valueCount; i++) fillDouble(VALUES + i);
  const flags = table.word(owner, FLAGS);
  const lacking = (flags & Flag.kind ? 0 : Flag.kind) | (lacksStart ? Flag.startNear1970 : 0);
  const wanted = Flag.error | Flag.httpServer | Flag.routed | lacking;
  table.setWord(owner, FLAGS, flags | (table.word(fragment, FLAGS) & wanted));
}
