import { expect, test } from 'vitest';
import { periodsOf } from './periods.ts';

const rows = [{ day: '2026-03-28' }, { day: '2026-03-30' }, { day: '2026-03-31' }];

test.each([
  ['2026-03-27', '2026-03-31', 'day', 5, [1, 1, 1]],
  ['2026-01-01', '2026-06-30', 'week', 27, [1, 2]],
  ['2024-01-15', '2026-03-31', 'month', 27, [3]],
])('from %s to %s, each %s has a place and each row counts once', (first, last, unit, length, filled) => {
  const found = periodsOf(rows, first, last);
  expect([found.unit, found.periods.length]).toEqual([unit, length]);
  expect(found.periods.map((period) => period.rows.length).filter(Boolean)).toEqual(filled);
});
