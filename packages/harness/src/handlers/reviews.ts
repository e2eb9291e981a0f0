import * as core from '@detent/core/worker';
import type { InputOf } from '@detent/tools';
import { type CallContext, type Handler, json, type Output } from '../calls/handler.ts';

const pageChars = 40_000;

const reviewerOf = ({ turn }: CallContext): core.Reviewing => ({
  services: turn.worker,
  attempt: turn.attempt,
  agent: turn.context.agent,
});
const brief = ({ id, status, title }: core.FindingRow): Output => json({ id, status, title });

export const addReviewNode: Handler<InputOf<'add_review_node'>> = {
  async run(input, call) {
    const { finding, isNew } = await core.addFindingAsAgent(reviewerOf(call), input);
    const note = isNew ? undefined : 'This fault was already recorded, under this id, and your text is kept with it.';
    return json({ id: finding.id, status: finding.status, note });
  },
};

export const listReviewNodes: Handler<InputOf<'list_review_nodes'>> = {
  async run({ offset }, { turn }) {
    const rest = (await core.findingsIn(turn.worker.db, turn.attempt.spaceId)).slice(offset).map(core.forModels);
    let chars = 0;
    const findings = rest.filter((finding, at) => {
      chars += JSON.stringify(finding).length;
      return at === 0 || chars <= pageChars;
    });
    return json({ findings, nextOffset: findings.length < rest.length ? offset + findings.length : undefined });
  },
};

export const confirmReviewNode: Handler<InputOf<'confirm_review_node'>> = {
  run: async (input, call) => brief(await core.weighAsAgent(reviewerOf(call), { ...input, stance: 'confirms' })),
};

export const disputeReviewNode: Handler<InputOf<'dispute_review_node'>> = {
  async run(input, call) {
    const { id, status, title, opinions } = await core.weighAsAgent(reviewerOf(call), {
      ...input,
      stance: 'disputes',
    });
    const asks = opinions.findLast(({ by }) => by.id === call.turn.context.agent.id)?.weight === 'asks';
    const note = asks ? 'Your dispute is shown. It changes the verdict only if an operator upholds it.' : undefined;
    return json({ id, status, title, note });
  },
};

export const markReviewNodeFixed: Handler<InputOf<'mark_review_node_fixed'>> = {
  run: async (input, call) => brief(await core.markFixedAsAgent(reviewerOf(call), input)),
};

export const finalizeReview: Handler<InputOf<'finalize_review'>> = {
  async run({ summary }, call) {
    const { id, judgement } = await core.finalizeAsAgent(reviewerOf(call), summary);
    const reasons = judgement.reasons.slice(0, 20).map(({ text }) => text);
    return json({ id, status: 'finalized', outcome: judgement.outcome, reasons });
  },
};

/** The call itself is the record: the reviewer's step reads it off the log once the turn has ended. */
export const signOff: Handler<InputOf<'sign_off'>> = {
  run: async (_input, { callId }) => json({ id: callId, status: 'signedOff', note: 'End your turn.' }),
};
