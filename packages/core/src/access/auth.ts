import { accounts, newId, sessions, users, verifications } from '@detent/db';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { APIError, createAuthMiddleware, getIP } from 'better-auth/api';
import { betterAuth } from 'better-auth/minimal';
import { ownOrigins } from '../platform/config.ts';
import { Rate } from '../platform/rates.ts';
import type { Services } from '../platform/services.ts';
import { passwordLength } from './accounts.ts';
import type { Caller } from './actor.ts';
import { bearerOf, callerByToken } from './tokens.ts';

export interface Auth {
  /** Serves `/api/auth/*`. */
  handle(request: Request): Promise<Response>;
  /** Null when signed out. An expired token is refused. */
  identify(headers: Headers): Promise<Caller | null>;
}

/** Its other routes would change an account with no audit event, or take guesses at a password with no limit. */
const served = /^\/api\/auth\/(sign-in\/email|sign-out|get-session|ok)$/;

/** better-auth supplies identity, and nothing else: roles and tokens are ours. */
export function createAuth(services: Services): Auth {
  const { config, db, log, vault } = services;
  // A whole team may share one address.
  const attempts = new Rate('sign-ins from this address', 60, 60);
  // The address comes from a header that the sender can choose, so each account has a limit too.
  const guesses = new Rate('failed sign-ins for this account', 20, 5 * 60);
  const auth = betterAuth({
    baseURL: config.url,
    secret: vault.derive('sign-in').toString('hex'),
    trustedOrigins: ownOrigins(config),
    database: drizzleAdapter(db, {
      provider: 'pg',
      schema: { user: users, session: sessions, account: accounts, verification: verifications },
    }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: passwordLength.min,
      maxPasswordLength: passwordLength.max,
    },
    session: { expiresIn: 30 * 24 * 60 * 60 },
    // Its count starts again only after a whole window with no request, so a slow trickle would lock an address out.
    rateLimit: { enabled: false },
    advanced: {
      // Cookies ignore the port, so instances on one host need names of their own.
      cookiePrefix: `detent-${vault.derive('cookie').toString('hex', 0, 4)}`,
      database: { generateId: newId },
    },
    hooks: {
      before: createAuthMiddleware(async ({ path, body, request, context: { options } }) => {
        if (path !== '/sign-in/email' || !request) return;
        await attempts.spend(getIP(request, options) ?? 'unknown').catch(tooMany);
        await guesses.spend(String(body?.email).trim().toLowerCase().slice(0, 320)).catch(tooMany);
      }),
      after: createAuthMiddleware(async ({ context: { newSession } }) => {
        if (newSession) await guesses.forget(newSession.user.email);
      }),
    },
    // Otherwise it prints refusals and faults to the console, past the log. Refusals are still answered.
    onAPIError: { throw: true },
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message) => log.warn(message) },
  });

  return {
    handle: async (request) =>
      served.test(new URL(request.url).pathname)
        ? auth.handler(request).then(inOurWords)
        : Response.json({ message: 'There is no such route.' }, { status: 404 }),
    async identify(headers) {
      const bearer = bearerOf(headers);
      if (bearer !== undefined) return callerByToken(services, bearer);
      // A refresh would have to send the cookie again, and there is no response here to put it in.
      const signedIn = await auth.api.getSession({ headers, query: { disableRefresh: true } });
      if (!signedIn) return null;
      const { id, name, email } = signedIn.user;
      return { kind: 'person', user: { id, name, email }, sessionId: signedIn.session.id };
    },
  };
}

/** better-auth answers a malformed sign-in with the words of its parsers. */
async function inOurWords(response: Response): Promise<Response> {
  if (response.status !== 400) return response;
  const message = 'Send JSON with an email address in “email”, and a password in “password”.';
  return Response.json({ ...((await response.json()) as object), message }, { status: 400 });
}

function tooMany({ message }: Error): never {
  throw new APIError('TOO_MANY_REQUESTS', { message });
}
