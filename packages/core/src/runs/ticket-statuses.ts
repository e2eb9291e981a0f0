import { only, proposalRevisions, proposals, type Transaction, tickets } from '@detent/db';
import {
  blockedSteps,
  leavesUnder,
  statusOfLeaf,
  statusOfParent,
  type TicketStatus,
  undecidedNodes,
} from '@detent/plans';
import { and, eq } from 'drizzle-orm';
import { announceRuns } from '../platform/announce.ts';
import { loadSteps, lockRun, type Run } from './run.ts';

/** The only write to the status of a run's tickets. It is derived from the steps, in the transaction that moved them. */
export async function syncTickets(tx: Transaction, runId: string): Promise<void> {
  const run = await lockRun(tx, runId);
  const tree = await tx
    .select({ id: tickets.id, key: tickets.key, parentId: tickets.parentId, status: tickets.status })
    .from(tickets)
    .where(eq(tickets.runId, runId));
  await announceRuns(tx, run.workspaceId);
  if (tree.length === 0) return;

  const all = await loadSteps(tx, runId);
  const blocked = blockedSteps(all);
  const ofStep = new Map(all.map((step) => [step.ticketId, statusOfLeaf(step, blocked)]));
  const leaves = leavesUnder(
    tree.map(({ id, parentId }) => ({ key: id, parent: parentId ?? undefined, dependsOn: [] })),
  );
  const undecided = await undecidedIn(tx, run);
  for (const { id, key, status: stored } of tree) {
    const under = (leaves.get(id) ?? []).flatMap((leaf) => ofStep.get(leaf) ?? []);
    // A leaf has no ticket until it is approved, and its parent is not done without it.
    if (key !== null && undecided.has(key)) under.push('open');
    const status = key === null ? statusOfRoot(run, under) : (ofStep.get(id) ?? statusOfParent(under));
    if (status !== stored) await tx.update(tickets).set({ status }).where(eq(tickets.id, id));
  }
}

async function undecidedIn(tx: Transaction, { proposalId, awaitsMore }: Run): Promise<Set<string>> {
  if (!proposalId || !awaitsMore) return new Set();
  const { content, approvedKeys } = only(
    await tx
      .select({ content: proposalRevisions.content, approvedKeys: proposals.approvedKeys })
      .from(proposals)
      .innerJoin(proposalRevisions, eq(proposalRevisions.proposalId, proposals.id))
      .where(and(eq(proposals.id, proposalId), eq(proposalRevisions.revision, proposals.revision))),
  );
  return undecidedNodes(content, approvedKeys);
}

function statusOfRoot({ status, pause }: Run, leaves: readonly TicketStatus[]): TicketStatus {
  if (status === 'completed') return statusOfParent(leaves);
  if (status === 'failed' || status === 'cancelled') return status;
  return pause?.cause === 'failure' || statusOfParent(leaves) === 'blocked' ? 'blocked' : 'inProgress';
}
