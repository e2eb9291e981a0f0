import {
  agents,
  conversations,
  prepared,
  type Queryable,
  type Slots,
  steps,
  type Transaction,
  tickets,
} from '@detent/db';
import { and, eq, isNull } from 'drizzle-orm';
import { Refusal } from '../../platform/errors.ts';
import { pickAgent, presentAgents } from '../../workspaces/agents.ts';
import type { BriefStep } from '../run.ts';

const agentsOfSteps = prepared((db, { conversationId }: Slots<'conversationId'>) =>
  db
    .select({ id: agents.id })
    .from(conversations)
    .innerJoin(steps, and(eq(steps.spaceId, conversations.spaceId), eq(steps.conversationId, conversations.id)))
    .innerJoin(agents, and(eq(agents.id, steps.agentId), isNull(agents.removedAt)))
    .where(eq(conversations.id, conversationId)),
);

/** The agent of the step that has this conversation, if any. It is the one that a message there steers. */
export async function agentAtWorkIn(db: Queryable, conversationId: string): Promise<string | undefined> {
  const [agent] = await agentsOfSteps(db, { conversationId });
  return agent?.id;
}

export async function agentOf(tx: Transaction, step: BriefStep): Promise<string> {
  if (await hasLostItsAgent(tx, step)) {
    throw new Refusal('CONFLICT', 'Its agent has been removed. A retry gives it to the default agent.');
  }
  return step.agentId ?? (await pickAgent(tx, step.workspaceId, {})).id;
}

/** Only for an operator's retry: another agent has other rules, and perhaps another model. */
export async function replaceRemovedAgent(tx: Transaction, step: BriefStep): Promise<void> {
  if (!(await hasLostItsAgent(tx, step))) return;
  const { id: agentId } = await pickAgent(tx, step.workspaceId, {});
  await tx.update(steps).set({ agentId }).where(eq(steps.id, step.id));
  if (step.ticketId) await tx.update(tickets).set({ agentId }).where(eq(tickets.id, step.ticketId));
}

async function hasLostItsAgent(tx: Transaction, { workspaceId, agentId }: BriefStep): Promise<boolean> {
  return agentId !== null && !(await presentAgents(tx, workspaceId)).some(({ id }) => id === agentId);
}
