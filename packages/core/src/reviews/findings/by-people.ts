import { type Opinion, reviewNodes, reviews, type Transaction } from '@detent/db';
import { findingInput, isSerious, isStanding, reasonInput } from '@detent/verdicts';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../../access/actor.ts';
import { audit } from '../../access/audit.ts';
import type { AuditAction } from '../../access/audited/index.ts';
import { whyNot } from '../../access/permissions.ts';
import { found, Refusal } from '../../platform/errors.ts';
import { id } from '../../platform/input/fields.ts';
import { requireOpen } from '../../spaces/space.ts';
import { lockReview, type Review } from '../review.ts';
import { knownSecrets } from '../secrets/known.ts';
import { withoutSecrets } from '../secrets/mask.ts';
import { recomputeVerdict } from '../verdict.ts';
import { awaitsOperator, type Finding, type FindingRow } from './read.ts';
import { changeFinding, draftFinding, recordFinding, type Voice } from './record.ts';
import { answerDisputes, markFixed, pickFinding, reopen, requireStanding, weigh } from './weigh.ts';

export const addFindingInput = findingInput.extend({ spaceId: id });
export const findingIdInput = z.object({ findingId: id });
export const weighFindingInput = findingIdInput.extend({ reason: reasonInput });
export const answerDisputeInput = findingIdInput.extend({
  decision: z.enum(['uphold', 'reject']),
  reason: reasonInput.optional(),
});

type Input = z.output<typeof weighFindingInput>;
type Changed = Pick<Finding, 'id' | 'status'>;

export function voiceOfCaller(ctx: Context): Voice {
  const { user } = ctx.actor;
  return { peer: { id: user.id, name: user.name }, hasAuthority: !whyNot(ctx, 'closeSeriousFinding') };
}

export async function addFinding(
  ctx: Context,
  { spaceId, ...input }: z.output<typeof addFindingInput>,
): Promise<Changed & { isNew: boolean }> {
  permit(ctx, 'recordFindings');
  const draft = await draftFinding(ctx, spaceId, input);
  return ctx.db.transaction(async (tx) => {
    const { space, review } = await lockReview(tx, spaceId);
    requireOpen(space);
    const { finding, isNew } = await recordFinding(tx, review, voiceOfCaller(ctx), draft);
    await audit(tx, ctx, 'finding.add', finding.id);
    await recomputeVerdict(tx, spaceId);
    return { id: finding.id, status: finding.status, isNew };
  });
}

export function confirmFinding(ctx: Context, input: Input): Promise<Changed> {
  return act(ctx, 'finding.confirm', input, (tx, finding, reason) => giveOpinion(tx, ctx, finding, 'confirms', reason));
}

export function disputeFinding(ctx: Context, input: Input): Promise<Changed> {
  return act(ctx, 'finding.dispute', input, (tx, finding, reason) => giveOpinion(tx, ctx, finding, 'disputes', reason));
}

/** An operator's own opinion also answers the disputes that wait for one. */
async function giveOpinion(
  tx: Transaction,
  ctx: Context,
  finding: Finding,
  stance: Opinion['stance'],
  reason: string,
): Promise<FindingRow> {
  const voice = voiceOfCaller(ctx);
  const weighed = await weigh(tx, finding, voice, { stance, reason });
  return voice.hasAuthority ? answerDisputes(tx, weighed, stance === 'disputes', { by: voice.peer }) : weighed;
}

export function answerDispute(ctx: Context, input: z.output<typeof answerDisputeInput>): Promise<Changed> {
  permit(ctx, 'answerDispute');
  const isUpheld = input.decision === 'uphold';
  const action = isUpheld ? 'finding.upholdDispute' : 'finding.rejectDispute';
  return act(ctx, action, { ...input, reason: input.reason ?? '' }, (tx, finding, reason) => {
    if (!awaitsOperator(finding)) {
      throw new Refusal('CONFLICT', 'No dispute of that finding waits for an answer. Someone may have answered it.');
    }
    return answerDisputes(tx, finding, isUpheld, { by: voiceOfCaller(ctx).peer, reason: reason || undefined });
  });
}

export function markFindingFixed(ctx: Context, input: Input): Promise<Changed> {
  return act(ctx, 'finding.markFixed', input, (tx, finding, reason, review) => {
    if (isSerious(finding)) permit(ctx, 'closeSeriousFinding');
    return markFixed(tx, review, finding, voiceOfCaller(ctx), reason);
  });
}

export function dismissFinding(ctx: Context, input: Input): Promise<Changed> {
  return act(ctx, 'finding.dismiss', input, (tx, finding, reason) => {
    if (isSerious(finding)) permit(ctx, 'closeSeriousFinding');
    requireStanding(finding);
    return changeFinding(tx, finding.id, { status: 'dismissed', closing: { by: voiceOfCaller(ctx).peer, reason } });
  });
}

export function reopenFinding(ctx: Context, input: z.output<typeof findingIdInput>): Promise<Changed> {
  return act(ctx, 'finding.reopen', { ...input, reason: '' }, (tx, finding) => {
    if (isSerious(finding)) permit(ctx, 'closeSeriousFinding');
    if (isStanding(finding)) throw new Refusal('CONFLICT', 'That finding is already open.');
    return reopen(tx, finding);
  });
}

async function act(
  ctx: Context,
  action: Extract<AuditAction, `finding.${string}`>,
  { findingId, reason: given }: Input,
  change: (tx: Transaction, finding: Finding, reason: string, review: Review) => Promise<FindingRow>,
): Promise<Changed> {
  permit(ctx, 'recordFindings');
  const { spaceId } = found(
    await ctx.db
      .select({ spaceId: reviews.spaceId })
      .from(reviewNodes)
      .innerJoin(reviews, eq(reviews.id, reviewNodes.reviewId))
      .where(eq(reviewNodes.id, findingId)),
    'finding',
  );
  const reason = await withoutSecrets(given, await knownSecrets(ctx, spaceId));
  return ctx.db.transaction(async (tx) => {
    const { space, review } = await lockReview(tx, spaceId);
    requireOpen(space);
    const { status } = await change(tx, await pickFinding(tx, review, findingId), reason, review);
    await audit(tx, ctx, action, findingId, { reason });
    await recomputeVerdict(tx, spaceId);
    return { id: findingId, status };
  });
}
