import type { AppRouter } from '@detent/web/server/routers/index';
import { createTRPCClient, httpLink, type TRPCClient } from '@trpc/client';

/** A running Detent, reached over HTTP or by calling its route handlers. */
export interface Server {
  readonly url: string;
  fetch(request: Request): Promise<Response>;
}

export type Api = TRPCClient<AppRouter>;

export interface Login {
  readonly email: string;
  readonly password: string;
}

export interface Person extends Login {
  readonly api: Api;
  readonly cookie: string;
}

export const adminLogin: Login = { email: 'admin@example.com', password: 'made-up password' };

export function apiOf(server: Server, headers: Record<string, string> = {}): Api {
  const link = httpLink({
    url: `${server.url}/api/trpc`,
    headers,
    fetch: (url, init) => server.fetch(new Request(url, init as RequestInit)),
  });
  return createTRPCClient<AppRouter>({ links: [link] });
}

export async function signIn(server: Server, { email, password }: Login): Promise<Person> {
  const response = await server.fetch(
    new Request(`${server.url}/api/auth/sign-in/email`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: server.url },
      body: JSON.stringify({ email, password }),
    }),
  );
  if (!response.ok) throw new Error(`Signing in answered ${response.status}: ${await response.text()}`);
  const cookie = response.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  return { email, password, cookie, api: apiOf(server, { cookie }) };
}
