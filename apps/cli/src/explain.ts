/** What to tell a person about an error. Only a bug comes with its stack. */
export function explain(error: unknown): string {
  if (error instanceof TypeError || error instanceof ReferenceError) return error.stack ?? error.message;
  // Node reports a host with several addresses this way, with no message of its own.
  if (error instanceof AggregateError) return error.errors.map(explain).join('; ');
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}
