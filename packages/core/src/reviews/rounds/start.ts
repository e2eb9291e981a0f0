import { enqueue, enqueueOnce, only, reviewRounds, runs, steps, type Transaction } from '@detent/db';
import { eq } from 'drizzle-orm';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { loadRepo, mirrorOf, type Repo, reviewSettingsOf } from '../../repos/repos.ts';
import type { Space } from '../../spaces/space.ts';
import { changeFinding } from '../findings/record.ts';
import { changeReview, changeRound, lockReview, type Review, reviewById } from '../review.ts';
import { recordHits } from '../secrets/scan.ts';
import { cancelRound } from './cancel.ts';
import { type Prepared, prepareRound } from './prepare.ts';

const maxParallel = 7;

/** Starts the round that is due, if one is, in place of any that is running. */
export async function advanceReview(services: Services, reviewId: string): Promise<void> {
  const { db } = services;
  const { repoId, spaceId } = await reviewById(db, reviewId);
  await mirrorOf(services, repoId).exclusively(`round-${reviewId}`, async () => {
    const seen = await reviewById(db, reviewId);
    if (!seen.due) return;
    await db.transaction((tx) => cancelRound(tx, seen));
    try {
      const repo = await loadRepo(db, repoId);
      const prepared = await prepareRound(services, seen, repo);
      await db.transaction(async (tx) => {
        const { space, review } = await lockReview(tx, spaceId);
        // Whatever has overtaken it has a job of its own.
        const isOvertaken = (['headSha', 'baseSha', 'due', 'roundId'] as const).some(
          (field) => review[field] !== seen[field],
        );
        if (isOvertaken) return;
        await (space.archivedAt
          ? changeReview(tx, review, { due: null })
          : storeRound(tx, { space, review, repo }, prepared));
      });
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal) throw error;
      await db.transaction(async (tx) => {
        const { review } = await lockReview(tx, spaceId);
        if (review.headSha === seen.headSha) await changeReview(tx, review, { due: null, problem: refusal.message });
      });
    }
    await enqueueOnce(db, 'report_review', reviewId);
  });
}

async function storeRound(
  tx: Transaction,
  { space, review, repo }: { space: Space; review: Review; repo: Repo },
  prepared: Prepared,
): Promise<void> {
  const { id: reviewId, workspaceId, spaceId, headSha } = review;
  const { tree, mergeBase, exempt, ci, assignments, leftOver } = prepared;
  const number = (await tx.$count(reviewRounds, eq(reviewRounds.reviewId, reviewId))) + 1;
  const { id: runId } = only(
    await tx
      .insert(runs)
      .values({
        workspaceId,
        spaceId,
        reviewId,
        maxParallel,
        name: `${space.name}, round ${number}`,
        startedBy: review.askedBy,
        autonomy: space.autonomy,
        budget: reviewSettingsOf(repo).cap,
      })
      .returning(),
  );
  const command = ci?.expected ? null : repo.checkCommand;
  const round = only(
    await tx
      .insert(reviewRounds)
      .values({
        ...{ workspaceId, reviewId, number, runId, headSha, tree, mergeBase, exempt, ci },
        ciReadAt: new Date(),
        checkRun: command ? { command, status: 'running' } : null,
        parts: [...assignments.map(({ key, axis }) => ({ key, axis })), ...leftOver],
      })
      .returning(),
  );
  for (const [id, anchor] of prepared.anchors) await changeFinding(tx, id, { anchor, anchoredAt: headSha });
  const unrecorded = await recordHits(tx, review, round, prepared.hits);
  await changeRound(tx, round.id, {
    scan:
      unrecorded > 0
        ? { state: 'fail', detail: `${unrecorded} more secrets were found than could be listed.` }
        : { state: 'pass', detail: 'The added lines were scanned.' },
  });
  await tx
    .insert(steps)
    .values(stepsOf(prepared, number, command !== null).map((step) => ({ ...step, workspaceId, runId })));
  await changeReview(tx, review, { due: null, problem: null, roundId: round.id });
  await enqueue(tx, 'advance_run', runId);
}

type NewStep = Omit<typeof steps.$inferInsert, 'workspaceId' | 'runId'>;

/** Every failure is passed over, because the last step must finalize whatever happened. */
function stepsOf({ assignments, reviewers }: Prepared, number: number, hasCommand: boolean): NewStep[] {
  const plain = { extras: {}, dependsOn: [], continueOnFail: true };
  const titled = (title: string): string => (number > 1 ? `${title} (round ${number})` : title);
  const work: NewStep[] = [
    { ...plain, key: 'check-out', body: 'check-out', title: 'Check out the change' },
    ...(hasCommand ? [{ ...plain, key: 'checks', body: 'checks', title: 'Run the check command' } as const] : []),
    ...assignments.map(
      ({ key, axis, title, brief, diff }): NewStep => ({
        ...plain,
        key,
        body: 'reviewer',
        title: titled(title),
        agentId: reviewers[axis],
        dependsOn: ['check-out'],
        extras: { prompt: brief, diff },
      }),
    ),
    {
      ...plain,
      key: 'peer',
      body: 'peer',
      title: titled('Peer check'),
      agentId: reviewers.peer,
      dependsOn: assignments.map(({ key }) => key),
    },
  ];
  const last = work.filter(({ body }) => body === 'checks' || body === 'peer').map(({ key }) => key);
  return [...work, { ...plain, key: 'finalize', body: 'finalize', title: 'Give the verdict', dependsOn: last }];
}
