import { expect, test } from 'vitest';
import { call, ended, logOf, message, reply, result, started } from './log.fixture.ts';
import { applyDelta, currentStream } from './streams.ts';

const heard = (...deltas) =>
  deltas.reduce(
    (streams, delta) => applyDelta(streams, { stream: 's', turnId: 'a', afterSeq: 1, offset: 0, ...delta }),
    [],
  );

test('text that was missed shows as a gap, and text that comes twice shows once', () => {
  const streams = heard({ offset: 5, text: 'fgh' }, { offset: 7, text: 'hi' }, { offset: 20, text: 'u' });
  expect(currentStream(streams, logOf(['a', started])).text).toBe('…fghi…u');
});

test.each([
  ['its stored reply', reply(1, 'Hello')],
  ['a retry', { kind: 'notice', topic: 'retry', text: 'Trying again' }],
  ['a compaction', { kind: 'compaction', summary: '', sawSeq: 1 }],
  ['the end of its turn', ended('stopped')],
])('streamed text gives way to %s', (_, body) => {
  expect(currentStream(heard({ text: 'Hel' }), logOf(['a', started], ['a', body]))).toBeUndefined();
});

test("streamed text outlasts a message, and another turn's end", () => {
  const log = logOf(['a', started], ['a', message('Also')], ['b', ended('stopped')]);
  expect(currentStream(heard({ text: 'Hel' }), log).text).toBe('Hel');
});

test("a reply stays until it has been fetched, though its command's output is already coming", () => {
  const streams = heard({ text: 'Testing' }, { stream: 'out', callId: '1', afterSeq: 2, text: 'ok' });
  const log = logOf(['a', started], ['a', reply(1, 'Testing', call('1', 'shell'))], ['a', result('1')]);
  expect([1, 2, 3].map((length) => currentStream(streams, log.slice(0, length))?.text)).toEqual([
    'Testing',
    'ok',
    undefined,
  ]);
});
