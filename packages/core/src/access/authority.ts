import { members, type Queryable } from '@detent/db';
import { and, eq } from 'drizzle-orm';
import { type Action, whyNot } from './permissions.ts';

/** For work that goes on in someone's name while they are away: whether they are still a member who may do it. */
export async function stillMay(db: Queryable, workspaceId: string, userId: string, action: Action): Promise<boolean> {
  const [member] = await db
    .select({ role: members.role })
    .from(members)
    .where(and(eq(members.workspaceId, workspaceId), eq(members.userId, userId)));
  return member !== undefined && !whyNot(member, action);
}
