import { timingSafeEqual } from 'node:crypto';
import { type Transaction, users } from '@detent/db';
import { providerKinds } from '@detent/providers';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { createAccount, email, password } from '../access/accounts.ts';
import { type Environment, readVariables } from '../platform/config.ts';
import { Refusal } from '../platform/errors.ts';
import { name } from '../platform/input/fields.ts';
import { hashToken } from '../platform/secrets/vault.ts';
import type { Services } from '../platform/services.ts';
import { insertProvider, providerFields } from './providers.ts';
import { foundWorkspace } from './workspaces.ts';

export const setupInput = z.object({ token: z.string().max(200), name, email, password, workspaceName: name });

type FirstAdmin = Omit<z.output<typeof setupInput>, 'token'>;

export async function needsSetup({ db }: Services): Promise<boolean> {
  return (await db.select({ id: users.id }).from(users).limit(1)).length === 0;
}

/** Runs at every start. Until there is an admin, it makes one from the environment or gives the setup link. */
export async function bootstrap(services: Services, env: Environment): Promise<{ setupUrl: string | null }> {
  if (!(await needsSetup(services))) return { setupUrl: null };
  const provider = readFirstProvider(env);
  const admin = readFirstAdmin(env);
  if (!admin) return { setupUrl: `${services.config.url}/setup?token=${setupToken(services)}` };
  await services.db.transaction((tx) => setUp(tx, services, admin, provider));
  return { setupUrl: null };
}

export async function completeSetup(
  services: Services,
  env: Environment,
  { token, ...admin }: z.output<typeof setupInput>,
): Promise<{ workspaceId: string }> {
  if (!timingSafeEqual(Buffer.from(hashToken(token)), Buffer.from(hashToken(setupToken(services))))) {
    throw new Refusal('FORBIDDEN', 'This setup link is not valid. Use the one that Detent printed when it started.');
  }
  const workspaceId = await services.db.transaction((tx) => setUp(tx, services, admin, readFirstProvider(env)));
  if (!workspaceId) throw new Refusal('FORBIDDEN', 'Detent is already set up. Sign in instead.');
  return { workspaceId };
}

/** Does nothing once anyone has an account, which is what makes the link work only once. */
async function setUp(
  tx: Transaction,
  services: Services,
  admin: FirstAdmin,
  provider: z.output<typeof providerFields> | undefined,
): Promise<string | undefined> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('detent.setup'))`);
  if ((await tx.$count(users)) > 0) return undefined;
  const actor = { kind: 'person', user: await createAccount(tx, admin) } as const;
  const { id: workspaceId } = await foundWorkspace(tx, actor, admin.workspaceName);
  if (provider) await insertProvider(tx, { ...services, actor, workspaceId }, provider);
  return workspaceId;
}

function setupToken({ vault }: Services): string {
  return vault.derive('setup').toString('hex', 0, 16);
}

function readFirstAdmin(env: Environment): FirstAdmin | undefined {
  if (!env.DETENT_ADMIN_EMAIL && !env.DETENT_ADMIN_PASSWORD) return undefined;
  const given = readVariables(env, {
    DETENT_ADMIN_EMAIL: z.string('Set it too, or unset the password.').pipe(email),
    DETENT_ADMIN_PASSWORD: z.string('Set it too, or unset the email.').pipe(password),
  });
  return {
    name: 'Admin',
    email: given.DETENT_ADMIN_EMAIL,
    password: given.DETENT_ADMIN_PASSWORD,
    workspaceName: 'Workspace',
  };
}

function readFirstProvider(env: Environment): z.output<typeof providerFields> | undefined {
  if (!env.DETENT_PROVIDER) return undefined;
  const given = readVariables(env, {
    DETENT_PROVIDER: z.string().toLowerCase().pipe(z.enum(providerKinds)),
    DETENT_MODEL: z.string('Set it to the name of the model.').pipe(providerFields.shape.model),
    DETENT_API_KEY: providerFields.shape.apiKey,
    DETENT_BASE_URL: providerFields.shape.baseUrl,
  });
  return {
    kind: given.DETENT_PROVIDER,
    model: given.DETENT_MODEL,
    apiKey: given.DETENT_API_KEY,
    baseUrl: given.DETENT_BASE_URL,
  };
}
