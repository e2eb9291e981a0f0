import { enqueue, proposalRevisions, proposals, type Queryable, type Transaction, turns } from '@detent/db';
import { frozenParts, frozenProblems, type Proposal, proposalProblems } from '@detent/plans';
import type { Notice } from '@detent/transcript';
import { desc, eq } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { append } from '../conversations/log.ts';
import { Refusal } from '../platform/errors.ts';
import { lockRun } from '../runs/run.ts';
import { announceSpace, lockOpenSpace, type Space } from '../spaces/space.ts';
import { type Agent, pickAgent, presentAgents } from '../workspaces/agents.ts';
import { loadProposal, type ProposalView } from './read.ts';

export interface Locked {
  readonly space: Space;
  readonly proposal: ProposalView;
}

/**
 * Whoever changes a proposal holds the locks of its space and its run, so of any who race, one finds it as they saw
 * it. Refused unless it is undecided and, where one is given, still at `revision`.
 */
export async function lockUndecided(
  tx: Transaction,
  ctx: Context,
  seen: ProposalView,
  revision?: number,
): Promise<Locked> {
  const space = await lockOpenSpace(tx, ctx, seen.spaceId);
  // A first approval may have started the run since `seen` was read.
  const { runId } = seen.runId ? seen : await loadProposal(tx, seen.id);
  if (runId) await lockRun(tx, runId);
  const proposal = await loadProposal(tx, seen.id);
  if (!proposal.undecided) throw new Refusal('CONFLICT', `This ${proposal.kind} has already been decided.`);
  if (revision !== undefined && revision !== proposal.revision) {
    throw new Refusal(
      'CONFLICT',
      `This ${proposal.kind} is at revision ${proposal.revision}, and you saw revision ${revision}. Read what has changed first.`,
    );
  }
  await announceSpace(tx, space);
  return { space, proposal };
}

/** Refuses content that could not run, or that would change what is approved, in words that let its author mend it. */
export async function requireValid(
  db: Queryable,
  workspaceId: string,
  content: Proposal,
  standing?: ProposalView,
): Promise<void> {
  const known = content.roles.some((role) => role.agentId) ? await presentAgents(db, workspaceId) : [];
  // A frozen role could not be mended. If its agent has gone, a retry replaces it.
  const frozen = standing && frozenParts(standing.content, standing.approvedKeys).role;
  const problems = [
    ...proposalProblems(content),
    ...content.roles
      .filter(({ key, agentId }) => agentId && !frozen?.has(key) && !known.some(({ id }) => id === agentId))
      .map(({ key }) => `The role "${key}" names an agent that does not exist. Leave agentId out to hire one.`),
  ];
  if (problems.length === 0 && standing)
    problems.push(...frozenProblems(standing.content, content, standing.approvedKeys));
  if (problems.length === 0) return;
  throw new Refusal(
    'BAD_REQUEST',
    ['Nothing was stored. Mend this, and try again:', ...problems.slice(0, 20)].join('\n- '),
  );
}

export async function appendRevision(
  tx: Transaction,
  proposal: Pick<ProposalView, 'id' | 'workspaceId' | 'revision'> & Partial<Pick<ProposalView, 'runId'>>,
  values: Pick<typeof proposalRevisions.$inferInsert, 'content' | 'turnId' | 'userId' | 'rewindOf' | 'createdAt'>,
): Promise<number> {
  const { id: proposalId, workspaceId, runId } = proposal;
  const revision = proposal.revision + 1;
  await tx.insert(proposalRevisions).values({ workspaceId, proposalId, revision, ...values });
  await tx.update(proposals).set({ revision }).where(eq(proposals.id, proposalId));
  // Adding or removing a leaf can change the status of a parent ticket.
  if (runId) await enqueue(tx, 'advance_run', runId);
  return revision;
}

/** The agent that last submitted it or, if that one has been removed, the default. */
export async function authorOf(db: Queryable, { id, workspaceId }: ProposalView): Promise<Agent> {
  const [last] = await db
    .select({ agentId: turns.agentId })
    .from(proposalRevisions)
    .innerJoin(turns, eq(turns.id, proposalRevisions.turnId))
    .where(eq(proposalRevisions.proposalId, id))
    .orderBy(desc(proposalRevisions.revision))
    .limit(1);
  const author = (await presentAgents(db, workspaceId)).find((agent) => agent.id === last?.agentId);
  return author ?? pickAgent(db, workspaceId, {});
}

/** Says what people did with a proposal, in its conversation. It starts no turn. */
export async function tell(
  tx: Transaction,
  { id, revision, workspaceId, conversationId }: ProposalView,
  notice: Omit<Notice, 'kind' | 'topic'>,
): Promise<void> {
  await append(tx, { workspaceId, conversationId, turnId: null }, [
    { kind: 'notice', topic: 'plan', proposal: { id, revision }, ...notice },
  ]);
}
