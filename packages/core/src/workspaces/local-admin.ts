import { members, users } from '@detent/db';
import { eq } from 'drizzle-orm';
import { userColumns } from '../access/accounts.ts';
import type { Context } from '../access/actor.ts';
import { enter } from '../access/enter.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { listWorkspaces } from './workspaces.ts';

/** Whoever can read the data folder acts as its first admin: in their first workspace, or the one with that id or name. */
export async function enterAsFirstAdmin(services: Services, workspace: string | undefined): Promise<Context> {
  const [user] = await services.db
    .select(userColumns)
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.role, 'admin'))
    .orderBy(members.createdAt)
    .limit(1);
  if (!user) {
    throw new Refusal(
      'UNAUTHORIZED',
      'Detent has no admin yet. Open the setup link that “detent start” prints, or set DETENT_ADMIN_EMAIL and DETENT_ADMIN_PASSWORD, with DETENT_PROVIDER, DETENT_MODEL and DETENT_API_KEY for a model.',
    );
  }
  const actor = { kind: 'cli', user } as const;
  const { items } = await listWorkspaces(services, actor, { limit: 500 });
  const wanted = workspace?.trim().toLowerCase();
  const [match, another] =
    wanted === undefined
      ? items.slice(0, 1)
      : items.filter(({ id, name }) => [id, name.toLowerCase()].includes(wanted));
  if (match && !another) return enter(services, actor, { workspaceId: match.id });

  const problem = match ? `Several workspaces are named “${workspace}”` : `There is no workspace “${workspace}”`;
  const choices = items.map(({ id, name }) => `\n  ${id}  ${name}`).join('');
  throw new Refusal('NOT_FOUND', `${problem}. ${user.email} is a member of these:${choices}`);
}
