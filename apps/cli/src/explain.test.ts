import { readFile } from 'node:fs/promises';
import { DrizzleQueryError } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { explain } from './explain.ts';

test('an error of the system is told without its code and its call', async () => {
  const path = `${import.meta.dirname}/no-such-file`;
  expect(await readFile(path).catch(explain)).toBe(`${path}: no such file or directory`);
});

test('a failed query is told without its SQL and its values', () => {
  const failed = new DrizzleQueryError('select $1', ['made-up-key'], new Error('the database system is shutting down'));
  expect(explain(failed)).toBe(
    'The database could not do what was asked (the database system is shutting down). “detent doctor” checks it.',
  );
});
