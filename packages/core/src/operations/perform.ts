import { type OperationInput, operations } from '@detent/db';
import { and, eq, sql } from 'drizzle-orm';
import { getUser } from '../access/accounts.ts';
import type { User } from '../access/actor.ts';
import { noticeToSpace } from '../conversations/log.ts';
import { asRefusal } from '../platform/errors.ts';
import { excerpt } from '../platform/inputs.ts';
import type { Services } from '../platform/services.ts';
import { fetchedMirror, mirrorOf } from '../repos/repos.ts';
import { lockSpace } from '../spaces/space.ts';
import { describeFiles, type Files, loadWorktree, saveFiles, type Worktree } from '../spaces/worktree.ts';
import { admit } from '../turns/admit.ts';
import { pushBranch } from './push.ts';

interface Done {
  /** Follows the person's name in the conversation. */
  readonly report: string;
  readonly files?: Partial<Files>;
}

/** Works on the mirror alone, and changes the space only at the end. So it is harmless to do it twice. */
export async function performOperation(services: Services, operationId: string): Promise<void> {
  const { db, log } = services;
  const running = and(eq(operations.id, operationId), eq(operations.status, 'running'));
  const [operation] = await db
    .update(operations)
    .set({ attempt: sql`${operations.attempt} + 1` })
    .where(running)
    .returning();
  if (!operation) return;
  const [worktree, person] = await Promise.all([
    loadWorktree(db, operation.spaceId),
    getUser(db, operation.requestedBy),
  ]);

  const outcome = await perform(services, worktree, person, operation.input).then(
    ({ report, files }) => ({ status: 'completed' as const, report: `${person.name} ${report}`, files }),
    (error: unknown) => {
      const refusal = asRefusal(error);
      if (!refusal) log.error({ err: error, operationId }, 'An operation failed');
      const report =
        refusal?.message ?? "It failed unexpectedly, and nothing was changed. The worker's log has the cause.";
      return { status: 'failed' as const, report, files: undefined };
    },
  );

  await db.transaction(async (tx) => {
    const space = await lockSpace(tx, operation.spaceId);
    const { status, report, files } = outcome;
    const snapshotBefore = files?.tree && files.tree !== worktree.tree ? worktree.snapshot : null;
    const [ours] = await tx
      .update(operations)
      .set({ status, report, snapshotBefore })
      .where(and(running, eq(operations.attempt, operation.attempt)))
      .returning();
    if (!ours) return;
    if (files) {
      await saveFiles(tx, worktree, files);
      const prompt = snapshotBefore ? `${report} Files that you read earlier may have changed.` : report;
      await noticeToSpace(tx, space.id, { topic: 'worktree', text: report, prompt });
    }
    await admit(tx, space);
  });
}

async function perform(services: Services, worktree: Worktree, person: User, input: OperationInput): Promise<Done> {
  const mirror = mirrorOf(services, worktree.repoId);
  switch (input.kind) {
    case 'commit': {
      const files = await mirror.commit(worktree, { message: input.message, author: person });
      return {
        report: `committed ${files.head.slice(0, 7)}, “${excerpt(input.message)}”.`,
        files: await describeFiles(mirror, files),
      };
    }
    case 'push':
      await pushBranch(services, worktree);
      return { report: `pushed ${worktree.branch}.`, files: { pushed: worktree.head } };
    case 'restore': {
      const files = await describeFiles(mirror, await mirror.restore(worktree, input.snapshot));
      // Restoring can abandon an unfinished update, and with it the newer base.
      const base = await mirror.mergeBase(files.snapshot, worktree.base);
      return { report: 'restored the files to an earlier state.', files: { ...files, base } };
    }
    case 'update':
      return update(services, worktree, person, input.from);
  }
}

/** Merges the base, or what others have pushed to the space's own branch. */
async function update(services: Services, worktree: Worktree, person: User, from: 'base' | 'branch'): Promise<Done> {
  const mirror = await fetchedMirror(services, worktree.repo);
  const name = from === 'base' ? worktree.baseBranch : worktree.branch;
  const { head: tip } = await mirror.branchState(name);
  const merged = await mirror.merge(worktree, tip, {
    message: `Merge ${name} into ${worktree.branch}`,
    author: person,
  });
  if (!merged) return { report: `found nothing new on ${name}.` };

  const { head: baseTip } = await mirror.branchState(worktree.baseBranch);
  const files = {
    ...(await describeFiles(mirror, merged.state)),
    base: await mirror.mergeBase(merged.state.snapshot, baseTip),
    pushed: from === 'branch' ? tip : worktree.pushed,
  };
  const conflicts =
    merged.conflicts.length > 0
      ? ` Conflicts are marked in ${merged.conflicts.join(', ')}. Ask the agent to resolve them, then commit.`
      : '';
  return { report: `updated from ${name}.${conflicts}`, files };
}
