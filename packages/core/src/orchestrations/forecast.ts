import {
  modelRequests,
  only,
  proposalRevisions,
  type Queryable,
  runs,
  spaces,
  stepAttempts,
  steps,
  turns,
} from '@detent/db';
import {
  budgetOrDefault,
  describeBudget,
  type Estimate,
  estimate,
  leafGraph,
  leavesUnder,
  type PastStep,
} from '@detent/plans';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { filled } from '../platform/input/fields.ts';
import { loadProposal, type ProposalView, proposalInput } from '../proposals/read.ts';
import { authorOf } from '../proposals/revise.ts';
import type { Run } from '../runs/run.ts';
import { defaultParallel } from '../runs/start.ts';
import { totals } from '../turns/spending/ledger.ts';
import { unpricedModels } from '../workspaces/agents.ts';

export const nodeKeys = z.array(filled(80)).min(1, 'Choose a node.').max(200).optional();
export const forecastInput = proposalInput.extend({ nodeKeys });

const recentSteps = 500;

/** What a run gets unless its operator says otherwise. */
export interface Terms extends Pick<Run, 'budget' | 'autonomy' | 'maxParallel'> {
  /** The models that its agents would use whose price is unknown. */
  readonly unpriced: string[];
}

/** For the approval bar. The estimate is of the given nodes, or of all that are not yet approved. */
export async function forecast(ctx: Context, input: z.output<typeof forecastInput>): Promise<Terms & Estimate> {
  const proposal = await loadProposal(ctx.db, input.proposalId);
  const { tickets } = proposal.content;
  const under = leavesUnder(tickets);
  const leaves = (input.nodeKeys ?? [...under.keys()])
    .flatMap((key) => under.get(key) ?? [])
    .filter((key) => !proposal.approvedKeys.includes(key));
  const [terms, past] = await Promise.all([termsOf(ctx.db, proposal), pastSteps(ctx)]);
  return { ...terms, ...estimate(tickets, past, leaves) };
}

export async function termsOf(db: Queryable, proposal: ProposalView): Promise<Terms> {
  const { roles, tickets, budget } = proposal.content;
  const author = await authorOf(db, proposal);
  const unpriced = await unpricedModels(
    db,
    roles.map(({ agentId }) => agentId ?? author.id),
  );
  if (proposal.runId) {
    const settings = { budget: runs.budget, autonomy: runs.autonomy, maxParallel: runs.maxParallel };
    const standing = only(await db.select(settings).from(runs).where(eq(runs.id, proposal.runId)));
    const isEdited = !['', await budgetLastApproved(db, proposal.id, proposal.runId)].includes(describeBudget(budget));
    return { ...standing, budget: isEdited ? budget : standing.budget, unpriced };
  }
  const { autonomy } = only(await db.select().from(spaces).where(eq(spaces.id, proposal.spaceId)));
  const ceilings = budgetOrDefault(budget, leafGraph(tickets).size, unpriced.length === 0);
  return { budget: ceilings, autonomy, maxParallel: defaultParallel, unpriced };
}

/** In words, from the revision that was approved last. Ids sort by time, and each approval adds steps. */
async function budgetLastApproved(db: Queryable, proposalId: string, runId: string): Promise<string | undefined> {
  const newestStep = db
    .select({ id: steps.id })
    .from(steps)
    .where(eq(steps.runId, runId))
    .orderBy(desc(steps.id))
    .limit(1);
  const [approved] = await db
    .select({ content: proposalRevisions.content })
    .from(proposalRevisions)
    .where(and(eq(proposalRevisions.proposalId, proposalId), lt(proposalRevisions.id, newestStep)))
    .orderBy(desc(proposalRevisions.revision))
    .limit(1);
  return approved && describeBudget(approved.content.budget);
}

/** The workspace's latest merged tickets: how long the attempt that succeeded took, and what all attempts cost. */
function pastSteps({ db, workspaceId }: Context): Promise<PastStep[]> {
  const cost = db
    .select({ micros: totals.costMicros })
    .from(modelRequests)
    .innerJoin(turns, eq(turns.id, modelRequests.turnId))
    .where(and(eq(turns.conversationId, steps.conversationId), eq(turns.runId, steps.runId)));
  return db
    .select({
      seconds: sql<number>`extract(epoch from ${stepAttempts.endedAt} - ${stepAttempts.createdAt})::float8`,
      costMicros: sql<number | null>`${cost}`,
    })
    .from(stepAttempts)
    .innerJoin(steps, eq(steps.id, stepAttempts.stepId))
    .where(
      and(eq(stepAttempts.workspaceId, workspaceId), eq(stepAttempts.status, 'completed'), eq(steps.body, 'ticket')),
    )
    .orderBy(desc(stepAttempts.id))
    .limit(recentSteps);
}
