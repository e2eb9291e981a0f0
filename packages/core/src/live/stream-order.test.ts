import { expect, test, vi } from 'vitest';
import { StreamOrder } from './stream-order.ts';

function passed(...deltas) {
  const requestReplay = vi.fn();
  const order = new StreamOrder(requestReplay);
  const texts = deltas.map(
    ([offset, text, keptFrom = 0]) => order.unheard({ stream: 's', offset, text, keptFrom })?.text,
  );
  return { text: texts.join(''), replays: requestReplay.mock.calls.length };
}

test('after a lost piece nothing passes until the replay, which is asked for once', () => {
  expect(passed([0, 'ab'], [4, 'ef'], [6, 'g'], [0, 'abcdefg'], [7, 'h'])).toEqual({ text: 'abcdefgh', replays: 1 });
});

test('output that the worker no longer has is skipped', () => {
  expect(passed([0, 'ab'], [50, 'yz', 50])).toEqual({ text: 'abyz', replays: 0 });
});
