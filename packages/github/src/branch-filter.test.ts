import { expect, test } from 'vitest';
import { matchesBranchFilter } from './branch-filter.ts';
import { runsForPulls } from './workflows.ts';

test.each([
  ['main', ['main'], ['main2', 'mai', 'a/main']],
  ['feature/*', ['feature/a', 'feature/'], ['feature/a/b']],
  ['feature/**', ['feature/a/b'], ['features/a']],
  ['v[12].[0-9]+', ['v1.10', 'v2.0'], ['v3.0', 'v1.', 'v1x0']],
  ['releases?', ['release', 'releases'], ['releasex']],
  [String.raw`c\+\+`, ['c++'], ['cc']],
  [`${'*a'.repeat(30)}*b`, [`${'a'.repeat(200)}b`], ['a'.repeat(200)]],
])('the filter %s', (pattern, matched, others) => {
  expect([...matched, ...others].filter((branch) => matchesBranchFilter(pattern, branch))).toEqual(matched);
});

test.each(['[', '{a: ', '- '])('a workflow that nests %j without end is not read', (opening) => {
  expect(runsForPulls(`on: pull_request\nx:\n  ${opening.repeat(100_000)}`, 'main')).toBe(false);
  expect(runsForPulls('on: pull_request\nx:\n  - - [{a: 1}]', 'main')).toBe(true);
});
