/** Its message is for people: what happened and what to do. Never holds a token. */
export class GitHubError extends Error {
  override readonly name = 'GitHubError';
  /** Absent when GitHub gave no answer. */
  readonly status?: number;
  /** When the rate limit that caused this ends. */
  readonly retryAt?: Date;
  /** GitHub is away or busy, so the same request may succeed later. */
  readonly isTemporary: boolean;

  constructor(message: string, facts: { status?: number; retryAt?: Date; isUnanswered?: boolean } = {}) {
    super(message);
    this.status = facts.status;
    this.retryAt = facts.retryAt;
    this.isTemporary = Boolean(facts.isUnanswered || facts.retryAt || (facts.status ?? 0) >= 500);
  }
}

/** Whether GitHub answered with one of these statuses, and not because of a rate limit. */
export function isRefusal(error: unknown, ...statuses: number[]): error is GitHubError {
  return error instanceof GitHubError && !error.retryAt && statuses.some((status) => status === error.status);
}
