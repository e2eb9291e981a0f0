import { isDeepStrictEqual } from 'node:util';
import { steps, verdicts } from '@detent/db';
import { type Judgement, judge, type VerdictInputs } from '@detent/verdicts';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { found } from '../platform/errors.ts';
import { id } from '../platform/input/fields.ts';
import { loadRound, type Round } from '../reviews/review.ts';
import type { Verdict } from '../reviews/verdict.ts';
import { type VerdictSummary, verdictSummaries } from './list.ts';

export const verdictInput = z.object({ verdictId: id });

type Input = z.output<typeof verdictInput>;

export interface VerdictView extends VerdictSummary, Pick<Round, 'exempt' | 'ci' | 'checkRun' | 'summary'> {
  readonly inputs: VerdictInputs;
  readonly judgement: Judgement;
  /** The round's conversations. `axis` is null for the peer's. */
  readonly transcripts: { title: string; axis: string | null; conversationId: string | null }[];
  /** The review's verdicts, newest first. */
  readonly history: Pick<Verdict, 'id' | 'outcome' | 'headSha' | 'createdAt'>[];
}

const shownHistory = 100;

export async function inspectVerdict(ctx: Context, input: Input): Promise<VerdictView> {
  const { db } = ctx;
  const { inputs, judgement, roundId, reviewId } = await loadVerdict(ctx, input);
  const { runId, parts, exempt, ci, checkRun, summary } = await loadRound(db, roundId);
  const [shown, talks, history] = await Promise.all([
    verdictSummaries(ctx).where(eq(verdicts.id, input.verdictId)),
    runId
      ? db
          .select({ key: steps.key, title: steps.title, conversationId: steps.conversationId })
          .from(steps)
          .where(and(eq(steps.runId, runId), isNotNull(steps.conversationId)))
          .orderBy(steps.id)
      : [],
    db
      .select({ id: verdicts.id, outcome: verdicts.outcome, headSha: verdicts.headSha, createdAt: verdicts.createdAt })
      .from(verdicts)
      .where(eq(verdicts.reviewId, reviewId))
      .orderBy(desc(verdicts.id))
      .limit(shownHistory),
  ]);
  const transcripts = talks.map(({ key, ...talk }) => ({
    ...talk,
    axis: parts.find((part) => part.key === key)?.axis ?? null,
  }));
  return { ...found(shown, 'verdict'), inputs, judgement, exempt, ci, checkRun, summary, transcripts, history };
}

/** Judges the stored inputs again. It matches if the outcome is the same, and so is what each finding and axis forced. */
export async function replayVerdict(ctx: Context, input: Input): Promise<{ matches: boolean; judgement: Judgement }> {
  const stored = await loadVerdict(ctx, input);
  const judgement = judge(stored.inputs);
  const effects = ({ findings, axes }: Judgement): string[] => [...findings, ...axes].map(({ forces }) => forces);
  return {
    judgement,
    matches: judgement.outcome === stored.outcome && isDeepStrictEqual(effects(judgement), effects(stored.judgement)),
  };
}

async function loadVerdict(ctx: Context, { verdictId }: Input): Promise<Verdict> {
  permit(ctx, 'inspectVerdicts');
  return found(await ctx.db.select().from(verdicts).where(eq(verdicts.id, verdictId)), 'verdict');
}
