import { expect, test } from 'vitest';
import { jsonExcess, parsePruned } from './json-limits.ts';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test.each([
  ['100 levels', nested(100), undefined],
  ['101 levels', nested(101), 'more than 100 levels of nesting'],
  ['brackets in a string, after an escaped quote', JSON.stringify([`"${'['.repeat(500)}`]), undefined],
  ['levels after a string that ends in a backslash', `["\\\\",${nested(100)}]`, 'more than 100 levels of nesting'],
  ['200,000 values', JSON.stringify(Array(200_000).fill(1)), undefined],
  ['200,001 values', JSON.stringify(Array(200_001).fill(1)), 'more than 200,000 values'],
  ['a string that never ends', '["a', undefined],
])('JSON with %s', (_, text, excess) => {
  expect(jsonExcess(text)).toBe(excess);
});

test('pruning keeps all that is not too deep, and what it cuts is still past the limit', () => {
  const message = parsePruned(`{"before":"]","one":${nested(20_000)},"two":${nested(300)},"after":[1,{"a":2}]}`);
  expect(message).toMatchObject({ before: ']', after: [1, { a: 2 }] });
  expect(jsonExcess(JSON.stringify(message.one))).toContain('nesting');
  expect(message.two).toEqual(message.one);
  expect(() => parsePruned('['.repeat(300))).toThrow(SyntaxError);
});
