import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { masked, plainText } from './filters.ts';
import { Recorder } from './recorder.ts';

const through = (filter, pieces) => pieces.map((piece) => filter(piece, false)).join('') + filter('', true);
const settings = { seed: 7, numRuns: 1000 };

test.each([
  ['\x1b[1;31mred\x1b[0m', 'red'],
  ['\x1b]8;;https://example.com\x1b\\link\x1b]8;;\x07', 'link'],
  ['\x1b(B\x1b[?25la\0b\x07\tc\r\n', 'ab\tc\r\n'],
])('%j is shown as %j, however it arrives', (raw, shown) => {
  expect(through(plainText(), [raw])).toBe(shown);
  expect(through(plainText(), [...raw])).toBe(shown);
});

test.each([
  [['a.c$&'], 'abc$& a.c$&', 'abc$& [secret]'],
  [['key', 'key-long'], 'key-long key-', '[secret] [secret]-'],
  [['one\ntwo\n', '', ' '], 'x one\ntwo y', 'x [secret] y'],
  [['secret', '🔑é'], 'secret 🔑é', '[secret] [secret]'],
])('masking %j in %j', (secrets, text, shown) => {
  expect(through(masked(secrets), [...text])).toBe(shown);
});

test('where output is split makes no difference to masking', () => {
  const text = (minLength) => fc.string({ unit: fc.constantFrom('x', 'y', 'z'), minLength, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(text(1), { maxLength: 3 }), fc.array(text(0)), (secrets, pieces) => {
      const shown = through(masked(secrets), pieces);
      expect(shown).toBe(masked(secrets)(pieces.join(''), true));
      for (const secret of secrets) expect(shown).not.toContain(secret);
    }),
    settings,
  );
});

test('text that cannot start a secret is not held back', () => {
  expect(masked(['made-up-key'])('Building… made', false)).toBe('Building… ');
});

function record(pieces) {
  const folder = mkdtempSync(join(tmpdir(), 'detent-output-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const recorder = new Recorder(join(folder, 'log'));
  for (const piece of pieces) recorder.add(piece);
  return recorder.result();
}

test('output that fits is whole, and has no file', () => {
  expect(record(['x'.repeat(16_000)])).toEqual({ output: 'x'.repeat(16_000) });
});

test('long output is cut between characters, and says how much is missing', () => {
  const { output, outputFile } = record(['a', ...Array(10_000).fill('€')]);
  const marker = `[14004 bytes left out. The full output is in ${outputFile}]`;
  expect(output).toBe(`a${'€'.repeat(1999)}\n${marker}\n${'€'.repeat(3333)}`);
  expect(readFileSync(outputFile, 'utf8')).toBe(`a${'€'.repeat(10_000)}`);
});

test('the saved output stops at its cap, and the end is still shown', () => {
  const { output, outputFile } = record([...Array(17).fill('x'.repeat(1_000_000)), 'end']);
  expect(output).toMatch(/The first 16000000 bytes are in .*\nx+end$/);
  expect(readFileSync(outputFile).length).toBe(16_000_000);
});
