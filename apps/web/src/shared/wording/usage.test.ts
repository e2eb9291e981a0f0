import { expect, test } from 'vitest';
import { describeCost } from './usage.ts';

test.each([
  [null, 0, 'Cost unknown'],
  [null, 1_500_000, '$1.50 + unknown'],
  [400, 400, 'Under $0.01'],
  [1_234_000, 1_234_000, '$1.23'],
])('a cost of %s micro-dollars, %i of them known, reads "%s"', (costMicros, knownMicros, words) => {
  expect(describeCost({ costMicros, knownMicros })).toBe(words);
});
