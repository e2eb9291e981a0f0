import { expect, test } from 'vitest';
import { example } from './example.ts';
import { readSource, writeSource } from './source.ts';

test('steps are written back as they were typed', () => {
  expect(writeSource(readSource(example).nodes)).toBe(example);
  const { nodes } = readSource('[{ "key": "a", "body": "agent", "extras": { "mode": null, "note": "a\\u2028b\\n" } }]');
  expect(readSource(writeSource(nodes)).nodes).toEqual(nodes);
});

test.each([
  ['[{', 'This is not JSON yet. Line 1, column 3: Add the closing }.'],
  ['[\n  { "key": "a" "body": "agent" }\n]', 'Line 2, column 16: Add a comma before this.'],
  ['[{ key: "a" }]', 'Put names and text in double quotes.'],
  ['{}', 'A pipeline is a list of steps'],
  ['[]', 'A pipeline needs a step.'],
  ['[null]', 'Step 1: This must be an object with named fields.'],
  ['[{ "body": "agent" }]', 'Step 1, key: This is missing.'],
  ['[{ "key": "a", "body": "agent", "extras": { "prompt": 1 } }]', 'Step "a", extras.prompt: '],
  ['[{ "key": "a", "body": "agent", "needs": [] }]', 'Step "a" has the unknown field "needs".'],
  ['[{ "key": "a", "body": "agent", "dependsOn": ["a"] }]', 'a cycle: a → a'],
])('the problem with %s is named', (source, problem) => {
  expect(readSource(source)).toEqual({ problems: [expect.stringContaining(problem)] });
});
