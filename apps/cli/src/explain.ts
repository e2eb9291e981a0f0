import { getSystemErrorMap } from 'node:util';

/** What to tell a person about an error. Only a bug comes with its stack. */
export function explain(error: unknown): string {
  if (error instanceof TypeError || error instanceof ReferenceError) return error.stack ?? error.message;
  // Node reports a host with several addresses this way, with no message of its own.
  if (error instanceof AggregateError) return [...new Set(error.errors.map(explain))].join('; ');
  if (!(error instanceof Error)) return String(error);
  // The message of a failed query is its SQL and its values.
  if ('query' in error && error.cause)
    return `The database could not do what was asked (${explain(error.cause)}). “detent doctor” checks it.`;
  const { errno = 0, path } = error as NodeJS.ErrnoException;
  const [, meaning] = getSystemErrorMap().get(errno) ?? [];
  if (!meaning) return error.message;
  return path ? `${path}: ${meaning}` : meaning;
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}
