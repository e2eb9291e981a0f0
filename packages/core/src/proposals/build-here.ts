import { proposals } from '@detent/db';
import { defaultMode } from '@detent/modes';
import { feedbackForBuilder, proposalAsMarkdown } from '@detent/plans';
import type { Message } from '@detent/transcript';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import { postMessage } from '../messages/post.ts';
import { Refusal } from '../platform/errors.ts';
import { id } from '../platform/input/fields.ts';
import type { Delivery } from '../turns/deliver.ts';
import { switchMode } from '../turns/switch-mode.ts';
import { pickAgent } from '../workspaces/agents.ts';
import { markSent, openFeedback } from './feedback.ts';
import { loadProposal, planIdInput } from './read.ts';
import { lockUndecided, tell } from './revise.ts';

export const buildHereInput = planIdInput.extend({ revision: z.int32(), agentId: id.optional() });

/** No approval: it does what the member could do by hand, which is to switch to Agent and paste the plan. */
export async function buildHere(ctx: Context, input: z.output<typeof buildHereInput>): Promise<Delivery> {
  permit(ctx, 'talk');
  permit(ctx, 'editSpace');
  const seen = await loadProposal(ctx.db, input.planId, 'plan');
  const agent = await pickAgent(ctx.db, ctx.workspaceId, input);
  const { id: startedBy, name } = ctx.actor.user;

  return ctx.db.transaction(async (tx) => {
    const { space, proposal } = await lockUndecided(tx, ctx, seen, input.revision);
    const { conversationId, content, revision } = proposal;
    if (proposal.runId) throw new Refusal('CONFLICT', 'Part of this plan is approved, so its run builds it.');
    await tx.update(proposals).set({ status: 'builtHere' }).where(eq(proposals.id, proposal.id));
    await audit(tx, ctx, 'plan.buildHere', proposal.id, { revision });
    const switched = await switchMode(tx, ctx, space, defaultMode);
    const { items: feedback } = await openFeedback(tx, proposal);
    await markSent(tx, feedback);
    await tell(tx, proposal, { text: `${name} chose to build the plan here` });
    const message: Message = {
      kind: 'message',
      author: { id: startedBy, name },
      text: 'Build this plan here.',
      context: `<plan>\n${proposalAsMarkdown(content)}\n</plan>\n\n${feedbackForBuilder(content, feedback)}`.trim(),
    };
    const address = { conversationId, agentId: agent.id, startedBy, attended: true };
    return postMessage(tx, ctx, switched, address, message);
  });
}
