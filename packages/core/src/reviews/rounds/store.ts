import { enqueue, only, reviewRounds, runs, steps, type Transaction } from '@detent/db';
import { eq } from 'drizzle-orm';
import { type Repo, reviewSettingsOf } from '../../repos/repos.ts';
import type { Space } from '../../spaces/space.ts';
import { closeCheckRequest } from '../checks/confirmation.ts';
import { wasSkipped } from '../checks/report.ts';
import { findingsIn } from '../findings/read.ts';
import { changeFinding } from '../findings/record.ts';
import { reopen } from '../findings/weigh.ts';
import { changeReview, changeRound, type Review } from '../review.ts';
import { recordHits } from '../secrets/record.ts';
import type { Prepared } from './prepare.ts';

const maxParallel = 7;

/** Under the review's lock. */
export async function storeRound(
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
  const command = ci?.expected && !wasSkipped(ci) ? null : repo.checkCommand;
  const round = only(
    await tx
      .insert(reviewRounds)
      .values({
        ...{ workspaceId, reviewId, number, runId, headSha, tree, mergeBase, exempt, ci },
        unasked: review.unasked,
        ciReadAt: new Date(),
        checkRun: command ? { command, status: 'running' } : null,
        parts: [...assignments.map(({ key, axis, diff }) => ({ key, axis, diff })), ...leftOver],
      })
      .returning(),
  );
  for (const [id, followed] of prepared.followed) await changeFinding(tx, id, followed);
  for (const finding of await findingsIn(tx, spaceId)) {
    // The head is back at the very files that had the fault.
    if (finding.status === 'fixed' && finding.foundIn === tree && !finding.fingerprint) await reopen(tx, finding);
  }
  const scanned = await recordHits(tx, review, round, prepared.hits);
  await changeRound(tx, round.id, { scan: { ...scanned, sealed: prepared.sealed } });
  await tx
    .insert(steps)
    .values(stepsOf(prepared, number, command !== null).map((step) => ({ ...step, workspaceId, runId })));
  await closeCheckRequest(tx, review, { status: 'lapsed' });
  await changeReview(tx, review, { due: null, problem: null, roundId: round.id, mergeBase });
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
      ({ key, axis, title, brief }): NewStep => ({
        ...plain,
        key,
        body: 'reviewer',
        title: titled(title),
        agentId: reviewers[axis],
        dependsOn: ['check-out'],
        extras: { prompt: brief },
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
