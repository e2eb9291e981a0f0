import { requestPlanExit, submitProposal } from '@detent/core/worker';
import { describeChanges, type Proposal, type ProposalKind, planAsProposal } from '@detent/plans';
import { lastReply } from '@detent/transcript';
import type { CallContext, Handler, OutputOf } from '../calls/handler.ts';

export const askUser: Handler<'ask_user'> = {
  async run({ question, options = [] }, { turn, callId, asked }) {
    if (!asked && turn.attempt.attended) return { callId, ask: { kind: 'question', question, options } };
    if (asked?.status === 'answered')
      return { text: asked.answer ?? 'See the next message.', details: { answered: true } };
    return {
      text: 'nobody answered. Go on with your best judgement, and say what you assumed.',
      details: { answered: false },
    };
  },
};

export const submitPlan: Handler<'submit_plan'> = {
  run: (plan, context) => propose('plan', (earlier) => planAsProposal(plan, earlier), context),
};

export const proposeOrchestration: Handler<'propose_orchestration'> = {
  run: (proposal, context) => propose('orchestration', () => proposal, context),
};

const afterExit = {
  pending: 'A person has to decide, and the space stays read-only. End your turn: you will be told.',
  exited: 'This turn stays read-only. End it now: the work goes on in a new turn in Agent mode.',
  rejected: 'The space stays in Plan mode.',
};

export const exitPlanMode: Handler<'exit_plan_mode'> = {
  async run({ summary }, { turn, callId }) {
    const exit = await requestPlanExit(turn.worker, turn.attempt, { callId, summary });
    return {
      text: JSON.stringify({ ...exit, next: afterExit[exit.status] }),
      details: exit.status === 'rejected' ? { status: exit.status, note: exit.note } : { status: exit.status },
    };
  },
};

async function propose(
  kind: ProposalKind,
  compose: (earlier: Proposal | undefined) => Proposal,
  { turn: { worker, attempt, journal } }: CallContext,
): Promise<OutputOf<'submit_plan'>> {
  const submitted = { kind, compose, sawSeq: lastReply(journal.own)?.sawSeq ?? 0, now: worker.timing.now() };
  const submission = await submitProposal(worker, attempt, submitted);
  const details = { status: submission.status, id: submission.id, revision: submission.revision };
  const answer = (next: string, more?: object): string => JSON.stringify({ ...submission, ...more, next });
  switch (submission.status) {
    case 'cooldown': {
      const next = `Refused: the earlier proposal stands. Coalesce your changes into one proposal, in ${submission.secondsLeft} seconds or later.`;
      return { status: 'error', text: answer(next), details: { ...details, secondsLeft: submission.secondsLeft } };
    }
    case 'stale': {
      const next = `Refused: people edited the ${kind} while you worked, and yours would undo these edits. Merge them into yours, and submit it again.`;
      return { status: 'error', text: answer(next, { edits: describeChanges(submission.edits) }), details };
    }
    case 'decided': {
      const next = `Refused: people decided on the ${kind} while you worked, so there is nothing to revise. End your turn, unless they have since asked for a new one.`;
      return { status: 'error', text: answer(next), details };
    }
    case 'proposed': {
      const next = 'People can read it now. End your turn with a line or two, without repeating it.';
      return { text: answer(next), details };
    }
  }
}
