import type { RequestError } from '@octokit/request-error';
import { z } from 'zod';
import { GitHubError } from './error.ts';
import { shorten } from './text.ts';

const detail = z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]);
const invalidField = z.object({ field: z.string() }).transform(({ field }) => `The ${field} is not valid`);
const failure = z.object({ message: z.string(), errors: z.array(detail.or(invalidField)).catch([]) });

/** Octokit's error holds the whole request, so it is put into words and not kept as a cause. */
export function explain({ response }: RequestError, { apiUrl, token }: { apiUrl: string; token: string }): GitHubError {
  if (!response) {
    return new GitHubError(`GitHub did not answer at ${apiUrl}. Check the address and the network, then try again.`, {
      isUnanswered: true,
    });
  }
  const { status, headers } = response;
  const { message = 'No reason given', errors = [] } = failure.safeParse(response.data).data ?? {};
  const said = shorten((errors.join('; ') || message).replaceAll(token, '…'), 300).replace(/\.$/, '');
  const waitMs = status === 403 || status === 429 ? rateLimitWait(status, headers, said) : undefined;
  if (waitMs === undefined) return new GitHubError(advice(status, said), { status });

  const minutes = Math.ceil(waitMs / 60_000);
  return new GitHubError(
    `The token has reached GitHub’s rate limit. Try again in ${minutes > 1 ? `${minutes} minutes` : 'a minute'}.`,
    { status, retryAt: new Date(Date.now() + waitMs) },
  );
}

function rateLimitWait(status: number, headers: Record<string, unknown>, said: string): number | undefined {
  const told = Number(headers['retry-after']);
  if (told >= 0) return told * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) {
    // By GitHub's clock, since ours may be off.
    return Math.max(1000, reset * 1000 - (Date.parse(String(headers.date)) || Date.now()));
  }
  return status === 429 || /rate limit/i.test(said) ? 60_000 : undefined;
}

function advice(status: number, said: string): string {
  if (status === 401) return 'GitHub does not accept the token. It may have expired: replace it in the settings.';
  if (status === 403) return `GitHub refused the token: ${said}. Test its permissions in the settings.`;
  if (status === 404) {
    return 'GitHub cannot find that. Check that it exists, and that the token has access to the repository.';
  }
  if (status >= 500) return `GitHub is having trouble (error ${status}). Try again in a few minutes.`;
  return `GitHub refused the request: ${said}. Put that right, then try again.`;
}
