import { auditEvents, type Transaction } from '@detent/db';
import { announceWorkspace } from '../platform/announce.ts';
import type { Actor } from './actor.ts';
import type { AuditAction, AuditDetails } from './audited/index.ts';

export interface Acting {
  readonly actor: Actor;
  readonly workspaceId: string;
}

/** Optional where the action's wording needs none. */
export type DetailsOf<Action extends AuditAction> =
  Record<never, never> extends AuditDetails<Action>
    ? [details?: AuditDetails<Action>]
    : [details: AuditDetails<Action>];

/** Takes a transaction, so that nothing is done without its record. Details never hold a secret. */
export async function audit<Action extends AuditAction>(
  tx: Transaction,
  { actor, workspaceId }: Acting,
  action: Action,
  targetId: string,
  ...[given]: DetailsOf<Action>
): Promise<void> {
  const details = given ?? {};
  await tx.insert(auditEvents).values({ workspaceId, actor: describe(actor), action, targetId, details });
}

/** For a change of members or settings, which any open screen of the workspace may be showing. */
export async function auditAndAnnounce<Action extends AuditAction>(
  ...event: Parameters<typeof audit<Action>>
): Promise<void> {
  const [tx, { workspaceId }] = event;
  await audit(...event);
  await announceWorkspace(tx, workspaceId);
}

function describe(actor: Actor): (typeof auditEvents.$inferInsert)['actor'] {
  if (actor.kind === 'system') return actor;
  return actor.kind === 'turn'
    ? { kind: actor.kind, id: actor.turnId }
    : { kind: actor.kind, id: actor.user.id, name: actor.user.name };
}
