import { expect, test } from 'vitest';
import { ignorePatterns } from './ignore-patterns.ts';

test('patterns past the limits have no effect, and those around them hold', () => {
  const patterns = ignorePatterns([`${'**/a/'.repeat(10)}b`, `a${' '.repeat(100_000)}b`, '**/x/**/y/**', '*.log']);
  const deep = 'a/'.repeat(60);
  const paths = [`${deep}b`, `${deep}c`, `${deep}c.log`, 'p/x/q/y/z'];
  expect(paths.map((path) => patterns.ignores(path))).toEqual([false, false, true, true]);
});
