import { enqueueOnce, githubConnections, type Queryable, reviews } from '@detent/db';
import { isSigned, readDelivery, repositoryOfDelivery } from '@detent/github';
import { and, eq } from 'drizzle-orm';
import type { Connection } from '../../github/connection.ts';
import { noteDelivery } from '../../github/deliveries.ts';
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
  const connections = await db.select().from(githubConnections);
  for (const connection of connections) {
    // A secret that must be entered again signs nothing, and keeps no other workspace from its deliveries.
    const secret = connection.sealedWebhookSecret && vault.tryOpen(connection.sealedWebhookSecret);
    if (secret && (await isSigned(secret, body, signature))) signers.push(connection);
  }
  if (signers.length === 0) {
    await noteRefusal(db, connections, body);
    return false;
  }
  for (const connection of signers) await noteDelivery(db, connection, 'accepted');
  const delivery = readDelivery(event, body);
  if (!delivery) return true;

  for (const connection of signers) {
    const repo = await repoNamed(db, connection, delivery.repo);
    if (!repo) continue;
    if ('branch' in delivery) {
      const onThatBase = and(
        eq(reviews.repoId, repo.id),
        eq(reviews.state, 'open'),
        eq(reviews.baseRef, delivery.branch),
      );
      if (await db.$count(reviews, onThatBase)) await enqueueOnce(db, 'poll_repo', repo.id);
      continue;
    }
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

/** With no valid signature, only the repository that it names tells whose delivery it may have been. */
async function noteRefusal(db: Queryable, connections: readonly Connection[], body: string): Promise<void> {
  const name = repositoryOfDelivery(body);
  if (!name) return;
  for (const connection of connections) {
    if (await repoNamed(db, connection, name)) await noteDelivery(db, connection, 'refused');
  }
}
