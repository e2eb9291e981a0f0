import { expect, test, vi } from 'vitest';
import { logOf, message } from './log.fixture.ts';
import { join, readSince } from './log.ts';

const all = logOf(...Array.from({ length: 1000 }, () => [null, message('Hello')]));

const serverWith = (length) =>
  vi.fn(async ({ cursor = length + 1, limit = 200 }) => {
    const items = all.slice(0, cursor - 1).slice(-limit);
    return { items, nextCursor: items[0].seq > 1 ? items[0].seq : null };
  });

test.each([0, 1, 8, 9, 500])('nothing vanishes, repeats or is skipped when %i entries arrive', async (count) => {
  const known = await readSince(undefined, serverWith(500));
  expect(join(known, await readSince(known, serverWith(500 + count)))).toEqual({
    items: all.slice(300, 500 + count),
    nextCursor: 301,
  });
});

test('a new entry costs one small request, however much has been loaded', async () => {
  const read = serverWith(1000);
  await readSince({ items: all.slice(0, 999), nextCursor: null }, read);
  expect(read.mock.calls).toEqual([[{ limit: 8 }]]);
});
