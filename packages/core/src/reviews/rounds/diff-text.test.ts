import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partText, splitDiff } from './diff-text.ts';

const text = fc.string({ unit: fc.constantFrom('a', ' ', '😀', 'longer'.repeat(9), '\n'), maxLength: 60, size: 'max' });
const longestHeading = 50;

test('the parts of a diff hold all of it in order, keep to their size, and split only what no part could hold', () => {
  const property = fc.property(fc.array(text), fc.integer({ min: 20, max: 600 }), (texts, size) => {
    const files = texts.map((each, at) => ({ path: `${at}`, heading: 'added', text: each }));
    const parts = splitDiff(files, size);
    const pieces = parts.flatMap((part) => [...part.text.matchAll(/=== "(\d+)" \(.*\)\n([^=]*)\n\n/g)]);

    expect(parts.flatMap(({ paths }) => paths)).toEqual(pieces.map(([, path]) => path));
    expect(pieces.map(([, , piece]) => piece).join('')).toBe(texts.join(''));
    for (const file of files) {
      expect(pieces.filter(([, path]) => path === file.path).length === 1).toBe(file.text.length <= size);
    }
    for (const part of parts) {
      const named = files.filter(({ path }) => part.paths.includes(path));
      expect(partText(named, size, part.skip, part.paths.length)).toBe(part.text);
    }
    expect(parts.length).toBeGreaterThan(0);
    expect(parts.filter((part) => part.text.length > size + longestHeading || !part.text.isWellFormed())).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
