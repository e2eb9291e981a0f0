import type { FilePatch } from '@detent/git';
import { expect, test } from 'vitest';
import { changesLines, followAnchor } from './follow-lines.ts';

const anchor = { file: 'a.js', startLine: 10, endLine: 12 };

/** Each hunk as the four numbers of its heading. */
const patchOf = (...hunks: number[][]) =>
  ({
    path: 'a.js',
    status: 'modified',
    hunks: hunks.map(([oldStart, oldLines, newStart, newLines]) => ({ oldStart, oldLines, newStart, newLines })),
  }) as FilePatch;

// biome-ignore format: a table
test.each([
  ['lines are added just above',          [[9, 0, 10, 2]],               12, 14],
  ['lines are added just below',          [[12, 0, 13, 2]],              10, 12],
  ['lines are added within',              [[10, 0, 11, 2]],              10, 14],
  ['lines are added and removed above',   [[0, 0, 1, 1], [3, 4, 3, 0]],  7,  9],
  ['they are rewritten line for line',    [[8, 9, 8, 9]],                10, 12],
  ['they are replaced, with others',      [[9, 5, 9, 2]],                9,  10],
  ['the first of them is removed',        [[9, 2, 8, 0]],                9,  10],
  ['all of them are removed',             [[10, 3, 9, 0]],               9,  9],
  ['the file is emptied',                 [[1, 20, 0, 0]],               1,  1],
])('a finding follows its lines when %s', (_, hunks, startLine, endLine) => {
  expect(followAnchor(anchor, patchOf(...hunks))).toEqual({ file: 'a.js', startLine, endLine });
});

// biome-ignore format: a table
test.each([
  ['lines are added just above',     [9, 0, 10, 2],  false],
  ['lines are added just below',     [12, 0, 13, 2], false],
  ['the line above is rewritten',    [9, 1, 9, 3],   false],
  ['the line below is removed',      [13, 1, 12, 0], false],
  ['lines are added within',         [11, 0, 12, 1], true],
  ['the first is rewritten as one',  [10, 1, 10, 1], true],
  ['the last is rewritten as three', [12, 1, 12, 3], true],
  ['more than all are removed',      [8, 9, 7, 0],   true],
])('whether a suggestion is outdated when %s', (_, hunk, isOutdated) => {
  expect(changesLines(anchor, patchOf(hunk))).toBe(isOutdated);
});

test('a finding follows a renamed file, and has no lines in a deleted one', () => {
  expect(followAnchor(anchor, undefined)).toEqual(anchor);
  expect(followAnchor(anchor, { ...patchOf(), path: 'b.js', status: 'renamed' })).toEqual({ ...anchor, file: 'b.js' });
  expect(followAnchor(anchor, { ...patchOf(), status: 'deleted' })).toBeUndefined();
});
