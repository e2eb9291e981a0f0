import { expect, test } from 'vitest';
import { htmlAsText } from './html-as-text.ts';

test('a page that would take hours holds up no other, and ends when it is told to', async () => {
  const stop = new AbortController();
  const endless = htmlAsText('<b>'.repeat(500_000) + '</i>'.repeat(800_000), stop.signal);
  expect(await htmlAsText('<nav>Menu</nav><p>Hello</p>', new AbortController().signal)).toBe('Hello');
  stop.abort();
  await expect(endless).rejects.toThrow('aborted');
});
