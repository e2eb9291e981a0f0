import { expect, test } from 'vitest';
import { nameOfRaw, rawOfName, toRaw } from './names.ts';

test('a name in UTF-8 stays as it is, and another encoding is spelled out', () => {
  expect(nameOfRaw(toRaw('\uFEFF café\\n 🎉.txt'))).toBe('\uFEFF café\\n 🎉.txt');
  expect(nameOfRaw('caf\xE9.txt')).toBe('caf\\xE9.txt');
  expect(nameOfRaw('caf\\xE9.txt')).toBe('caf\\x5CxE9.txt');
});

test('any bytes have a well-formed name, which leads back to them', () => {
  const pieces = ['\\', 'x5C', 'xE9', '\xE9', '\x80', '\xC3', toRaw('é'), toRaw('🎉'), '\xED\xA0\x80', '\xC0\xAF'];
  for (const raw of pieces.flatMap((one) => pieces.flatMap((two) => pieces.map((three) => one + two + three)))) {
    expect(nameOfRaw(raw).isWellFormed()).toBe(true);
    expect(rawOfName(nameOfRaw(raw))).toBe(raw);
  }
});
