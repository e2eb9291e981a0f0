import {
  agents,
  modelRequests,
  operations,
  pipelines,
  proposals,
  requests,
  runs,
  stepAttempts,
  steps,
  turns,
  users,
} from '@detent/db';
import { blockedSteps } from '@detent/plans';
import {
  and,
  eq,
  getTableColumns,
  gt,
  inArray,
  isNotNull,
  isNull,
  notExists,
  or,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { found } from '../platform/errors.ts';
import { id, type Page, workspacePageInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { findWorktree } from '../spaces/worktree.ts';
import { nothingSpent, type Spending, spending, totals } from '../turns/spending/ledger.ts';
import type { stepInput } from './control.ts';
import { type BriefStep, briefStep, type Run, type runInput, type StepAttempt } from './run.ts';

export const listRunsInput = workspacePageInput.extend({
  pipelineId: id.optional(),
  status: z.enum(runs.status.enumValues).optional(),
});

export type RunSummary = Run & {
  readonly startedByName: string;
  /** The space in which its plan or orchestration was proposed. */
  readonly proposedIn: string | null;
  readonly stepCount: number;
  readonly doneCount: number;
  readonly skippedCount: number;
};

type StepView = Omit<BriefStep, 'spaceId'> & {
  readonly spaceId?: string;
  readonly agentName: string | null;
  /** It cannot start until a failed step is retried or skipped. */
  readonly blocked: boolean;
  /** What it does while it is running. `asking`: its agent waits for an answer or a confirmation. */
  readonly activity: 'working' | 'asking' | 'merging' | null;
  readonly spent: Spending;
  /** Oldest first. */
  readonly attempts: Pick<StepAttempt, 'id' | 'status' | 'createdAt' | 'endedAt' | 'sendBacks'>[];
};

export interface RunView extends RunSummary {
  /** Without the reservations of requests in flight. */
  readonly spent: Spending;
  /** The integration branch. Null without a repository. */
  readonly branch: { readonly name: string; readonly repoName: string; readonly pushed: boolean } | null;
  readonly steps: StepView[];
}

const ofRun = sql`from ${steps} where ${steps.runId} = ${runs.id}`;
const summary = {
  ...getTableColumns(runs),
  startedByName: users.name,
  proposedIn: proposals.spaceId,
  stepCount: sql<number>`(select count(*)::int ${ofRun})`,
  doneCount: sql<number>`(select count(*)::int ${ofRun} and ${steps.status} = 'completed')`,
  skippedCount: sql<number>`(select count(*)::int ${ofRun} and ${steps.status} = 'skipped')`,
};

const summaries = ({ db }: Context) =>
  db
    .select(summary)
    .from(runs)
    .innerJoin(users, eq(users.id, runs.startedBy))
    .leftJoin(proposals, eq(proposals.id, runs.proposalId));

/** Newest first, without the rounds of reviews. */
export function listRuns(ctx: Context, input: z.output<typeof listRunsInput>): Promise<Page<RunSummary>> {
  const { pipelineId, status } = input;
  const where = and(
    eq(runs.workspaceId, ctx.workspaceId),
    isNull(runs.reviewId),
    pipelineId ? eq(runs.pipelineId, pipelineId) : undefined,
    status && eq(runs.status, status),
  );
  return page(summaries(ctx), { by: runs.id, where, newestFirst: true }, input);
}

/** The runs that only an operator can move: paused ones, and failed ones that nobody has left behind. */
export function waitingRuns({ db, workspaceId }: Context): SQLWrapper {
  const later = alias(runs, 'later');
  const ranAgain = db
    .select({ id: later.id })
    .from(later)
    .where(
      and(eq(later.workspaceId, workspaceId), eq(later.pipelineId, runs.pipelineId), gt(later.createdAt, runs.endedAt)),
    );
  const deleted = db
    .select({ id: pipelines.id })
    .from(pipelines)
    .where(and(eq(pipelines.id, runs.pipelineId), isNotNull(pipelines.removedAt)));
  const waits = or(eq(runs.status, 'paused'), and(eq(runs.status, 'failed'), notExists(ranAgain), notExists(deleted)));
  return db
    .select({ id: runs.id })
    .from(runs)
    .where(and(eq(runs.workspaceId, workspaceId), isNull(runs.reviewId), waits));
}

export function runsById(ctx: Context, ids: string[]): Promise<RunSummary[]> {
  return summaries(ctx).where(inArray(runs.id, ids));
}

export async function getRun(ctx: Context, { runId }: z.output<typeof runInput>): Promise<RunView> {
  const run = found(await summaries(ctx).where(eq(runs.id, runId)), 'run');
  const [worktree, spent, shown] = await Promise.all([
    run.reviewId ? null : findWorktree(ctx.db, run.spaceId),
    spending(ctx.db, eq(turns.runId, runId)),
    stepViews(ctx, runId),
  ]);
  const branch = worktree && {
    name: worktree.branch,
    repoName: worktree.repo.name,
    pushed: worktree.pushed === worktree.head,
  };
  return { ...run, spent, branch, steps: shown };
}

/** A step's attempts with their summaries and output, oldest first. */
export function listAttempts(
  ctx: Context,
  { stepId }: z.output<typeof stepInput>,
): Promise<(StepAttempt & { command: string | null })[]> {
  return ctx.db
    .select({ ...getTableColumns(stepAttempts), command: sql<string | null>`${operations.input}->>'command'` })
    .from(stepAttempts)
    .leftJoin(operations, eq(operations.id, stepAttempts.operationId))
    .where(eq(stepAttempts.stepId, stepId))
    .orderBy(stepAttempts.id);
}

async function stepViews({ db }: Context, runId: string): Promise<StepView[]> {
  const { id: attemptId, stepId, status, createdAt, endedAt, sendBacks } = stepAttempts;
  const [all, attempts, spent, asking] = await Promise.all([
    db
      .select({ ...briefStep, agentName: agents.name })
      .from(steps)
      .leftJoin(agents, eq(agents.id, steps.agentId))
      .where(eq(steps.runId, runId))
      .orderBy(steps.id),
    db
      .select({ stepId, operation: operations.input, shown: { id: attemptId, status, createdAt, endedAt, sendBacks } })
      .from(stepAttempts)
      .leftJoin(operations, and(eq(operations.id, stepAttempts.operationId), eq(status, 'running')))
      .where(eq(stepAttempts.runId, runId))
      .orderBy(attemptId),
    db
      .select({ conversationId: turns.conversationId, spent: totals })
      .from(modelRequests)
      .innerJoin(turns, eq(turns.id, modelRequests.turnId))
      .where(eq(turns.runId, runId))
      .groupBy(turns.conversationId),
    db
      .select({ conversationId: requests.conversationId })
      .from(requests)
      .innerJoin(turns, eq(turns.id, requests.turnId))
      .where(and(eq(turns.runId, runId), eq(requests.status, 'open'))),
  ]);

  const blocked = blockedSteps(all);
  return all.map((step) => {
    const own = attempts.filter((attempt) => attempt.stepId === step.id);
    const here = ({ conversationId }: { conversationId: string }): boolean => conversationId === step.conversationId;
    const operation = own.at(-1)?.operation;
    const agentsActivity = asking.some(here) ? 'asking' : 'working';
    const activity = operation && operation.kind !== 'command' ? 'merging' : agentsActivity;
    return {
      ...step,
      spaceId: step.spaceId ?? undefined,
      blocked: blocked.has(step.key),
      activity: step.status === 'running' ? activity : null,
      spent: spent.find(here)?.spent ?? nothingSpent,
      attempts: own.map(({ shown }) => shown),
    };
  });
}
