import { expect, test } from 'vitest';
import { estimate } from './estimate.ts';
import { ticket } from './proposals.fixture.ts';

const diamond = [ticket('a'), ticket('b', ['a']), ticket('c', ['a']), ticket('d', ['b', 'c'])];
const past = [50, 10, 30, 20, 40].map((seconds) => ({ seconds, costMicros: seconds > 20 ? seconds * 100 : null }));

test('cost is the quartiles times the steps, and time the quartiles times the critical path', () => {
  expect(estimate(diamond, past)).toEqual({
    criticalPath: ['a', 'b', 'd'],
    seconds: { low: 60, high: 120, sampleSize: 5 },
    costMicros: { low: 14_000, high: 18_000, sampleSize: 3 },
  });
  expect(estimate(diamond, past, ['c', 'd']).seconds).toMatchObject({ low: 40, high: 80 });
});

test('with no history there is no figure', () => {
  expect(estimate(diamond, [])).toMatchObject({ seconds: null, costMicros: null });
});
