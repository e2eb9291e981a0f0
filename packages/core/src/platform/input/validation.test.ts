import { expect, test } from 'vitest';
import { z } from 'zod';
import { describeProblems, errorMap } from './validation.ts';

const said = (schema: z.ZodType, input: unknown): string =>
  describeProblems(schema.safeParse(input, { error: errorMap }).error?.issues ?? []);

const address = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('http') }),
  z.object({ kind: z.literal('stdio') }),
]);

test.for<[z.ZodType, unknown, string]>([
  [
    z.object({ findingIds: z.array(z.int()).max(50) }),
    { findingIds: Array(55).fill(1) },
    'Finding ids: This has 55 items. Use at most 50.',
  ],
  [z.object({ name: z.string() }), {}, 'Name: This is missing.'],
  [z.object({ name: z.string() }), { name: 3 }, 'Name: This must be text.'],
  [
    z.object({ nodes: z.array(z.object({ dependsOn: z.array(z.string()) })) }),
    { nodes: [{ dependsOn: 'a' }] },
    'Nodes, item 1, depends on: This must be a list.',
  ],
  [z.int(), 1.5, 'This must be a whole number.'],
  [z.int().positive(), 0, 'Use a number above 0.'],
  [z.number().max(10_000), 1e5, 'Use 10,000 or less.'],
  [z.string().min(1), '', 'This cannot be empty.'],
  [z.enum(['csv', 'json']), 'xml', 'This must be “csv” or “json”.'],
  [address, { kind: 'ftp' }, 'Kind: This must be “http” or “stdio”.'],
  [
    z.union([z.object({ a: z.int(), b: z.int() }), z.object({ prefix: z.string() })]),
    { prefix: 1 },
    'Prefix: This must be text.',
  ],
  [z.strictObject({}), { promt: '' }, 'There is no field “promt”. Check the spelling.'],
  [z.record(z.string().max(3), z.int()), { MY_KEY: 1 }, '“MY_KEY”: Use at most 3 characters.'],
  [z.string().min(1, 'Write a message first.'), '', 'Write a message first.'],
])('%#: bad input is described in a sentence', ([schema, input, sentence]) => {
  expect(said(schema, input)).toBe(sentence);
});

test('a flood of problems is cut short', () => {
  const lines = said(z.array(z.string()), Array(1008).fill(0)).split('\n');
  expect(lines.slice(7)).toEqual(['Item 8: This must be text.', 'And 1,000 more problems.']);
});
