import { only, spaces, steps, type Transaction, turns } from '@detent/db';
import { type Axis, isSerious, type Judgement, judge } from '@detent/verdicts';
import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { whyNot } from '../access/permissions.ts';
import type { Step } from '../runs/run.ts';
import type { spaceInput } from '../spaces/space.ts';
import { findWorktree, loadWorktree, type Worktree } from '../spaces/worktree.ts';
import { nothingSpent, type Spending, spending } from '../turns/spending/ledger.ts';
import { checksArePending } from './checks/report.ts';
import { voiceOfCaller } from './findings/by-people.ts';
import { awaitsOperator, type Finding, type FindingRow, findingsIn, isDisputed } from './findings/read.ts';
import { isAuthor } from './findings/weigh.ts';
import { isAbout } from './merge-base.ts';
import { isRunning, latestRound, loadReview, type Review, type Round } from './review.ts';
import { provideReview } from './space-review.ts';
import { inputsOf, isCurrent, latestVerdict, type Verdict } from './verdict.ts';

type DuplicateView = Pick<
  FindingRow,
  'id' | 'title' | 'body' | 'anchor' | 'suggestion' | 'suggestionDropped' | 'authors'
>;

export type FindingView = Omit<Finding, 'fingerprint' | 'foundIn' | 'mergedInto' | 'duplicates'> & {
  readonly disputed: boolean;
  /** A dispute of it waits for an operator's answer. */
  readonly awaitsOperator: boolean;
  readonly duplicates: DuplicateView[];
  /** Its lines are those of an earlier commit, as when its file was deleted. */
  readonly outdated: boolean;
  /** Why the caller cannot do each of these. Null if they can. */
  readonly cannot: Record<'weigh' | 'markFixed' | 'dismiss', string | null>;
};

type RoundStep = Pick<Step, 'id' | 'key' | 'title' | 'body' | 'status' | 'agentId' | 'conversationId'>;

export interface ReviewView extends Omit<Review, 'statusSent' | 'requestsChanges' | 'due'> {
  readonly repoName: string;
  /** The commit of the space's files. It is behind the head until a round checks that out. */
  readonly shownSha: string;
  /** A round is about to start, or has yet to give its verdict. */
  readonly running: boolean;
  /** CI or the check command has yet to end, so the verdict may still change by itself. */
  readonly awaitsChecks: boolean;
  readonly findings: FindingView[];
  /** Of the current verdict, or as far as the running round has got. */
  readonly axes: Axis[];
  readonly verdict:
    | (Pick<Verdict, 'id' | 'outcome' | 'headSha' | 'mergeBase' | 'warnings' | 'createdAt'> &
        Pick<Judgement, 'rule' | 'reasons'> & { readonly stale: boolean })
    | null;
  readonly round: (Omit<Round, 'parts' | 'scan'> & { readonly steps: RoundStep[]; readonly spent: Spending }) | null;
}

export async function getReview(ctx: Context, { spaceId }: z.output<typeof spaceInput>): Promise<ReviewView> {
  await provideReview(ctx.db, spaceId);
  // One snapshot, so that a verdict is never shown beside findings or axes from another moment.
  return ctx.db.transaction((tx) => reviewView(tx, ctx, spaceId), {
    isolationLevel: 'repeatable read',
    accessMode: 'read only',
  });
}

async function reviewView(tx: Transaction, ctx: Context, spaceId: string): Promise<ReviewView> {
  const review = await loadReview(tx, spaceId);
  const { statusSent: _sent, requestsChanges: _requests, due, ...shown } = review;
  const round = await latestRound(tx, review);
  const verdict = await latestVerdict(tx, review);
  const current = verdict && isCurrent(verdict, review) ? verdict : undefined;
  const live = due || review.problem || !round || !isAbout(round, review) ? undefined : round;
  const source = review.sourceSpaceId ? await findWorktree(tx, review.sourceSpaceId) : null;
  const stale = !current || (source !== null && source.tree !== round?.tree);
  const files = await loadWorktree(tx, spaceId);
  const { archivedAt } = only(await tx.select().from(spaces).where(eq(spaces.id, spaceId)));
  return {
    ...shown,
    repoName: files.repo.name,
    shownSha: files.snapshot,
    running: due !== null || (await isRunning(tx, round)),
    awaitsChecks: live !== undefined && checksArePending(live),
    findings: (await findingsIn(tx, spaceId)).map((finding) => findingView(ctx, finding, files, archivedAt !== null)),
    axes: (current?.judgement ?? judge(await inputsOf(tx, review, live))).axes,
    verdict: verdict ? verdictView(verdict, stale) : null,
    round: round ? await roundView(tx, round) : null,
  };
}

function verdictView(verdict: Verdict, stale: boolean): ReviewView['verdict'] {
  const {
    id,
    outcome,
    headSha,
    mergeBase,
    warnings,
    createdAt,
    judgement: { rule, reasons },
  } = verdict;
  return { id, outcome, headSha, mergeBase, createdAt, rule, reasons, warnings, stale };
}

async function roundView(
  tx: Transaction,
  { parts: _parts, scan: _scan, ...round }: Round,
): Promise<ReviewView['round']> {
  const { runId } = round;
  if (!runId) return { ...round, steps: [], spent: nothingSpent };
  const { id, key, title, body, status, agentId, conversationId } = steps;
  const columns = { id, key, title, body, status, agentId, conversationId };
  return {
    ...round,
    steps: await tx.select(columns).from(steps).where(eq(steps.runId, runId)).orderBy(id),
    spent: await spending(tx, eq(turns.runId, runId)),
  };
}

function duplicateView({ id, title, body, anchor, suggestion, suggestionDropped, authors }: FindingRow): DuplicateView {
  return { id, title, body, anchor, suggestion, suggestionDropped, authors };
}

function findingView(
  ctx: Context,
  finding: Finding,
  files: Pick<Worktree, 'snapshot' | 'tree'>,
  isArchived: boolean,
): FindingView {
  const { fingerprint, foundIn, mergedInto: _, ...shown } = finding;
  const any = isArchived ? 'This space is archived.' : whyNot(ctx, 'recordFindings');
  const closing = any ?? (isSerious(finding) ? whyNot(ctx, 'closeSeriousFinding') : undefined);
  const notYet = fingerprint
    ? 'The scan of a later push decides that.'
    : foundIn === files.tree && 'It can be fixed on a later head only.';
  return {
    ...shown,
    disputed: isDisputed(finding),
    awaitsOperator: !isArchived && awaitsOperator(finding),
    duplicates: finding.duplicates.map(duplicateView),
    outdated: finding.anchor !== null && finding.anchoredAt !== files.snapshot,
    cannot: {
      weigh: any ?? (isAuthor(finding, voiceOfCaller(ctx)) ? 'You found this yourself.' : null),
      markFixed: closing ?? (notYet || null),
      dismiss: closing ?? null,
    },
  };
}
