import { expect, test, vi } from 'vitest';
import { cached } from './cache.ts';

test('an answer is asked for once, unless it failed, is large, or has long gone unused', async () => {
  const ask = vi.fn(async () => 'answer');
  await expect(cached(['old'], () => Promise.reject(new Error('Not yet')))).rejects.toThrow('Not yet');
  await Promise.all(['old', 'old', 'used'].map((key) => cached([key], ask)));
  expect(ask).toHaveBeenCalledTimes(2);

  const now = (key: string) => cached([key], async () => 'asked again');
  expect(await cached(['large'], async () => 'x'.repeat(2 ** 23))).toHaveLength(2 ** 23);
  const slow = cached(['slow'], () => new Promise((resolve) => setImmediate(resolve, '')));
  expect([await now('large'), await now('old')]).toEqual(['asked again', 'answer']);
  for (let count = 0; count < 20; count++) {
    await cached([`${count}`], async () => 'x'.repeat(2 ** 20));
    await now('used');
  }
  expect([await now('old'), await now('used')]).toEqual(['asked again', 'answer']);
  expect(await slow, 'though it was pushed out meanwhile').toBe('');
});
