import { conversations, only, stepAttempts, steps } from '@detent/db';
import type { DetailsOf } from '@detent/tools';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { append } from '../conversations/log.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { type Attempt, asAttempt } from '../turns/attempts/attempt.ts';
import { changeTicket, fileTicket } from './edit.ts';
import { getTicket, type Ticket } from './read.ts';

// An agent's authority ends at its own space: the ticket that it works on there, and those filed from there.

export type Claim = NonNullable<typeof stepAttempts.$inferSelect.claim>;

export function createTicketAsAgent(
  services: Services,
  attempt: Attempt,
  fields: Pick<Ticket, 'title' | 'description'> & { parentId?: string },
): Promise<Ticket> {
  const { workspaceId, spaceId: filedIn } = attempt;
  return asAttempt(services, attempt, (tx) => fileTicket(tx, { ...fields, workspaceId, filedIn }));
}

const editable = ['title', 'description', 'status'] as const;

export interface TicketUpdate {
  /** As it is now. */
  readonly ticket: Ticket;
  /** If there are any, nothing was changed. */
  readonly unreadFields: readonly (typeof editable)[number][];
}

/** Replaces no field that holds something else than the agent last read or wrote there, which `known` says. */
export function updateTicketAsAgent(
  services: Services,
  attempt: Attempt,
  { id, ...changes }: Pick<Ticket, 'id'> & Partial<Pick<Ticket, (typeof editable)[number]>>,
  known: DetailsOf<'get_ticket'>['ticket']['fields'],
): Promise<TicketUpdate> {
  return asAttempt(services, attempt, async (tx, space) => {
    const ticket = await getTicket({ db: tx, workspaceId: space.workspaceId }, id);
    const isOwn = space.ticketId === ticket.id || (ticket.filedIn === space.id && ticket.spaceId === null);
    if (!isOwn) {
      throw new Refusal(
        'FORBIDDEN',
        "That ticket is someone else's, so nothing was changed. You can change this space's ticket, and those filed from here that nobody has taken.",
      );
    }
    const replaced = editable.filter((field) => changes[field] !== undefined && changes[field] !== ticket[field]);
    const wasEdited = ticket.version > 1;
    const unreadFields = wasEdited ? replaced.filter((field) => known[field] !== ticket[field]) : [];
    if (unreadFields.length > 0) return { ticket, unreadFields };
    return { ticket: await changeTicket(tx, ticket, changes, ticket.version), unreadFields };
  });
}

/** In an orchestration this is only the agent's word: the ticket is done once the run has merged its work. */
export function completeTicket(services: Services, attempt: Attempt, claim: Claim): Promise<Ticket> {
  return asAttempt(services, attempt, async (tx, space) => {
    const ticket = await getTicket({ db: tx, workspaceId: space.workspaceId }, space.ticketId ?? '');
    const here = and(eq(steps.spaceId, space.id), eq(steps.conversationId, attempt.conversationId));
    const step = tx.select({ id: steps.id }).from(steps).where(here);
    const working = and(
      inArray(stepAttempts.stepId, step),
      eq(stepAttempts.status, 'running'),
      isNull(stepAttempts.operationId),
    );
    const claimed = await tx.update(stepAttempts).set({ claim }).where(working).returning();
    if (!ticket.runId) {
      return changeTicket(tx, ticket, { status: claim.outcome, result: claim.summary, agentId: attempt.agentId });
    }
    if (claimed.length > 0) return ticket;
    throw new Refusal(
      'CONFLICT',
      'The run is not waiting for this conversation to complete its ticket, so nothing was recorded. End your turn.',
    );
  });
}

/** For people to read. No model is prompted with it, so it starts and steers no turn. */
export function postAsAgent(services: Services, attempt: Attempt, name: string, text: string): Promise<{ id: string }> {
  return asAttempt(services, attempt, async (tx, { id: spaceId, workspaceId }) => {
    const first = only(
      await tx
        .select()
        .from(conversations)
        .where(eq(conversations.spaceId, spaceId))
        .orderBy(conversations.id)
        .limit(1),
    );
    const place = { workspaceId, conversationId: first.id, turnId: null };
    return only(await append(tx, place, [{ kind: 'notice', topic: 'post', text: `${name} posted`, detail: text }]));
  });
}
