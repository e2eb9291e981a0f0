import { githubConnections, reviews } from '@detent/db';
import { isSigned, readDelivery } from '@detent/github';
import { and, eq } from 'drizzle-orm';
import type { Services } from '../../platform/services.ts';
import { lookAtPull } from './follow.ts';
import { repoNamed } from './link.ts';

export interface Webhook {
  readonly event: string | null;
  readonly signature: string | null;
  readonly body: string;
}

/** False if no workspace's secret signed it. A delivery reaches only the workspaces whose secret did. */
export async function receiveWebhook({ db, vault }: Services, { event, signature, body }: Webhook): Promise<boolean> {
  const signers = [];
  for (const connection of await db.select().from(githubConnections)) {
    // A secret that must be entered again signs nothing, and keeps no other workspace from its deliveries.
    const secret = connection.sealedWebhookSecret && vault.tryOpen(connection.sealedWebhookSecret);
    if (secret && (await isSigned(secret, body, signature))) signers.push(connection);
  }
  const delivery = signers.length > 0 && readDelivery(event, body);
  if (!delivery) return signers.length > 0;

  for (const connection of signers) {
    const repo = await repoNamed(db, connection, delivery.repo);
    if (!repo) continue;
    const pulls =
      'number' in delivery
        ? [delivery]
        : await db
            .select({ number: reviews.number })
            .from(reviews)
            .where(and(eq(reviews.repoId, repo.id), eq(reviews.state, 'open'), eq(reviews.headSha, delivery.sha)));
    for (const { number } of pulls) if (number) await lookAtPull(db, repo.id, number);
  }
  return true;
}
