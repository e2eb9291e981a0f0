import { type CiFacts, enqueue, isOutage, type Queryable, reviewRounds } from '@detent/db';
import type { Mirror } from '@detent/git';
import { GitHubError, isWorkflowFile, runsForPulls, workflowsFolder } from '@detent/github';
import { and, eq, lt, sql } from 'drizzle-orm';
import { requireOnGitHub } from '../../github/connection.ts';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { mirrorOf, type Repo } from '../../repos/repos.ts';
import { betweenRoundStarts, changeRound, latestRound, loadRound, lockReview, type Review } from '../review.ts';
import { recomputeVerdict } from '../verdict.ts';
import { wasSkipped } from './report.ts';

/** GitHub never says that path filters skipped a workflow, so CI is waited for this long after a head's first round. */
const waitForCi = sql`interval '10 minutes'`;
const maxWorkflowBytes = 2 ** 20;

/** CI that cannot be read, for whatever reason, is a fact for the verdict and not a failure of the review. */
export function readCi(services: Services, repo: Repo, review: Review, known?: CiFacts | null): Promise<CiFacts> {
  return askGitHub(services, repo, review, known).catch((error: unknown) => unreadable(services, error, known));
}

/** It waits for a round that is starting, which may have read CI just before this news. */
export function refreshCi(services: Services, seen: Review, repo: Repo): Promise<void> {
  return betweenRoundStarts(services, seen, async (services, review) => {
    const round = await latestRound(services.db, review);
    if (review.due || round?.headSha !== review.headSha) return;
    const ci = await askGitHub(services, repo, review, round.ci).catch((error: unknown) =>
      // What was known stays true while GitHub is away.
      error instanceof GitHubError && error.isTemporary && round.ci ? undefined : unreadable(services, error, round.ci),
    );
    if (!ci) return;
    await services.db.transaction(async (tx) => {
      const { space } = await lockReview(tx, review.spaceId);
      await changeRound(tx, round.id, { ci, ciReadAt: new Date() });
      const { checkRun } = await loadRound(tx, round.id);
      if (wasSkipped(ci) && repo.checkCommand && !checkRun && !space.archivedAt) {
        await changeRound(tx, round.id, { checkRun: { command: repo.checkCommand, status: 'running' } });
        await enqueue(tx, 'advance_check', round.id);
      }
      await recomputeVerdict(tx, review.spaceId);
    });
  });
}

/** A base that was `known` to have CI keeps it, or the gate would open whenever its newest commit had no checks yet. */
async function askGitHub(services: Services, repo: Repo, review: Review, known?: CiFacts | null): Promise<CiFacts> {
  const { github, name } = await requireOnGitHub(services, repo);
  const { checks, isBusy, ...base } = await github.ci(name, review);
  const expected =
    base.expected || known?.expected || (await hasWorkflows(mirrorOf(services, repo.id), review, checks.length > 0));
  return { expected, checks, isOverdue: !isBusy && (await hasWaitedLongEnough(services.db, review)) };
}

function unreadable({ log }: Services, error: unknown, known?: CiFacts | null): CiFacts {
  if (isOutage(error)) throw error;
  const refusal = asRefusal(error);
  if (!refusal) log.error({ err: error }, 'CI could not be read');
  return {
    expected: known?.expected ?? false,
    checks: [],
    problem: refusal?.message ?? 'Detent tries again each minute.',
  };
}

/** Workflows that run only for pull requests leave no checks on the base, so its files are asked. */
async function hasWorkflows(mirror: Mirror, { baseRef, baseSha }: Review, headHasChecks: boolean): Promise<boolean> {
  for (const path of (await mirror.listFiles(baseSha, workflowsFolder)).filter(isWorkflowFile)) {
    if (headHasChecks) return true;
    const file = await mirror.readFile(baseSha, path, maxWorkflowBytes);
    if (file && runsForPulls(file.toString(), baseRef)) return true;
  }
  return false;
}

async function hasWaitedLongEnough(db: Queryable, { id, headSha }: Review): Promise<boolean> {
  const ofHead = and(eq(reviewRounds.reviewId, id), eq(reviewRounds.headSha, headSha));
  return (await db.$count(reviewRounds, and(ofHead, lt(reviewRounds.createdAt, sql`now() - ${waitForCi}`)))) > 0;
}
