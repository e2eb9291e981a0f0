import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/core';
import { RequestError } from '@octokit/request-error';
import { GitHubError } from './error.ts';
import { explain } from './failures.ts';

export type Api = Octokit;

const attempts = 3;
const firstPauseMs = 250;
const longestWaitMs = 65_000;
const timeoutMs = 30_000;
const mostRedirects = 3;

/**
 * Retries are decided here rather than by octokit's plugins: one repeats a POST that may have succeeded,
 * and the other queues every client's writes behind each other, whatever their token.
 */
export function connect({ apiUrl, readToken }: { apiUrl: string; readToken: () => string }): Api {
  const api = new Octokit({
    baseUrl: apiUrl,
    userAgent: 'detent',
    request: { fetch: (url: string, init: RequestInit) => fetchWithin(new URL(apiUrl).origin, url, init) },
  });

  api.hook.wrap('request', async (send, options) => {
    const token = readToken();
    options.headers.authorization = `token ${token}`;
    const isRepeatable = options.method !== 'POST' || options.request?.repeatable === true;
    const deadline = Date.now() + longestWaitMs;
    for (let attempt = 1; ; attempt++) {
      try {
        const response = await send(options);
        if (response.data && typeof response.data === 'object') return response;
        throw new GitHubError(`${apiUrl} does not answer as GitHub’s API does. Check the API address.`);
      } catch (thrown) {
        if (!(thrown instanceof RequestError)) throw thrown;
        if (thrown.cause instanceof GitHubError) throw thrown.cause;
        const error = explain(thrown, { apiUrl, token });
        const backOff = isRepeatable && thrown.status >= 500 ? Date.now() + firstPauseMs * attempt ** 2 : undefined;
        const next = error.retryAt?.getTime() ?? backOff;
        if (next === undefined || next > deadline || attempt === attempts) throw error;
        await sleep(Math.max(0, next - Date.now()));
      }
    }
  });
  return api;
}

/** The parameters that name `owner/name` in a route. */
export function inRepo(fullName: string): { owner: string; repo: string } {
  const [, owner, repo] = /^([\w-]+)\/(?!\.+$)([\w.-]+)$/.exec(fullName) ?? [];
  if (!owner || !repo) throw new GitHubError(`“${fullName}” does not name a repository. Write it as owner/name.`);
  return { owner, repo };
}

/** Every request passes here, so no redirect can take the token to another host. */
async function fetchWithin(origin: string, address: string, init: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(timeoutMs);
  let url = new URL(address);
  for (let redirects = 0; ; redirects++) {
    if (url.origin !== origin) {
      throw new GitHubError(`GitHub pointed to ${url.origin}, which is not given the token. Check the API address.`);
    }
    const response = await fetch(url, { ...init, signal, redirect: 'manual' });
    // Octokit would take a body that breaks off for an empty one.
    const body = await response.arrayBuffer();
    const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
    if (!location || redirects === mostRedirects) return new Response(body.byteLength ? body : null, response);
    url = new URL(location, url);
  }
}
