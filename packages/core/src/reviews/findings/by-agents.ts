import type { Opinion, Transaction } from '@detent/db';
import type { Entry } from '@detent/transcript';
import { type FindingInput, reviewerAxes } from '@detent/verdicts';
import { loadConversation } from '../../conversations/conversations.ts';
import { loadLog } from '../../conversations/log.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { type Attempt, asAttempt } from '../../turns/attempts/attempt.ts';
import type { Agent } from '../../workspaces/agents.ts';
import { latestRound, type Review } from '../review.ts';
import { knownSecrets } from '../secrets/known.ts';
import { withoutSecrets } from '../secrets/mask.ts';
import { reviewForAgent } from '../space-review.ts';
import { finalize, recomputeVerdict, type Verdict } from '../verdict.ts';
import type { FindingRow } from './read.ts';
import { draftFinding, type Recorded, recordFinding, recordOrMerge, type Voice } from './record.ts';
import { markFixed, mergeDuplicate, pickFinding, weigh } from './weigh.ts';

/** An agent's turn in a Review-mode space. */
export interface Reviewing {
  readonly services: Services;
  readonly attempt: Attempt;
  readonly agent: Agent;
}

export async function addFindingAsAgent(by: Reviewing, input: FindingInput): Promise<Recorded> {
  const draft = await draftFinding(by.services, by.attempt.spaceId, input);
  // Merged, a finding gains an author, who can then no longer confirm it.
  return inReview(by, (tx, review, voice) =>
    (voice.hasAuthority ? recordOrMerge : recordFinding)(tx, review, voice, draft),
  );
}

export async function weighAsAgent(
  by: Reviewing,
  { id, stance, reason, duplicateOf }: Pick<Opinion, 'stance' | 'reason'> & { id: string; duplicateOf?: string },
): Promise<FindingRow> {
  const opinion = { stance, reason: await clean(by, reason) };
  return inReview(by, async (tx, review, voice) => {
    const finding = await pickFinding(tx, review, id);
    return duplicateOf
      ? mergeDuplicate(tx, voice, finding, await pickFinding(tx, review, duplicateOf))
      : weigh(tx, finding, voice, opinion);
  });
}

export async function markFixedAsAgent(by: Reviewing, input: { id: string; reason: string }): Promise<FindingRow> {
  const reason = await clean(by, input.reason);
  return inReview(by, async (tx, review, voice) =>
    markFixed(tx, review, await pickFinding(tx, review, input.id), voice, reason),
  );
}

export async function finalizeAsAgent(by: Reviewing, summary?: string): Promise<Verdict> {
  const cleaned = summary && (await clean(by, summary));
  return inReview(by, async (tx, review) => {
    const round = await latestRound(tx, review);
    if (!round || review.due || (round.runId && !round.finalizedAt)) {
      throw new Refusal('CONFLICT', 'The review pipeline is running, and its last step finalizes. Just end your turn.');
    }
    return finalize(tx, review, round, cleaned);
  });
}

function inReview<Result>(
  by: Reviewing,
  change: (tx: Transaction, review: Review, voice: Voice) => Promise<Result>,
): Promise<Result> {
  return asAttempt(by.services, by.attempt, async (tx, space) => {
    const result = await change(tx, await reviewForAgent(tx, space), await voiceOf(tx, by));
    await recomputeVerdict(tx, space.id);
    return result;
  });
}

async function voiceOf(tx: Transaction, { attempt, agent: { id, name, role, runId } }: Reviewing): Promise<Voice> {
  return {
    peer: { id, name },
    axis: reviewerAxes.find((axis) => axis === role && !runId),
    hasAuthority: await hasAuthority(tx, attempt),
  };
}

/** An agent does as it is told, so it has no more authority than those who told it. Only operators can steer a run's turn. */
async function hasAuthority(tx: Transaction, { id, runId, conversationId }: Attempt): Promise<boolean> {
  if (runId) return true;
  return onlyOperatorsWrote(await loadLog(tx, await loadConversation(tx, conversationId), id));
}

export function onlyOperatorsWrote(log: readonly Entry[]): boolean {
  return log.every(({ body }) => body.kind !== 'message' || body.byOperator);
}

async function clean({ services, attempt }: Reviewing, text: string): Promise<string> {
  return withoutSecrets(text, await knownSecrets(services, attempt.spaceId));
}
