import { enqueue, inboxPosts, inboxWebhooks, notify, type Queryable, type Transaction } from '@detent/db';
import { and, eq } from 'drizzle-orm';

/** Has every open screen of the workspace read its data again. */
export function announceWorkspace(db: Queryable, workspaceId: string): Promise<void> {
  return notify(db, 'detent_live', { type: 'changed', topic: 'workspace', workspaceId });
}

/** Tickets, pipelines, runs and the proposals that show them. */
export function announceRuns(db: Queryable, workspaceId: string): Promise<void> {
  return notify(db, 'detent_live', { type: 'changed', topic: 'runs', workspaceId });
}

type Waiting = Pick<typeof inboxPosts.$inferInsert, 'workspaceId' | 'subject' | 'subjectId' | 'onceKey'>;

/** Call it in the transaction that puts something in the inbox. A job then tells the webhook, if there is one. */
export async function announceWaiting(tx: Transaction, waiting: Waiting): Promise<void> {
  const { workspaceId } = waiting;
  if ((await tx.$count(inboxWebhooks, eq(inboxWebhooks.workspaceId, workspaceId))) === 0) return;
  const untried = and(eq(inboxPosts.status, 'pending'), eq(inboxPosts.tries, 0));
  const ahead = await tx.$count(inboxPosts, and(eq(inboxPosts.workspaceId, workspaceId), untried));
  const [post] = await tx.insert(inboxPosts).values(waiting).onConflictDoNothing().returning({ id: inboxPosts.id });
  // Slack takes a message a second. Spread out, a burst also holds few of a worker's slots.
  if (post) await enqueue(tx, 'post_to_webhook', post.id, ahead);
}
