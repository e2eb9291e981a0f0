import { expect, test } from 'vitest';
import { revealInvisible } from './invisible-characters.ts';

test.each([
  ['a right-to-left override', 'echo \u202Eok', 'echo ‹U+202E›ok'],
  ['a zero-width space', 'r\u200Bm', 'r‹U+200B›m'],
  ['a no-break space', 'ls\u00A0#', 'ls‹U+00A0›#'],
  ['a carriage return', 'make clean\rls', 'make clean‹U+000D›ls'],
  ['a tag character', 'ls\u{E0041}', 'ls‹U+E0041›'],
])('whoever confirms a command sees %s in it', (_name, command, shown) => {
  expect(revealInvisible(command)).toBe(shown);
});

test('ordinary text in any script is shown as it is', () => {
  const command = 'git commit -m "Größe 大小 שלום 🎉"\n\tgit push';
  expect(revealInvisible(command)).toBe(command);
});
