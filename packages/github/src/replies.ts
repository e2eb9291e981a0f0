import type { RequestParameters } from '@octokit/core/types';
import type { z } from 'zod';
import type { Api } from './api.ts';
import { GitHubError } from './error.ts';

/** What an answer must look like, and what it is about, in words for the error if it does not. */
export interface Shape<Value> {
  readonly about: string;
  readonly schema: z.ZodType<Value>;
}

const mostPages = 100;

export function parseReply<Value>({ about, schema }: Shape<Value>, reply: unknown): Value {
  const parsed = schema.safeParse(reply);
  if (parsed.success) return parsed.data;
  throw new GitHubError(`GitHub’s answer does not describe ${about}. Check the API address.`);
}

/** Every page of a list. Octokit's own paging guesses where the items are, so it can take a wrong answer for none. */
export async function readList<Item>(
  api: Api,
  route: string,
  parameters: RequestParameters,
  shape: Shape<Item[]>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (let page = 1; page <= mostPages; page++) {
    const { data, headers } = await api.request(route, { ...parameters, per_page: 100, page });
    items.push(...parseReply(shape, data));
    if (!headers.link?.includes('rel="next"')) return items;
  }
  throw new GitHubError(
    `GitHub lists more than ${mostPages} pages of ${shape.about}, which is more than Detent reads.`,
  );
}
