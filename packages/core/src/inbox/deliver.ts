import { enqueue, inboxPosts, inboxWebhooks, workspaces } from '@detent/db';
import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { announceWorkspace } from '../platform/announce.ts';
import { asRefusal } from '../platform/errors.ts';
import { keyNames } from '../platform/secrets/key-names.ts';
import type { Services } from '../platform/services.ts';
import { newsOf } from './news.ts';
import { type Failed, send } from './send.ts';
import { type News, slackMessage } from './slack.ts';

const maxTries = 5;
const maxWaitSeconds = 3600;

type Status = (typeof inboxPosts.$inferSelect)['status'];

/** Tries once, and leaves any retry to a later job. The waits are 10 times `retryMs`, then four times longer each. */
export async function postToWebhook(services: Services, postId: string, retryMs: number): Promise<void> {
  const { db } = services;
  const pending = and(eq(inboxPosts.id, postId), eq(inboxPosts.status, 'pending'));
  const [post] = await db
    .update(inboxPosts)
    .set({ tries: sql`${inboxPosts.tries} + 1` })
    .where(pending)
    .returning();
  if (!post) return;
  const end = async (status: Status): Promise<void> =>
    void (await db.update(inboxPosts).set({ status }).where(pending));
  if (post.tries > maxTries) return end('failed');

  const news = await newsOf[post.subject](db, post.subjectId);
  const outcome = news ? await sendNews(services, post.workspaceId, news) : 'skipped';
  if (typeof outcome === 'string') return end(outcome);
  const backoff = (retryMs / 100) * 4 ** (post.tries - 1);
  const waitSeconds = Math.max(backoff, outcome.retryAfterSeconds ?? 0);
  if (!outcome.mayPass || post.tries === maxTries || waitSeconds > maxWaitSeconds) return end('failed');
  await enqueue(db, 'post_to_webhook', postId, waitSeconds);
}

/** Sends it to the workspace's webhook, if there is one, and notes there how that went. */
export async function sendNews(
  { db, vault, config }: Services,
  workspaceId: string,
  news: News,
): Promise<'delivered' | 'skipped' | Failed> {
  const [webhook] = await db
    .select({ ...getTableColumns(inboxWebhooks), allowedHosts: workspaces.allowedHosts })
    .from(inboxWebhooks)
    .innerJoin(workspaces, eq(workspaces.id, inboxWebhooks.workspaceId))
    .where(eq(inboxWebhooks.workspaceId, workspaceId));
  if (!webhook) return 'skipped';
  const { sealedUrl, allowedHosts, deliveredAt, failedAt } = webhook;
  let failed: Failed | undefined;
  try {
    failed = await send(
      new URL(vault.open(sealedUrl, keyNames.inboxWebhook())),
      allowedHosts,
      slackMessage(config.url, news),
    );
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    failed = { reason: refusal.message, mayPass: false };
  }
  // An address that was replaced meanwhile is not blamed.
  await db
    .update(inboxWebhooks)
    .set(failed ? { failedAt: new Date(), failure: failed.reason } : { deliveredAt: new Date() })
    .where(and(eq(inboxWebhooks.workspaceId, workspaceId), eq(inboxWebhooks.sealedUrl, sealedUrl)));
  const wasWorking = deliveredAt !== null && (!failedAt || failedAt < deliveredAt);
  if (failed || !wasWorking) await announceWorkspace(db, workspaceId);
  return failed ?? 'delivered';
}
