import { asRefusal } from '@detent/core/platform';

/** Ends a call or a turn, with a message that says what happened and what to do next. */
export class Failure extends Error {}

/** The message of an error that was written for its reader. Undefined for a fault of ours. */
export function explained(error: unknown): string | undefined {
  return asRefusal(error)?.message ?? (error instanceof Failure ? error.message : undefined);
}
