import { agents, newId, only, projects, proposals, runs, spaces, steps, type Transaction, tickets } from '@detent/db';
import { type Feedback, materialize, type Work } from '@detent/plans';
import { eq } from 'drizzle-orm';
import type { ProposalView } from '../proposals/read.ts';
import { authorOf } from '../proposals/revise.ts';
import { loadSteps, type Run, resumeRun } from '../runs/run.ts';
import { syncTickets } from '../runs/ticket-statuses.ts';
import { type Agent, presentAgents } from '../workspaces/agents.ts';
import { lockWorkspace } from '../workspaces/workspaces.ts';

/** Stores what the approved leaves come to, except what an earlier approval has stored. */
export async function storeWork(
  tx: Transaction,
  run: Run,
  proposal: ProposalView,
  { leaves, isFinal, feedback }: { leaves: string[]; isFinal: boolean; feedback: readonly Feedback[] },
): Promise<void> {
  const { id: runId, workspaceId } = run;
  const work = materialize(proposal.content, leaves, isFinal, feedback);
  const author = await authorOf(tx, proposal);
  const hired = await hire(tx, run, work, author);
  const agentFor = (role: string): string =>
    hired.get(role) ?? proposal.content.roles.find(({ key }) => key === role)?.agentId ?? author.id;
  const ticketIds = await fileTickets(tx, run, work, agentFor);

  const stored = new Set((await loadSteps(tx, runId)).map(({ key }) => key));
  const fresh = work.steps.filter(({ key }) => !stored.has(key));
  await tx.insert(steps).values(
    fresh.map(({ role, ticket, prompt, ...step }) => ({
      ...step,
      workspaceId,
      runId,
      extras: { prompt },
      agentId: agentFor(role),
      ticketId: ticketIds.get(ticket),
    })),
  );
  await tx.update(runs).set({ awaitsMore: !isFinal }).where(eq(runs.id, runId));
  await tx
    .update(proposals)
    .set({ approvedKeys: leaves, status: isFinal ? 'approved' : 'proposed' })
    .where(eq(proposals.id, proposal.id));
  // Only a person's pause stays. Any other comes back by itself, unless the new work or a new budget has ended it.
  if (run.pause?.cause === 'person') await syncTickets(tx, runId);
  else await resumeRun(tx, run);
}

/** The run's hires by role. They use the model of the agent that proposed them. */
async function hire(tx: Transaction, run: Run, work: Work, author: Agent): Promise<Map<string | null, string>> {
  const { id: runId, workspaceId } = run;
  await lockWorkspace(tx, workspaceId);
  const present = await presentAgents(tx, workspaceId);
  const hired = new Map(present.filter((agent) => agent.runId === runId).map(({ role, id }) => [role, id]));
  const taken = new Set(present.map(({ name }) => name.toLowerCase()));
  for (const wanted of work.hires.filter(({ role }) => !hired.has(role))) {
    let name = wanted.name;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted.name}-${number}`;
    taken.add(name.toLowerCase());
    const values = { ...wanted, name, workspaceId, runId, providerId: author.providerId };
    hired.set(wanted.role, only(await tx.insert(agents).values(values).returning()).id);
  }
  return hired;
}

/** The ids of the run's tickets by key, where null is the root. */
async function fileTickets(
  tx: Transaction,
  { id: runId, workspaceId, spaceId }: Run,
  work: Work,
  agentFor: (role: string) => string,
): Promise<Map<string | null, string>> {
  const stored = await tx.select().from(tickets).where(eq(tickets.runId, runId));
  const projectId =
    stored[0]?.projectId ??
    only(
      await tx
        .insert(projects)
        .values({ ...work.project, workspaceId })
        .returning(),
    ).id;
  const ids = new Map(stored.map(({ key, id }) => [key, id]));
  const fresh = [{ ...work.root, key: null, parent: undefined }, ...work.tickets].filter(({ key }) => !ids.has(key));
  for (const { key } of fresh) ids.set(key, newId());

  const rows = fresh.map(({ parent, ...ticket }) => {
    const role = work.steps.find((step) => step.ticket === ticket.key)?.role;
    const parentId = parent === undefined ? null : ids.get(parent);
    return {
      ...ticket,
      id: ids.get(ticket.key),
      workspaceId,
      projectId,
      runId,
      parentId,
      agentId: role && agentFor(role),
    };
  });
  if (rows.length > 0) await tx.insert(tickets).values(rows);
  await tx
    .update(spaces)
    .set({ ticketId: ids.get(null) })
    .where(eq(spaces.id, spaceId));
  return ids;
}
