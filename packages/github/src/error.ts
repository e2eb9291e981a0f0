/** Its message is for people: what happened and what to do. Never holds a token. */
export class GitHubError extends Error {
  override readonly name = 'GitHubError';
  /** Absent when GitHub gave no answer. */
  readonly status?: number;
  /** When the rate limit that caused this ends. */
  readonly retryAt?: Date;

  constructor(message: string, facts: { status?: number; retryAt?: Date } = {}) {
    super(message);
    this.status = facts.status;
    this.retryAt = facts.retryAt;
  }
}

/** Whether GitHub answered with one of these statuses, and not because of a rate limit. */
export function isRefusal(error: unknown, ...statuses: number[]): error is GitHubError {
  return error instanceof GitHubError && !error.retryAt && statuses.some((status) => status === error.status);
}
