import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPath, parsePath } from './path.ts';

test('any labels survive the text form', () => {
  const label = fc.string({ unit: fc.constantFrom('a', ' ', '>', '\\', '\n') });
  const roundTrip = (labels) => void expect(parsePath(formatPath(labels))).toEqual(labels);
  fc.assert(fc.property(fc.array(label, { minLength: 1 }), roundTrip), { seed: 1, numRuns: 500 });
});

test('the text form', () => {
  expect(formatPath(['a > b', 'c\\d'])).toBe('a \\> b > c\\\\d');
  expect(parsePath('GET /users>pg.query')).toEqual(['GET /users', 'pg.query']);
});
