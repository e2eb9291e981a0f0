import { expect, test } from 'vitest';
import { complete, isLikelyMeant, tokenAt } from './mentions.ts';

/** The bar is the caret. */
function pick(typed, choice) {
  const text = typed.replace('|', '');
  const token = tokenAt(text, typed.indexOf('|'));
  const done = token && complete(text, token, choice);
  return done && `${done.text.slice(0, done.caret)}|${done.text.slice(done.caret)}`;
}

test.each([
  ['See @ca|', 'src/cart.ts', 'See @src/cart.ts |'],
  ['See @c|a and more', 'src/cart.ts', 'See @src/cart.ts |and more'],
  ['@|', 'a b.txt', '@"a b.txt" |'],
  ['@"a b|', 'a b.txt', '@"a b.txt" |'],
  ['@|', 'notes (old)', '@"notes (old)" |'],
  ['@|', '$&.ts', '@$&.ts |'],
  ['/ex|', 'docs:explain', '/docs:explain |'],
])('%s with %s becomes %s', (typed, choice, expected) => {
  expect(pick(typed, choice)).toBe(expected);
});

test.each(['me@exam|', 'see /usr|', '/usr/bin|', '@done |', '@"a b.txt" |'])('%s suggests nothing', (typed) => {
  expect(pick(typed, 'x')).toBeUndefined();
});

test.each([
  ['rules', 'price rules.md', true],
  ['cart', 'src/useCart.ts', true],
  ['s/tot', 'src/total.js', true],
  ['', 'README.md', true],
  ['sam', 'src/main.js', false],
  ['ada', 'src/metadata.js', false],
  ['Bob', 'docs/bob.md', false],
  ['bob.', 'docs/bob.md', false],
  ['bob.md', 'docs/bob.md', true],
])('Enter after @%s picks %s: %s', (query, candidate, picks) => {
  expect(isLikelyMeant(candidate, query, ['Bob'])).toBe(picks);
});
