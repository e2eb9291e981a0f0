import { inboxWebhooks } from '@detent/db';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { Refusal } from '../platform/errors.ts';
import { filled, workspaceInput } from '../platform/input/fields.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { links } from '../platform/links.ts';
import { sendNews } from './deliver.ts';

export const setWebhookInput = workspaceInput.extend({
  version,
  url: filled(2000).pipe(
    z.url({ protocol: /^https?$/, error: 'Paste the whole address, which starts with https://.' }),
  ),
});

/** Without any part of its address: for some services even the host is the secret. */
export type WebhookView = Pick<
  typeof inboxWebhooks.$inferSelect,
  'version' | 'createdAt' | 'deliveredAt' | 'failedAt' | 'failure'
>;

export async function describeWebhook(ctx: Context): Promise<WebhookView | null> {
  permit(ctx, 'manageSettings');
  const { createdAt, deliveredAt, failedAt, failure } = inboxWebhooks;
  const [webhook] = await ctx.db
    .select({ version: inboxWebhooks.version, createdAt, deliveredAt, failedAt, failure })
    .from(inboxWebhooks)
    .where(eq(inboxWebhooks.workspaceId, ctx.workspaceId));
  return webhook ?? null;
}

export function setWebhook(ctx: Context, input: z.output<typeof setWebhookInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  const { workspaceId, version: seen, url } = input;
  const afresh = { createdAt: new Date(), deliveredAt: null, failedAt: null, failure: null };
  const values = { sealedUrl: ctx.vault.seal(url), ...afresh };
  return ctx.db.transaction(async (tx) => {
    const saved = await tx
      .insert(inboxWebhooks)
      .values({ workspaceId, ...values })
      .onConflictDoUpdate({
        target: inboxWebhooks.workspaceId,
        set: { ...values, ...nextVersion(inboxWebhooks) },
        setWhere: hasVersion(inboxWebhooks, seen),
      })
      .returning();
    unlessStale(saved, 'the webhook');
    await auditAndAnnounce(tx, ctx, 'webhook.set', workspaceId);
  });
}

export function removeWebhook(ctx: Context): Promise<void> {
  permit(ctx, 'manageSettings');
  return ctx.db.transaction(async (tx) => {
    const [removed] = await tx.delete(inboxWebhooks).where(eq(inboxWebhooks.workspaceId, ctx.workspaceId)).returning();
    if (removed) await auditAndAnnounce(tx, ctx, 'webhook.remove', ctx.workspaceId);
  });
}

/** One try, at once. */
export async function testWebhook(ctx: Context): Promise<void> {
  permit(ctx, 'manageSettings');
  const outcome = await sendNews(ctx, ctx.workspaceId, {
    headline: 'A test from Detent',
    lines: [`${ctx.actor.user.name} sent it. What enters the inbox will be posted here.`],
    path: links.inbox(ctx.workspaceId),
  });
  if (outcome === 'delivered') return;
  const reason = outcome === 'skipped' ? 'There is no webhook. Save an address first.' : outcome.reason;
  throw new Refusal('BAD_REQUEST', `The test was not delivered. ${reason}`);
}
