import { expect, test } from 'vitest';
import { clashes, editsBetween } from './edits.ts';

const start = { name: 'Acme', ceiling: '100', public: false };

test('only the fields that differ from the start are edits', () => {
  expect(editsBetween(start, { ...start, ceiling: '', public: true })).toEqual({
    from: { ceiling: '100', public: false },
    to: { ceiling: '', public: true },
  });
});

test('an edit clashes only with another value in the same field', () => {
  const edits = editsBetween(start, { ...start, name: 'Mine' });
  expect(clashes(edits, { ...start, ceiling: '5' })).toEqual([]);
  expect(clashes(edits, { ...start, name: 'Mine' })).toEqual([]);
  expect(clashes(edits, { ...start, name: 'Theirs' })).toEqual(['name']);
});
