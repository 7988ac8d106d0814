import { expect, test } from 'vitest';
import { markdownTable, markdownText, terminalTable, wrap } from './index.ts';

const columns = [
  { title: 'name', align: 'left', cell: ([name]) => name },
  { title: 'kept', cell: ([, kept]) => kept },
  { title: 'spare one', spare: 1, cell: () => '1' },
  { title: 'spare two', spare: 2, cell: () => '2' },
];
const items = [
  ['日本語のとても長い名前', '10'],
  ['a\tb', '200'],
];

test('wide characters line up', () => {
  expect(terminalTable(columns, items, { columns: 80, color: false })).toEqual([
    'name                    kept  spare one  spare two',
    '日本語のとても長い名前    10          1          2',
    'a\\tb                     200          1          2',
  ]);
});

test('a narrow terminal loses spare columns, then the ends of names', () => {
  expect(terminalTable(columns, items, { columns: 30, color: false })).toEqual([
    'name           kept  spare one',
    '日本語のとて…    10          1',
    'a\\tb            200          1',
  ]);
});

test('wrapping keeps a long word whole', () => {
  expect(wrap('see /a/very/long/path for it', 10)).toEqual(['see', '/a/very/long/path', 'for it']);
});

test.each([
  ['x | y', 'x \\| y'],
  ['a\\|b', 'a\\\\\\|b'],
  ['<img src=x> &lt;', '\\<img src=x> \\&lt;'],
  ['![a](b) *c* _d_ `e` ~f~ $g$', '!\\[a\\](b) \\*c\\* \\_d\\_ \\`e\\` \\~f\\~ \\$g\\$'],
  ['two\nlines', 'two\\\\nlines'],
  ['@team #12 :tada: http://a www.b', '@&#8288;team #&#8288;12 :&#8288;tada: http:&#8288;//a www&#8288;.b'],
  ['GET /users/:id', 'GET /users/:id'],
  ['  └ a', '&nbsp;&nbsp;└ a'],
])('Markdown shows %j as it is', (text, written) => {
  expect(markdownText(text)).toBe(written);
});

test('a Markdown table', () => {
  expect(markdownTable(columns.slice(0, 2), [['x | y', '1']])).toEqual([
    '| name | kept |',
    '| :-- | --: |',
    '| x \\| y | 1 |',
  ]);
});
