import { proposals } from '@detent/db';
import { defaultMode } from '@detent/modes';
import { proposalAsMarkdown } from '@detent/plans';
import type { Message } from '@detent/transcript';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import { Refusal } from '../platform/errors.ts';
import { id } from '../platform/inputs.ts';
import { lockOpenSpace } from '../spaces/space.ts';
import { type Delivery, deliver, liveTurnsOf } from '../turns/deliver.ts';
import { switchMode } from '../turns/switch-mode.ts';
import { pickAgent } from '../workspaces/agents.ts';
import { loadProposal } from './read.ts';

export const planIdInput = z.object({ planId: id });
export const orchestrationIdInput = z.object({ orchestrationId: id });
export const buildHereInput = planIdInput.extend({ revision: z.int32(), agentId: id.optional() });

/** No approval: it does what the member could do by hand, which is to switch to Agent and paste the plan. */
export async function buildHere(ctx: Context, input: z.output<typeof buildHereInput>): Promise<Delivery> {
  permit(ctx, 'talk');
  permit(ctx, 'editSpace');
  const { id: planId, spaceId, conversationId, content, revision } = await loadProposal(ctx.db, 'plan', input.planId);
  const agent = await pickAgent(ctx.db, ctx.workspaceId, input);
  const { id: startedBy, name } = ctx.actor.user;

  return ctx.db.transaction(async (tx) => {
    const locked = await lockOpenSpace(tx, spaceId);
    const asSeen = and(
      eq(proposals.id, planId),
      eq(proposals.status, 'proposed'),
      eq(proposals.revision, input.revision),
    );
    const [claimed] = await tx.update(proposals).set({ status: 'builtHere' }).where(asSeen).returning();
    if (claimed?.revision !== revision) {
      throw new Refusal('CONFLICT', 'This plan has changed, or is already being built. Read it again.');
    }
    await audit(tx, ctx, 'plan.buildHere', planId, { revision });
    const space = await switchMode(tx, ctx, locked, defaultMode);
    const message: Message = {
      kind: 'message',
      author: { id: startedBy, name },
      text: 'Build this plan here.',
      context: `<plan>\n${proposalAsMarkdown(content)}\n</plan>`,
    };
    const address = { conversationId, agentId: agent.id, startedBy, attended: true };
    return deliver(tx, space, address, message, await liveTurnsOf(tx, conversationId));
  });
}
