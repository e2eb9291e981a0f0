import { expect, test } from 'vitest';
import { dialogue } from './index.ts';

const started = { kind: 'started' };
const message = (text) => ({ kind: 'message', text });
const reply = (sawSeq, ...parts) => ({ kind: 'reply', sawSeq, parts });
const text = (words) => ({ type: 'text', text: words });
const call = (id) => ({ type: 'call', id });
const result = (callId) => ({ kind: 'result', callId, status: 'ok' });

/** Each entry is a turn's name and a body. */
const read = (...log) =>
  dialogue(log.map(([turnId, body], at) => ({ id: '', seq: at + 1, turnId, body }))).map((said) =>
    said.from === 'user'
      ? said.text
      : [...said.reply.parts.map((part) => part.text ?? part.id), ...said.results.map(({ status }) => status)].join(
          ' ',
        ),
  );

test('a message that arrives during a reply or its calls is read after their results', () => {
  expect(
    read(
      ['a', message('go')],
      ['a', started],
      ['a', message('early')],
      ['a', reply(2, call('c'))],
      ['a', message('late')],
      ['a', result('c')],
    ),
  ).toEqual(['go', 'c ok', 'early', 'late']);
});

test('a message is not read before its turn has started', () => {
  const log = [
    ['a', message('go')],
    ['a', started],
    ['b', message('next')],
    ['a', reply(3, text('done'))],
  ];
  expect(read(...log)).toEqual(['go', 'done']);
  expect(read(...log, ['b', started])).toEqual(['go', 'done', 'next']);
});

test('a call with no result is interrupted, and a reply of reasoning alone is left out', () => {
  const thought = { type: 'reasoning', text: 'hm' };
  expect(read(['a', started], ['a', reply(1, call('c'))], ['a', reply(2, thought, text(' '))])).toEqual([
    'c interrupted',
  ]);
});

test('a compaction replaces what it saw, and no message that came later', () => {
  const compaction = { kind: 'compaction', summary: 'so far', sawSeq: 3 };
  expect(
    read(
      ['a', message('go')],
      ['a', started],
      ['a', reply(2, text('done'))],
      ['a', message('more')],
      ['a', compaction],
    ),
  ).toEqual([expect.stringContaining('so far'), 'more']);
});
