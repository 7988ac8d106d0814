import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EXTRAS, FACTS, OPERATION, RowReader, RowWriter } from './index.ts';

const json = (value) => value && JSON.parse(JSON.stringify(value));
const record = fc.dictionary(fc.stringMatching(/^[a-z]{1,8}$/), fc.oneof(fc.integer(), fc.jsonValue({ maxDepth: 2 })));
const row = fc.tuple(
  fc.string({ unit: 'binary' }),
  fc.option(record, { nil: undefined }),
  fc.option(record, { nil: undefined }),
);

function roundTrip(rows, bytes = 1 << 22) {
  const writer = new RowWriter(new ArrayBuffer(bytes));
  for (const [i, [label, facts, extras]] of rows.entries()) writer.row(1, i, writer.share(label), facts, extras);
  const reader = new RowReader(writer.words.buffer, writer.length);
  const read = [];
  while (reader.next())
    read[reader.number] = [OPERATION, FACTS, EXTRAS].map((at) => reader.value(reader.words[reader.at + at]));
  return read;
}

it('gives back any JSON values of a row', () => {
  const property = (rows) => expect(roundTrip(rows)).toEqual(rows.map((values) => values.map(json)));
  fc.assert(
    fc.property(fc.array(row), (rows) => void property(rows)),
    { seed: 1 },
  );
});

it('keeps values apart past the number that it remembers', () => {
  const rows = Array.from({ length: 10_000 }, (_, i) => [
    `label ${i % 5000}`,
    { detail: `s${i % 7}`, hash: -i },
    undefined,
  ]);
  expect(roundTrip(rows)).toEqual(rows.map((values) => values.map(json)));
});

it('says that it is overfull, and spoils no earlier entry', () => {
  const writer = new RowWriter(new ArrayBuffer(256));
  writer.entry(1, writer.value('fits'));
  const { length } = writer;
  writer.row(1, 0, writer.value('x'.repeat(1000)), { detail: 'y' }, undefined);
  const reader = new RowReader(writer.words.buffer, length);
  expect([writer.isOverfull, reader.next(), reader.value(reader.number), reader.next()]).toEqual([
    true,
    true,
    'fits',
    false,
  ]);
});
