import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createSerialQueue } from './serial-queue.ts';

test('a message waits for the switch before it', async () => {
  const inOrder = createSerialQueue();
  const arrived = [];
  void inOrder(() => setImmediate().then(() => arrived.push('switch')));
  await inOrder(async () => arrived.push('message'));
  expect(arrived).toEqual(['switch', 'message']);
});

test('a message is not sent after a switch that failed, but can be sent again', async () => {
  const inOrder = createSerialQueue();
  const send = vi.fn(async () => 'sent');
  void inOrder(() => Promise.reject(new Error('Unreachable')));
  await expect(inOrder(send)).rejects.toThrow('Unreachable');
  expect(send).not.toHaveBeenCalled();
  expect(await inOrder(send)).toBe('sent');
});
