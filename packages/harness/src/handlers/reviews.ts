import * as core from '@detent/core/worker';
import type { CallContext, Handler, OutputOf } from '../calls/handler.ts';

const pageChars = 40_000;

const reviewerOf = ({ turn }: CallContext): core.Reviewing => ({
  services: turn.worker,
  attempt: turn.attempt,
  agent: turn.context.agent,
});
const brief = ({ id, status, title }: core.FindingRow, note?: string): OutputOf<'confirm_review_node'> => ({
  text: JSON.stringify({ id, status, title, note }),
  details: { title },
});

export const addReviewNode: Handler<'add_review_node'> = {
  async run(input, call) {
    const { finding, isNew } = await core.addFindingAsAgent(reviewerOf(call), input);
    const note = isNew ? undefined : 'This fault was already recorded, under this id, and your text is kept with it.';
    return { text: JSON.stringify({ id: finding.id, status: finding.status, note }), details: { isNew } };
  },
};

export const listReviewNodes: Handler<'list_review_nodes'> = {
  async run({ offset }, { turn }) {
    const rest = (await core.findingsIn(turn.worker.db, turn.attempt.spaceId)).slice(offset);
    let chars = 0;
    const findings = rest.filter((finding, at) => {
      chars += JSON.stringify(core.forModels(finding)).length;
      return at === 0 || chars <= pageChars;
    });
    const nextOffset = findings.length < rest.length ? offset + findings.length : undefined;
    return {
      text: JSON.stringify({ findings: findings.map(core.forModels), nextOffset }),
      details: { findings: findings.map(({ priority, title, status }) => ({ priority, title, status })) },
    };
  },
};

export const confirmReviewNode: Handler<'confirm_review_node'> = {
  run: async (input, call) => brief(await core.weighAsAgent(reviewerOf(call), { ...input, stance: 'confirms' })),
};

export const disputeReviewNode: Handler<'dispute_review_node'> = {
  async run(input, call) {
    const finding = await core.weighAsAgent(reviewerOf(call), { ...input, stance: 'disputes' });
    const asks = finding.opinions.findLast(({ by }) => by.id === call.turn.context.agent.id)?.weight === 'asks';
    const note = asks ? 'Your dispute is shown. It changes the verdict only if an operator upholds it.' : undefined;
    return brief(finding, note);
  },
};

export const markReviewNodeFixed: Handler<'mark_review_node_fixed'> = {
  run: async (input, call) => brief(await core.markFixedAsAgent(reviewerOf(call), input)),
};

export const finalizeReview: Handler<'finalize_review'> = {
  async run({ summary }, call) {
    const { id, judgement } = await core.finalizeAsAgent(reviewerOf(call), summary);
    const reasons = judgement.reasons.slice(0, 20).map(({ text }) => text);
    const details = { outcome: judgement.outcome, reasons };
    return { text: JSON.stringify({ id, status: 'finalized', ...details }), details };
  },
};

/** The call itself is the record: the reviewer's step reads it off the log once the turn has ended. */
export const signOff: Handler<'sign_off'> = {
  run: async ({ summary }, { callId }) => ({
    text: JSON.stringify({ id: callId, status: 'signedOff', note: 'End your turn.' }),
    details: { summary },
  }),
};
