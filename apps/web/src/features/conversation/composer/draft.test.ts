import { expect, test } from 'vitest';
import { givenBack, messagesIn, withoutArrived } from './draft.ts';

const first = { text: 'First', imageIds: ['shot'], idempotencyKey: 'one' };
const second = { text: 'Second', imageIds: [], idempotencyKey: 'two' };
const failed = (text, ...sending) => givenBack({ text, imageIds: [], sending }, { mayHaveArrived: true });

test('what could not be sent comes back in the order in which it was written', () => {
  expect(failed('Third', first, second)).toMatchObject({ text: 'First\n\nSecond\n\nThird', imageIds: ['shot'] });
});

test('a message that may have arrived is sent again under its key, apart from what follows it', () => {
  expect(messagesIn(failed('', first), 'new')).toMatchObject([first]);
  expect(messagesIn(failed('Third', first, second), 'new')).toMatchObject([
    first,
    { text: 'Second\n\nThird', imageIds: [], idempotencyKey: 'new' },
  ]);
});

test.each([{ text: 'First, and more' }, { text: 'Other' }, { imageIds: [] }])(
  'after the edit %j it is a new message',
  (edit) => {
    const draft = { ...failed('', first), ...edit };
    expect(messagesIn(draft, 'new')).toMatchObject([{ ...edit, idempotencyKey: 'new' }]);
    expect(withoutArrived(draft, 'one')).toMatchObject(edit);
  },
);

test('a message that turns out to have arrived leaves the draft, and takes nothing else along', () => {
  expect(withoutArrived(failed('Third', first), 'one')).toEqual({ text: 'Third', imageIds: [], sending: [] });
});

test('a refusal ends the doubt about a first try, and not about an earlier one', () => {
  const refused = (sending) => givenBack({ text: '', imageIds: [], sending }, { mayHaveArrived: false });
  expect(refused([first]).inDoubt).toBeUndefined();
  expect(refused(messagesIn(failed('', first), 'new')).inDoubt).toMatchObject(first);
});
