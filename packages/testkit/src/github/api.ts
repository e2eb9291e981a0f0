import { commitRoutes } from './commit-routes.ts';
import { Description } from './description.ts';
import { pullRoutes } from './pull-routes.ts';
import { pageOf } from './route.ts';
import { type Account, Rejection, type Repository, requirePermission } from './state.ts';
import { userView } from './views.ts';

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export interface ApiRequest {
  readonly method: string;
  readonly url: URL;
  readonly body: unknown;
  readonly account?: Account;
}

export const apiPath = '/api/v3';
export const pullActions = ['opened', 'synchronize', 'closed', 'reopened', 'ready_for_review'] as const;

const routes = { ...commitRoutes, ...pullRoutes };
const patterns = ['GET /user', ...Object.keys(routes)].map((name) => {
  const source = name.replace(
    /\{(\w+)\}/g,
    (_, key) => `(?<${key}>${key === 'branch' || key === 'ref' ? '.' : '[^/]'}+)`,
  );
  return { name, pattern: new RegExp(`^${source}$`) };
});
const webhooks = [
  ...pullActions.map((action) => `pull-request-${action.replaceAll('_', '-')}`),
  'push',
  'status',
  'check-run-completed',
  'check-suite-completed',
];
let loaded: Description | undefined;

export function description(): Description {
  loaded ??= new Description(
    patterns.map(({ name }) => name),
    webhooks,
  );
  return loaded;
}

/** Throws for a request or a reply that GitHub's description does not allow. */
export async function answerApi(
  { method, url, body, account }: ApiRequest,
  find: (fullName: string) => Repository | undefined,
): Promise<Answer> {
  const asked = `${method} ${url.pathname.slice(apiPath.length)}`;
  const { name, pattern } = patterns.find((each) => each.pattern.test(asked)) ?? {};
  if (!name) throw new Error('the fake has no such route');
  const params = Object.fromEntries(
    Object.entries(pattern?.exec(asked)?.groups ?? {}).map(([key, value]) => [key, decodeURIComponent(value)]),
  );
  const query = url.searchParams;
  description().checkRequest(name, query, body);

  const headers: Record<string, string> = {};
  const reply = (status: number, facts: unknown): Answer => ({
    status,
    headers,
    body: description().reply(name, status, facts),
  });
  function page<T>(all: T[]): T[] {
    const { items, link } = pageOf(all, url);
    if (link) headers.link = link;
    return items;
  }

  try {
    if (!account) throw new Rejection(401, 'Bad credentials');
    const route = routes[name];
    if (!route) return reply(200, userView(account.login));
    const repository = find(`${params.owner}/${params.repo}`);
    requirePermission(account, repository, route.needs);
    return reply(
      route.status ?? 200,
      await route.answer({ account, repository, params, query, page, body: body as never }),
    );
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return reply(error.status, { message: error.message, errors: error.errors });
  }
}
