import { apiTokens, enqueue, githubTokens, invitations, runs, type Transaction } from '@detent/db';
import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import { actionBehind, isUnaskedPullRound } from '../access/authority.ts';
import { stopRound } from '../reviews/open.ts';
import { reviewById } from '../reviews/review.ts';
import { abandonRun } from '../runs/abandon.ts';
import { type Run, reportProgress } from '../runs/run.ts';
import { loses, type Revocation } from './revocation.ts';
import { stopWorkInSpaces } from './stop-work.ts';

/**
 * Ends what acts in a person's name and needs authority that they no longer have. What slips past this transaction
 * meets the check that each invitation, turn, call and operation makes when it is used.
 */
export async function revokeAuthority(tx: Transaction, revocation: Revocation): Promise<void> {
  const { workspaceId, user, keeps, because } = revocation;
  if (keeps === null) {
    for (const table of [apiTokens, githubTokens]) {
      await tx.delete(table).where(and(eq(table.workspaceId, workspaceId), eq(table.userId, user.id)));
    }
  }
  if (loses(revocation, 'manageMembers')) {
    await tx
      .delete(invitations)
      .where(and(eq(invitations.workspaceId, workspaceId), eq(invitations.invitedBy, user.id)));
  }

  // Locks are taken in the order run, space, conversation.
  const ended = await lockLostRuns(tx, revocation);
  await stopWorkInSpaces(tx, revocation);
  for (const run of ended) {
    if (run.reviewId) await stopRound(tx, await reviewById(tx, run.reviewId));
    else await abandonRun(tx, run);
  }
  for (const run of ended) {
    await reportProgress(tx, run, { text: `${because}, so their run was cancelled` });
    await enqueue(tx, 'advance_run', run.id);
  }
}

async function lockLostRuns(tx: Transaction, revocation: Revocation): Promise<Run[]> {
  const live = await tx
    .select({ ...getTableColumns(runs), isUnaskedPullRound })
    .from(runs)
    .where(
      and(eq(runs.workspaceId, revocation.workspaceId), eq(runs.startedBy, revocation.user.id), isNull(runs.endedAt)),
    )
    .orderBy(runs.id)
    .for('no key update');
  return live.filter((run) => loses(revocation, actionBehind({ run })));
}
