import { auditEvents, notify, type Transaction } from '@detent/db';
import type { Actor } from './actor.ts';

export interface Acting {
  readonly actor: Actor;
  readonly workspaceId: string;
}

/** Takes a transaction, so that nothing is done without its record. */
export async function audit(
  tx: Transaction,
  { actor, workspaceId }: Acting,
  action: string,
  targetId: string,
  details: object = {},
): Promise<void> {
  await tx.insert(auditEvents).values({ workspaceId, actor: describe(actor), action, targetId, details });
}

/** For a change of members or settings, which any open screen of the workspace may be showing. */
export async function auditAndAnnounce(...event: Parameters<typeof audit>): Promise<void> {
  const [tx, { workspaceId }] = event;
  await audit(...event);
  await notify(tx, 'detent_live', { type: 'changed', topic: 'workspace', workspaceId });
}

function describe(actor: Actor): (typeof auditEvents.$inferInsert)['actor'] {
  if (actor.kind === 'system') return actor;
  return actor.kind === 'turn'
    ? { kind: actor.kind, id: actor.turnId }
    : { kind: actor.kind, id: actor.user.id, name: actor.user.name };
}
