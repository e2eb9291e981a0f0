import { describeChanges, diffProposals, orchestrationInput, type Proposal } from '@detent/plans';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { loadProposal, loadRevision, revisionInput } from './read.ts';
import { appendRevision, lockUndecided, requireValid, tell } from './revise.ts';

/** `revision` is the one that the edit started from. */
export const saveProposalInput = revisionInput.extend({ content: orchestrationInput });
export const rewindInput = revisionInput.extend({ to: z.int32() });

export function saveProposal(ctx: Context, input: z.output<typeof saveProposalInput>): Promise<{ revision: number }> {
  return revise(ctx, input, input.content);
}

/** Appends a copy of an earlier revision, so that nothing is lost. */
export async function rewindProposal(ctx: Context, input: z.output<typeof rewindInput>): Promise<{ revision: number }> {
  return revise(ctx, input, await loadRevision(ctx.db, { ...input, revision: input.to }), input.to);
}

async function revise(
  ctx: Context,
  input: z.output<typeof revisionInput>,
  content: Proposal,
  rewindOf?: number,
): Promise<{ revision: number }> {
  permit(ctx, 'editPlan');
  const seen = await loadProposal(ctx.db, input.proposalId);
  const { id: userId, name } = ctx.actor.user;
  return ctx.db.transaction(async (tx) => {
    const { proposal } = await lockUndecided(tx, ctx, seen, input.revision);
    await requireValid(tx, ctx.workspaceId, content, proposal);
    const revision = await appendRevision(tx, proposal, { content, userId, rewindOf });
    const did = rewindOf ? `rewound the ${proposal.kind} to revision ${rewindOf}` : `edited the ${proposal.kind}`;
    const changes = describeChanges(diffProposals(proposal.content, content));
    // Else the agent's next submission would undo what people have done.
    await tell(tx, proposal, {
      text: `${name} ${did}`,
      prompt: `${name} ${did}. Keep this if you revise it:\n${changes}`,
    });
    return { revision };
  });
}
