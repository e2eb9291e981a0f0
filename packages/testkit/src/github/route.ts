import type { Account, Permissions, Repository } from './state.ts';

export interface Call<Body> {
  readonly account: Account;
  readonly repository: Repository;
  readonly params: Record<string, string>;
  readonly query: URLSearchParams;
  /** Already checked against the description. */
  readonly body: Body;
  /** The page that was asked for. Also sets the `Link` header. */
  page<T>(all: T[]): T[];
}

/** A route below `/repos/{owner}/{repo}`. */
export interface Route {
  readonly needs?: readonly [keyof Permissions, 'read' | 'write'];
  readonly status?: 201;
  answer(call: Call<never>): unknown;
}

export function pageOf<T>(all: T[], url: URL): { items: T[]; link: string } {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const last = Math.ceil(all.length / size);
  const others = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(others).map(([rel, number]) => {
    const other = new URL(url);
    other.searchParams.set('page', String(number));
    return `<${other}>; rel="${rel}"`;
  });
  return { items: all.slice((page - 1) * size, page * size), link: links.join(', ') };
}
