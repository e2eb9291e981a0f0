import { expect, test } from 'vitest';
import { closest } from './closest.ts';

const paths = [...Array.from({ length: 5000 }, (_, at) => `src/totals/old-${at}.ts`), 'packages/cart/src/Total.ts'];

test.each(['total', 'cart/src', 'pcartot', 'total cart'])('%j finds its file among thousands', (query) => {
  expect(closest(query, paths)[0]).toBe('packages/cart/src/Total.ts');
});
