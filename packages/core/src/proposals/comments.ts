import { only, proposalComments, proposals, users } from '@detent/db';
import { describeFeedback, proposalAsMarkdown } from '@detent/plans';
import type { Message } from '@detent/transcript';
import { eq, getTableColumns } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { postMessage } from '../messages/post.ts';
import { announceRuns } from '../platform/announce.ts';
import { found, Refusal } from '../platform/errors.ts';
import { filled, id, type Page, text } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import type { Delivery } from '../turns/deliver.ts';
import { switchMode } from '../turns/switch-mode.ts';
import { markSent, modeFor, unsentComments } from './feedback.ts';
import { loadProposal, proposalInput, type proposalPageInput } from './read.ts';
import { authorOf, lockUndecided } from './revise.ts';

export const addCommentInput = proposalInput.extend({ nodeKey: filled(80), text: filled(4000) });
export const commentInput = z.object({ commentId: id });
export const requestChangesInput = proposalInput.extend({ note: text(20_000).default('') });

export type Comment = typeof proposalComments.$inferSelect & { readonly authorName: string };

const columns = { ...getTableColumns(proposalComments), authorName: users.name };
const author = eq(users.id, proposalComments.userId);

export function listComments(ctx: Context, input: z.output<typeof proposalPageInput>): Promise<Page<Comment>> {
  const query = ctx.db.select(columns).from(proposalComments).innerJoin(users, author);
  return page(query, { by: proposalComments.id, where: eq(proposalComments.proposalId, input.proposalId) }, input);
}

export async function addComment(ctx: Context, input: z.output<typeof addCommentInput>): Promise<{ id: string }> {
  permit(ctx, 'editPlan');
  const seen = await loadProposal(ctx.db, input.proposalId);
  return ctx.db.transaction(async (tx) => {
    const { proposal } = await lockUndecided(tx, ctx, seen);
    if (!proposal.content.tickets.some(({ key }) => key === input.nodeKey)) {
      throw new Refusal('BAD_REQUEST', `The saved ${proposal.kind} has no node "${input.nodeKey}". Save it first.`);
    }
    const values = { ...input, workspaceId: ctx.workspaceId, userId: ctx.actor.user.id };
    return only(await tx.insert(proposalComments).values(values).returning({ id: proposalComments.id }));
  });
}

export function removeComment(ctx: Context, { commentId }: z.output<typeof commentInput>): Promise<void> {
  permit(ctx, 'editPlan');
  return ctx.db.transaction(async (tx) => {
    const removed = found(
      await tx.delete(proposalComments).where(eq(proposalComments.id, commentId)).returning(),
      'comment',
    );
    if (removed.userId !== ctx.actor.user.id) throw new Refusal('FORBIDDEN', 'Only its author can remove a comment.');
    if (removed.sentAt) throw new Refusal('CONFLICT', 'This comment has gone to the agent, so it stays.');
    await announceRuns(tx, ctx.workspaceId);
  });
}

/** Sends all the comments that the agent has yet to see as one message, in the mode in which it can answer them. */
export async function requestChanges(ctx: Context, input: z.output<typeof requestChangesInput>): Promise<Delivery> {
  permit(ctx, 'editPlan');
  permit(ctx, 'talk');
  const seen = await loadProposal(ctx.db, input.proposalId);
  const { id: startedBy, name } = ctx.actor.user;
  return ctx.db.transaction(async (tx) => {
    const { space, proposal } = await lockUndecided(tx, ctx, seen);
    const { kind, content, conversationId, approvedKeys } = proposal;
    const unsent = await unsentComments(tx, proposal.id);
    if (unsent.length === 0 && !input.note)
      throw new Refusal('BAD_REQUEST', 'Say what should change, or comment on a node first.');
    await markSent(tx, unsent);
    await tx.update(proposals).set({ changesRequested: true }).where(eq(proposals.id, proposal.id));

    const frozen =
      approvedKeys.length > 0 ? `\nThese are approved, and must stay as they are: ${approvedKeys.join(', ')}.` : '';
    const message: Message = {
      kind: 'message',
      author: { id: startedBy, name },
      text: [`Please revise the ${kind}.`, input.note, describeFeedback(content, unsent)].filter(Boolean).join('\n\n'),
      context: `It now reads:\n<${kind}>\n${proposalAsMarkdown(content)}\n</${kind}>${frozen}`,
    };
    const recipient = { conversationId, agentId: (await authorOf(tx, proposal)).id, startedBy, attended: true };
    const switched = await switchMode(tx, ctx, space, modeFor[kind]);
    return postMessage(tx, ctx, switched, recipient, message);
  });
}
