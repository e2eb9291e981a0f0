import { type Transaction, tickets } from '@detent/db';
import { blockedSteps, leavesUnder, statusOfLeaf, statusOfParent, type TicketStatus } from '@detent/plans';
import { eq } from 'drizzle-orm';
import { announceRuns } from '../tickets/edit.ts';
import { loadSteps, lockRun, type Run } from './run.ts';

/** The only write to the status of a run's tickets. It is derived from the steps, in the transaction that moved them. */
export async function syncTickets(tx: Transaction, runId: string): Promise<void> {
  const run = await lockRun(tx, runId);
  const all = await loadSteps(tx, runId);
  const tree = await tx
    .select({ id: tickets.id, parentId: tickets.parentId, status: tickets.status })
    .from(tickets)
    .where(eq(tickets.runId, runId));
  const blocked = blockedSteps(all);
  const ofStep = new Map(all.map((step) => [step.ticketId, statusOfLeaf(step, blocked)]));
  const leaves = leavesUnder(
    tree.map(({ id, parentId }) => ({ key: id, parent: parentId ?? undefined, dependsOn: [] })),
  );

  for (const ticket of tree) {
    const under = (leaves.get(ticket.id) ?? []).flatMap((leaf) => ofStep.get(leaf) ?? []);

    const status =
      ticket.parentId === null ? statusOfRoot(run, under) : (ofStep.get(ticket.id) ?? statusOfParent(under));
    if (status !== ticket.status) await tx.update(tickets).set({ status }).where(eq(tickets.id, ticket.id));
  }
  await announceRuns(tx, run.workspaceId);
}

function statusOfRoot({ status }: Run, leaves: readonly TicketStatus[]): TicketStatus {
  if (status === 'completed') return 'done';
  if (status === 'failed' || status === 'cancelled') return status;
  return statusOfParent(leaves) === 'blocked' ? 'blocked' : 'inProgress';
}
