import { isDeepStrictEqual } from 'node:util';
import { conversations, enqueueOnce, only, type Queryable, repos, type Transaction, verdicts } from '@detent/db';
import {
  type AxisName,
  axisNames,
  isGated,
  judge,
  outcomeLabels,
  type Report,
  type VerdictInputs,
  worst,
} from '@detent/verdicts';
import { eq } from 'drizzle-orm';
import { append } from '../conversations/log.ts';
import { announceWaiting } from '../platform/announce.ts';
import { reviewSettingsOf } from '../repos/repos.ts';
import { checksReport, hasChecks } from './checks/report.ts';
import { forVerdict, rowsIn } from './findings/read.ts';
import { awaitsPublishing } from './list.ts';
import { isAbout } from './merge-base.ts';
import { peerWarnings } from './peer-check.ts';
import {
  announceReview,
  changeReview,
  changeRound,
  latestRound,
  loadReview,
  type Review,
  type Round,
} from './review.ts';

export type Verdict = typeof verdicts.$inferSelect;

export async function latestVerdict(db: Queryable, { verdictId }: Review): Promise<Verdict | undefined> {
  return verdictId ? only(await db.select().from(verdicts).where(eq(verdicts.id, verdictId))) : undefined;
}

/** Whether a verdict is about the change as it is now, with no newer round under way or left unstarted. */
export function isCurrent(verdict: Pick<Verdict, 'roundId' | 'headSha' | 'mergeBase'>, review: Review): boolean {
  return !review.due && !review.problem && verdict.roundId === review.roundId && isAbout(verdict, review);
}

/** What a verdict would rest on now. */
export async function inputsOf(db: Queryable, review: Review, round: Round | undefined): Promise<VerdictInputs> {
  const repo = only(await db.select().from(repos).where(eq(repos.id, review.repoId)));
  const settings = reviewSettingsOf(repo);
  const checked = round ? hasChecks(round) : repo.checkCommand !== null;
  return {
    findings: (await rowsIn(db, review.spaceId)).map(forVerdict),
    evidence: axisNames.map((name) => ({
      name,
      gated: isGated(name, settings, checked),
      report: round ? reportOf(round, name) : null,
    })),
  };
}

/** Gives a round its first verdict, under the review's lock. */
export async function finalize(tx: Transaction, review: Review, round: Round, summary?: string): Promise<Verdict> {
  const changes = { finalizedAt: round.finalizedAt ?? new Date(), summary: summary || round.summary };
  return appendVerdict(tx, review, await changeRound(tx, round.id, changes));
}

/** Call it, under the review's lock, after any change to findings or checks. No verdict exists before `finalize`. */
export async function recomputeVerdict(tx: Transaction, spaceId: string): Promise<void> {
  const review = await loadReview(tx, spaceId);
  const round = await latestRound(tx, review);
  if (round?.finalizedAt) await appendVerdict(tx, review, round);
  await announceReview(tx, review);
}

async function appendVerdict(tx: Transaction, review: Review, round: Round): Promise<Verdict> {
  const { id: reviewId, workspaceId } = review;
  const inputs = await inputsOf(tx, review, round);
  const last = await latestVerdict(tx, review);
  const earlier = last?.roundId === round.id ? last : undefined;
  if (earlier && isDeepStrictEqual(earlier.inputs, inputs)) return earlier;

  const judgement = judge(inputs);
  const { outcome } = judgement;
  const { id: roundId, headSha, mergeBase } = round;
  const warnings = await peerWarnings(tx, round, inputs);
  const values = { workspaceId, reviewId, roundId, headSha, mergeBase, outcome, inputs, judgement, warnings };
  const verdict = only(await tx.insert(verdicts).values(values).returning());
  await changeReview(tx, review, { verdictId: verdict.id });
  if (await awaitsPublishing(tx, reviewId)) {
    const onceKey = `${round.id} ${outcome}`;
    await announceWaiting(tx, { workspaceId, subject: 'verdict', subjectId: verdict.id, onceKey });
  }
  await enqueueOnce(tx, 'report_review', reviewId);
  if (earlier?.outcome !== outcome) await tellSpace(tx, review, verdict);
  return verdict;
}

async function tellSpace(tx: Transaction, { workspaceId, spaceId }: Review, verdict: Verdict): Promise<void> {
  const ofSpace = eq(conversations.spaceId, spaceId);
  const first = only(await tx.select().from(conversations).where(ofSpace).orderBy(conversations.id).limit(1));
  const text = `The verdict for ${verdict.headSha.slice(0, 7)} is ${outcomeLabels[verdict.outcome]}`;
  const reasons = verdict.judgement.reasons.slice(0, 20).map((reason) => reason.text);
  await append(tx, { workspaceId, conversationId: first.id, turnId: null }, [
    { kind: 'notice', topic: 'review', text, detail: [...reasons, ...verdict.warnings].join('\n') || undefined },
  ]);
}

function reportOf(round: Round, axis: AxisName): Report | null {
  if (axis === 'secrets') return round.scan && { state: round.scan.state, detail: round.scan.detail };
  if (axis === 'checks') return checksReport(round);
  const parts = round.parts.filter((part) => part.axis === axis);
  const [first, ...others] = parts.flatMap(({ report }) => report ?? []);
  if (!first) return null;
  const reports = [first, ...others];
  const read = reports.filter(({ state }) => state === 'pass').length;
  const bad = worst(first, ...others);
  if (parts.length === 1 || read === parts.length || read === 0) return bad;
  const why = bad.state === 'pass' ? '' : ` ${bad.detail}`;
  return { state: 'partial', detail: `${read} of ${parts.length} parts of the diff were reviewed.${why}` };
}
