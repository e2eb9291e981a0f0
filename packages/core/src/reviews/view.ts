import { modelRequests, only, repos, runs, spaces, steps, turns } from '@detent/db';
import { type Axis, isSerious, type Judgement, judge } from '@detent/verdicts';
import { and, eq, ne } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { whyNot } from '../access/permissions.ts';
import type { Step } from '../runs/run.ts';
import type { spaceInput } from '../spaces/space.ts';
import { findWorktree } from '../spaces/worktree.ts';
import { nothingSpent, type Spending, spending } from '../turns/ledger.ts';
import { checksArePending } from './checks/report.ts';
import { voiceOfCaller } from './findings/by-people.ts';
import { type Finding, findingsIn, isDisputed } from './findings/read.ts';
import { isAuthor } from './findings/weigh.ts';
import { latestRound, loadReview, type Review, type Round } from './review.ts';
import { inputsOf, isCurrent, latestVerdict, type Verdict } from './verdict.ts';

export type FindingView = Omit<Finding, 'fingerprint' | 'foundIn' | 'mergedInto'> & {
  readonly disputed: boolean;
  /** Its lines are those of an earlier commit, as when its file was deleted. */
  readonly outdated: boolean;
  /** Why the caller cannot do each of these. Null if they can. */
  readonly cannot: Record<'weigh' | 'markFixed' | 'dismiss', string | null>;
};

export type RoundStep = Pick<Step, 'id' | 'key' | 'title' | 'body' | 'status' | 'agentId' | 'conversationId'>;

export interface ReviewView extends Omit<Review, 'statusSent' | 'requestsChanges' | 'due'> {
  readonly repoName: string;
  /** A round is about to start, or has yet to give its verdict. */
  readonly running: boolean;
  /** CI or the check command has yet to end, so the verdict may still change by itself. */
  readonly awaitsChecks: boolean;
  readonly findings: FindingView[];
  /** Of the current verdict, or as far as the running round has got. */
  readonly axes: Axis[];
  readonly verdict:
    | (Pick<Verdict, 'id' | 'outcome' | 'headSha' | 'createdAt'> &
        Pick<Judgement, 'rule' | 'reasons'> & { readonly stale: boolean })
    | null;
  readonly round: (Omit<Round, 'parts' | 'scan'> & { readonly steps: RoundStep[]; readonly spent: Spending }) | null;
}

export async function getReview(ctx: Context, { spaceId }: z.output<typeof spaceInput>): Promise<ReviewView> {
  // One snapshot, so that a verdict is never shown beside findings or axes from another moment.
  return ctx.db.transaction(
    async (tx) => {
      const review = await loadReview(tx, spaceId);
      const { statusSent: _sent, requestsChanges: _requests, due, ...shown } = review;
      const round = await latestRound(tx, review);
      const verdict = await latestVerdict(tx, review);
      const source = review.sourceSpaceId ? await findWorktree(tx, review.sourceSpaceId) : null;
      const current = verdict && isCurrent(verdict, review) ? verdict : undefined;
      const live = due || round?.headSha !== review.headSha ? undefined : round;
      const { axes } = current?.judgement ?? judge(await inputsOf(tx, review, live));
      const { repoName, archivedAt } = only(
        await tx
          .select({ repoName: repos.name, archivedAt: spaces.archivedAt })
          .from(repos)
          .innerJoin(spaces, eq(spaces.id, spaceId))
          .where(eq(repos.id, review.repoId)),
      );
      const files = await findWorktree(tx, spaceId);
      const runId = round?.runId;
      const isRunning = runId && (await tx.$count(runs, and(eq(runs.id, runId), eq(runs.status, 'running')))) > 0;
      const { id, key, title, body, status, agentId, conversationId } = steps;
      return {
        ...shown,
        repoName,
        axes,
        running: Boolean(due || isRunning),
        awaitsChecks: round !== undefined && checksArePending(round),
        findings: (await findingsIn(tx, spaceId)).map((finding) => viewOf(ctx, finding, files, archivedAt !== null)),
        verdict: verdict
          ? {
              id: verdict.id,
              outcome: verdict.outcome,
              headSha: verdict.headSha,
              createdAt: verdict.createdAt,
              rule: verdict.judgement.rule,
              reasons: verdict.judgement.reasons,
              stale: !current || (source !== null && source.tree !== round?.tree),
            }
          : null,
        round: round
          ? {
              ...round,
              steps: runId
                ? await tx
                    .select({ id, key, title, body, status, agentId, conversationId })
                    .from(steps)
                    .where(eq(steps.runId, runId))
                    .orderBy(id)
                : [],
              spent: runId
                ? await spending(tx, and(eq(turns.runId, runId), ne(modelRequests.state, 'reserved')))
                : nothingSpent,
            }
          : null,
      };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

function viewOf(
  ctx: Context,
  finding: Finding,
  files: { snapshot: string; tree: string } | null,
  isArchived: boolean,
): FindingView {
  const { fingerprint, foundIn, mergedInto: _, ...shown } = finding;
  const any = isArchived ? 'This space is archived.' : whyNot(ctx, 'recordFindings');
  const closing = any ?? (isSerious(finding) ? whyNot(ctx, 'closeSeriousFinding') : undefined);
  const notYet = fingerprint
    ? 'The scan of a later push decides that.'
    : foundIn === files?.tree && 'It can be fixed on a later head only.';
  return {
    ...shown,
    disputed: isDisputed(finding),
    outdated: finding.anchor !== null && finding.anchoredAt !== files?.snapshot,
    cannot: {
      weigh: any ?? (isAuthor(finding, voiceOfCaller(ctx)) ? 'You found this yourself.' : null),
      markFixed: closing ?? (notYet || null),
      dismiss: closing ?? null,
    },
  };
}
