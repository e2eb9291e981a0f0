import { only, type Transaction, tickets } from '@detent/db';
import { ticketStatuses } from '@detent/plans';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { announceRuns } from '../platform/announce.ts';
import { Refusal } from '../platform/errors.ts';
import { excerpt, filled, id, text, workspaceInput } from '../platform/input/fields.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { addSpace, createSpaceInput, startingPoint } from '../spaces/create.ts';
import { getTicket, type Ticket, ticketInput } from './read.ts';

const fields = { title: filled(200), description: text(20_000) };

export const createTicketInput = workspaceInput.extend({
  ...fields,
  description: fields.description.default(''),
  parentId: id.optional(),
});
export const updateTicketInput = ticketInput.extend(
  z.object({ ...fields, status: z.enum(ticketStatuses), version }).partial().shape,
);
export const startTicketSpaceInput = ticketInput.extend(
  createSpaceInput.pick({ repoId: true, base: true, mode: true }).shape,
);

type Changes = Partial<Pick<Ticket, 'title' | 'description' | 'status' | 'result' | 'agentId'>>;

export function createTicket(ctx: Context, input: z.output<typeof createTicketInput>): Promise<Ticket> {
  permit(ctx, 'editTickets');
  return ctx.db.transaction((tx) => fileTicket(tx, input));
}

export function updateTicket(
  ctx: Context,
  { ticketId, version: seen, ...changes }: z.output<typeof updateTicketInput>,
): Promise<Ticket> {
  permit(ctx, 'editTickets');
  return ctx.db.transaction(async (tx) =>
    changeTicket(tx, await getTicket({ ...ctx, db: tx }, ticketId), changes, seen),
  );
}

/** A space whose agents have the ticket in their prompt, and can complete it. */
export async function startTicketSpace(
  ctx: Context,
  { ticketId, repoId, base, mode }: z.output<typeof startTicketSpaceInput>,
): Promise<{ spaceId: string; conversationId: string }> {
  permit(ctx, 'editSpace');
  const ticket = await getTicket(ctx, ticketId);
  const start = repoId ? await startingPoint(ctx, repoId, { base }) : null;
  return ctx.db.transaction(async (tx) => {
    await changeTicket(tx, ticket, { status: 'inProgress' });
    return addSpace(tx, ctx, { name: excerpt(ticket.title, 120), mode, ticketId }, start);
  });
}

/** A sub-ticket joins its parent's project. */
export async function fileTicket(
  tx: Transaction,
  values: Pick<typeof tickets.$inferInsert, 'workspaceId' | 'title' | 'description' | 'parentId' | 'filedIn'>,
): Promise<Ticket> {
  const { workspaceId, parentId } = values;
  const parent = parentId ? await getTicket({ db: tx, workspaceId }, parentId) : undefined;
  await announceRuns(tx, workspaceId);
  return only(
    await tx
      .insert(tickets)
      .values({ ...values, projectId: parent?.projectId })
      .returning(),
  );
}

export async function changeTicket(tx: Transaction, ticket: Ticket, changes: Changes, seen?: number): Promise<Ticket> {
  if (ticket.runId) {
    throw new Refusal(
      'BAD_REQUEST',
      'This ticket was approved as part of an orchestration, and follows its run. An operator can retry or skip it there.',
    );
  }
  await announceRuns(tx, ticket.workspaceId);
  const saved = await tx
    .update(tickets)
    .set({ ...changes, ...nextVersion(tickets) })
    .where(and(eq(tickets.id, ticket.id), hasVersion(tickets, seen)))
    .returning();
  return unlessStale(saved, 'this ticket');
}
