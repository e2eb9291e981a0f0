import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphProblems } from './graph.ts';

const node = (key, dependsOn = [], parent = undefined) => ({ key, dependsOn, parent });

test.each([
  ['a step that depends on itself', [node('a', ['a'])], 'a → a'],
  ['a leaf that depends on its own parent', [node('p'), node('a', ['p'], 'p')], 'cycle'],
  ['a parent that depends on its own leaf', [node('p', ['a']), node('a', [], 'p')], 'cycle'],
  ['a cycle through the leaves of a parent', [node('p'), node('a', ['b'], 'p'), node('b', ['p'])], 'p → a → b → p'],
  ['parents of each other', [node('a', [], 'b'), node('b', [], 'a')], 'The parents form a cycle'],
  ['an unknown parent', [node('a', [], 'p')], 'unknown parent "p"'],
])('%s is refused', (_, nodes, message) => {
  expect(graphProblems(nodes)).toEqual([expect.stringContaining(message)]);
});

test('a graph whose steps depend only on earlier ones passes, and one edge back along a path fails it', () => {
  const picks = fc.array(fc.array(fc.nat()), { minLength: 2, maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(picks, (all) => {
      const nodes = all.map((some, at) =>
        node(`n${at}`, at === 0 ? [] : [at - 1, ...some.map((pick) => pick % at)].map((to) => `n${to}`)),
      );
      expect(graphProblems(nodes)).toEqual([]);
      expect(graphProblems([node('n0', [nodes.at(-1).key]), ...nodes.slice(1)])).toEqual([
        expect.stringContaining('cycle'),
      ]);
    }),
    { seed: 5, numRuns: 30 },
  );
});
