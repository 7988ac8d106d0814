import { expect, test } from 'vitest';
import { price } from './shop.cjs';

test('prices a cart', () => {
  expect(['tea', 'milk', 'bread'].map(price)).toEqual([300, 400, 500]);
});
