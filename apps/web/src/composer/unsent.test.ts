import { expect, test } from 'vitest';
import { logOf, message } from '../conversation/transcript/log.fixture.ts';
import { notYetIn } from './unsent.ts';

const yes = { key: 1, text: 'Yes', afterSeq: 1 };
const earlier = ['a', message('Yes')];

test("a message shows once, whether its entry or the server's answer comes first", () => {
  expect(notYetIn(logOf(earlier, ['a', message('Yes')]), [yes], 'person')).toEqual([]);
  expect(notYetIn(logOf(earlier), [{ ...yes, messageId: 'entry-2' }], 'person')).toHaveLength(1);
});

test('the same words from before, from someone else or sent twice hide nothing', () => {
  const again = { ...yes, key: 2 };
  expect(notYetIn(logOf(earlier, ['a', message('Yes', 'other')]), [yes], 'person')).toEqual([yes]);
  expect(notYetIn(logOf(earlier, ['a', message('Yes')]), [yes, again], 'person')).toEqual([again]);
});
