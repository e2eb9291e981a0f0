import { expect, test, vi } from 'vitest';
import { lastShown, newLines, showsEnd } from './lines.ts';

// The library looks at the browser as it loads.
vi.stubGlobal('navigator', { userAgent: '' });
const { parseDiffFromFile } = await import('@pierre/diffs');
vi.unstubAllGlobals();

const alphabet = 'abcdefghijklmnopqrstuvwxyz';
const file = (letters: string) => ({ name: 'letters', contents: `${[...letters].join('\n')}\n` });
const diffTo = (after: string) => parseDiffFromFile(file(alphabet), file(after), { context: 3 });

test('a line picked on the old side is the same line of the new file, or the one in its place', () => {
  const after = alphabet.replace('f', '123').replace('st', '');
  const picked = [...alphabet].map((_, at) =>
    newLines(diffTo(after), { start: at + 1, end: at + 1, side: 'deletions' }),
  );
  expect(picked.map(({ startLine }) => after[startLine - 1]).join('')).toBe('abcde1ghijklmnopqruuuvwxyz');
});

test('a diff knows which lines it shows, and whether the file goes on after them', () => {
  const diff = diffTo(alphabet.replace('f', 'F'));
  expect([8, 10].map((startLine) => lastShown(diff, { startLine, endLine: 12 }))).toEqual([9, undefined]);
  expect([...'fxz'].map((letter) => showsEnd(diffTo(alphabet.replace(letter, '!'))))).toEqual([false, true, true]);
});
