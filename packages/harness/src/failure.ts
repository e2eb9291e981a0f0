import { asRefusal } from '@detent/core/platform';
import { ExecutorError } from '@detent/executor';
import { ProviderError } from '@detent/providers';
import type { FailureCode } from '@detent/transcript';

/** Ends a call or a turn, with a message that says what happened and what to do next. */
export class Failure extends Error {
  readonly code: FailureCode | undefined;

  constructor(message: string, options?: ErrorOptions & { readonly code?: FailureCode }) {
    super(message, options);
    this.code = options?.code;
  }
}

export function failureCode(error: unknown): FailureCode | undefined {
  if (error instanceof ProviderError) return 'provider';
  return error instanceof Failure ? error.code : asRefusal(error)?.failureCode;
}

/** The message of an error that was written for its reader. Undefined for a fault of ours. */
export function explained(error: unknown): string | undefined {
  return (
    asRefusal(error)?.message ??
    (error instanceof Failure || error instanceof ExecutorError ? error.message : undefined)
  );
}
