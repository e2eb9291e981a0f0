import { githubConnections, type Queryable } from '@detent/db';
import { eq } from 'drizzle-orm';
import { announceWorkspace } from '../platform/announce.ts';
import type { Connection } from './connection.ts';

const precisionMs = 60_000;

/** For Settings. Deliveries come in bursts, and anyone can send a refused one, so few of them cause a write. */
export async function noteDelivery(
  db: Queryable,
  connection: Connection,
  outcome: 'accepted' | 'refused',
): Promise<void> {
  const { id, workspaceId, deliveredAt, deliveryRefusedAt } = connection;
  const isAccepted = outcome === 'accepted';
  const last = isAccepted ? !deliveryRefusedAt && deliveredAt : deliveryRefusedAt;
  if (last && Date.now() - last.getTime() < precisionMs) return;
  const now = new Date();
  await db
    .update(githubConnections)
    .set(isAccepted ? { deliveredAt: now, deliveryRefusedAt: null } : { deliveryRefusedAt: now })
    .where(eq(githubConnections.id, id));
  if (!last) await announceWorkspace(db, workspaceId);
}
