import type { Delta } from '@detent/db';
import type { Entry } from '@detent/transcript';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Printer } from './printer.ts';
import { Terminal } from './terminal.ts';

const piece = (text: string, place: Partial<Delta> = {}) =>
  ({ stream: 'first', afterSeq: 0, offset: 0, text, ...place }) as Delta;

const reply = (seq: number, text: string): Entry => ({
  id: `${seq}`,
  seq,
  turnId: 'turn',
  body: { kind: 'reply', parts: [{ type: 'text', text }], providerId: '', sawSeq: seq - 1 },
});

function printed(...events: (Delta | Entry)[]) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const printer = new Printer(new Terminal(false), 0);
  for (const event of events) {
    if ('body' in event) printer.add([event], 'turn');
    else printer.stream(event);
  }
  return write.mock.calls.map(([text]) => Buffer.from(text).toString()).join('');
}

test('a reply is printed whole and once, though its pieces are lost or late', () => {
  const late = piece('two ', { offset: 4 });
  expect(printed(piece('One '), piece('three', { offset: 8 }), reply(1, 'One two three'), late)).toBe(
    'One two three\n',
  );
});

test('live text waits for the replies before it', () => {
  expect(printed(piece('Second', { afterSeq: 1 }), reply(1, 'First'))).toBe('First\nSecond');
});

test('a reply that is tried again starts a new line', () => {
  expect(printed(piece('Broken of'), piece('Again', { stream: 'second' }), reply(1, 'Again.'))).toBe(
    'Broken of\nAgain.\n',
  );
});

test('a character that is split between pieces stays whole', () => {
  expect(printed(piece('\ud83d'), piece('\ude00', { offset: 1 }))).toBe('😀');
});
