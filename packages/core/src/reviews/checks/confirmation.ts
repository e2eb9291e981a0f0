import { conversations, enqueue, only, type Queryable, requests, type Transaction } from '@detent/db';
import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import { type Context, permit } from '../../access/actor.ts';
import { audit } from '../../access/audit.ts';
import { Refusal } from '../../platform/errors.ts';
import { filled } from '../../platform/input/fields.ts';
import { insertRequest } from '../../requests/wait.ts';
import { requireOpen, spaceInput } from '../../spaces/space.ts';
import { changeRound, latestRound, lockReview, type Review } from '../review.ts';
import { recomputeVerdict } from '../verdict.ts';

/** `headSha` is the commit that the operator saw. */
export const confirmCheckInput = spaceInput.extend({ headSha: filled(64) });

/** Under the review's lock. The request belongs to the space's first conversation, where people discuss the change. */
export async function askToConfirm(tx: Transaction, { workspaceId, spaceId }: Review, roundId: string): Promise<void> {
  const { id: conversationId } = only(
    await tx
      .select()
      .from(conversations)
      .where(eq(conversations.spaceId, spaceId))
      .orderBy(conversations.createdAt)
      .limit(1),
  );
  await insertRequest(tx, { workspaceId, spaceId, conversationId, roundId, ask: { kind: 'check' } });
}

export async function isConfirmed(db: Queryable, roundId: string): Promise<boolean> {
  return (await db.$count(requests, and(eq(requests.roundId, roundId), eq(requests.status, 'granted')))) > 0;
}

/** Closes the request for the check of the review's latest round. False if none is open. */
export async function closeCheckRequest(
  tx: Transaction,
  { roundId }: Review,
  outcome: { status: 'lapsed' } | { status: 'granted'; answeredBy: string },
): Promise<boolean> {
  if (!roundId) return false;
  const open = and(eq(requests.roundId, roundId), eq(requests.status, 'open'));
  return (await tx.update(requests).set(outcome).where(open).returning()).length > 0;
}

export function confirmCheck(ctx: Context, { spaceId, headSha }: z.output<typeof confirmCheckInput>): Promise<void> {
  permit(ctx, 'runUntrustedCode');
  return ctx.db.transaction(async (tx) => {
    const { space, review } = await lockReview(tx, spaceId);
    requireOpen(space);
    const round = await latestRound(tx, review);
    const grant = { status: 'granted', answeredBy: ctx.actor.user.id } as const;
    if (!round?.checkRun || round.headSha !== headSha || !(await closeCheckRequest(tx, review, grant))) {
      throw new Refusal(
        'CONFLICT',
        'No check of that commit waits for a confirmation. Look at the review as it is now.',
      );
    }
    await changeRound(tx, round.id, { checkRun: { ...round.checkRun, status: 'running' } });
    await audit(tx, ctx, 'review.confirmCheck', spaceId, { headSha });
    await enqueue(tx, 'advance_check', round.id);
    await recomputeVerdict(tx, spaceId);
  });
}
