import type { Opinion, Transaction } from '@detent/db';
import { type FindingInput, reviewerAxes } from '@detent/verdicts';
import { Refusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { type Attempt, asAttempt } from '../../turns/attempt.ts';
import type { Agent } from '../../workspaces/agents.ts';
import { reviewForAgent } from '../own.ts';
import { latestRound, type Review } from '../review.ts';
import { knownSecrets } from '../secrets/known.ts';
import { withoutSecrets } from '../secrets/mask.ts';
import { finalize, reconsider, type Verdict } from '../verdict.ts';
import type { FindingRow } from './read.ts';
import { draftFinding, recordFinding, type Voice } from './record.ts';
import { markFixed, mergeDuplicate, pickFinding, weigh } from './weigh.ts';

/** An agent's turn in a Review-mode space. */
export interface Reviewing {
  readonly services: Services;
  readonly attempt: Attempt;
  readonly agent: Agent;
}

export async function addFindingAsAgent(by: Reviewing, input: FindingInput): ReturnType<typeof recordFinding> {
  const draft = await draftFinding(by.services, by.attempt.spaceId, input);
  return inReview(by, (tx, review) => recordFinding(tx, review, voiceOf(by), draft));
}

export async function weighAsAgent(
  by: Reviewing,
  { id, stance, reason, duplicateOf }: Omit<Opinion, 'by'> & { id: string; duplicateOf?: string },
): Promise<FindingRow> {
  const opinion = { stance, reason: await clean(by, reason) };
  return inReview(by, async (tx, review) => {
    const finding = await pickFinding(tx, review, id);
    return duplicateOf
      ? mergeDuplicate(tx, finding, await pickFinding(tx, review, duplicateOf))
      : weigh(tx, finding, voiceOf(by), opinion);
  });
}

export async function markFixedAsAgent(by: Reviewing, input: { id: string; reason: string }): Promise<FindingRow> {
  const reason = await clean(by, input.reason);
  return inReview(by, async (tx, review) =>
    markFixed(tx, review, await pickFinding(tx, review, input.id), voiceOf(by), reason),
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
  { services, attempt }: Reviewing,
  change: (tx: Transaction, review: Review) => Promise<Result>,
): Promise<Result> {
  return asAttempt(services, attempt, async (tx, space) => {
    const result = await change(tx, await reviewForAgent(tx, space));
    await reconsider(tx, space.id);
    return result;
  });
}

function voiceOf({ agent: { id, name, role, runId } }: Reviewing): Voice {
  return { peer: { id, name }, axis: reviewerAxes.find((axis) => axis === role && !runId) };
}

async function clean({ services, attempt }: Reviewing, text: string): Promise<string> {
  return withoutSecrets(text, await knownSecrets(services, attempt.spaceId));
}
