import { autonomies } from '@detent/modes';
import { type Budget, type Extras, type PipelineNode, type StepBody, stepStatuses } from '@detent/plans';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, text, unique, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { agents } from './agents.ts';
import { moment, upwardId, version } from './columns.ts';
import { conversations } from './conversations.ts';
import { userId } from './identity.ts';
import { proposals } from './proposals.ts';
import { operations, spaceId, spaces } from './spaces.ts';
import { tickets } from './tickets.ts';
import { tenant } from './workspaces.ts';

/** A graph that an operator saved. A run copies it, so editing it changes no run. */
export const pipelines = pgTable(
  'pipelines',
  {
    ...tenant(),
    name: text().notNull(),
    nodes: json().$type<PipelineNode[]>().notNull(),
    version: version(),
    removedAt: moment(),
  },
  (table) => [index().on(table.workspaceId, table.id)],
);

export interface Pause {
  /** `approval`: all that was approved is done, and the rest has yet to be approved or dropped. */
  readonly cause: 'person' | 'budget' | 'failure' | 'approval';
  readonly text: string;
}

/** The only thing that executes. Whatever changes a run or its steps locks this row first. */
export const runs = pgTable(
  'runs',
  {
    ...tenant(),
    name: text().notNull(),
    pipelineId: uuid().references(() => pipelines.id),
    proposalId: uuid()
      .references(() => proposals.id)
      .unique('runs_one_per_proposal'),
    /** Set on a round of a review. It runs in the review's space, and never waits for a person. */
    reviewId: upwardId(),
    startedBy: userId(),
    /** The run's own space. Its worktree is the integration branch. */
    spaceId: spaceId(),
    /** Where it reports its progress. */
    conversationId: uuid().references(() => conversations.id),
    /** The authoring space's head, and the commit of its files from which the integration branch started. */
    origin: json().$type<{ head: string; commit: string }>(),
    status: text({ enum: ['running', 'paused', 'completed', 'failed', 'cancelled'] })
      .notNull()
      .default('running'),
    pause: json().$type<Pause>(),
    /** Whether a later approval may add steps. */
    awaitsMore: boolean().notNull().default(false),
    budget: json().$type<Budget>().notNull(),
    /** Of the spaces that it opens. */
    autonomy: text({ enum: autonomies }).notNull(),
    maxParallel: integer().notNull(),
    version: version(),
    endedAt: moment(),
  },
  (table) => [index().on(table.workspaceId, table.id), index().on(table.workspaceId, table.status)],
);

const runId = () =>
  uuid()
    .notNull()
    .references(() => runs.id);

export const steps = pgTable(
  'steps',
  {
    ...tenant(),
    runId: runId(),
    key: text().notNull(),
    title: text().notNull(),
    body: text().$type<StepBody>().notNull(),
    dependsOn: text().array().notNull(),
    extras: json().$type<Extras>().notNull(),
    retriesLeft: integer().notNull().default(0),
    continueOnFail: boolean().notNull().default(false),
    status: text({ enum: stepStatuses }).notNull().default('pending'),
    ticketId: uuid().references(() => tickets.id),
    agentId: uuid().references(() => agents.id),
    /** The space that it opened or joined. Every attempt works there. */
    spaceId: uuid().references(() => spaces.id),
    conversationId: uuid().references(() => conversations.id),
  },
  (table) => [unique('steps_one_per_key').on(table.runId, table.key), index().on(table.spaceId)],
);

export const stepAttempts = pgTable(
  'step_attempts',
  {
    ...tenant(),
    runId: runId(),
    stepId: uuid()
      .notNull()
      .references(() => steps.id),
    status: text({ enum: ['running', 'completed', 'failed', 'cancelled'] })
      .notNull()
      .default('running'),
    /** The commit, merge or command that it waits for. Null while an agent works. */
    operationId: uuid().references(() => operations.id),
    /** What its agent said with `complete_ticket`, since it was last sent back. */
    claim: json().$type<{ outcome: 'done' | 'failed'; summary: string }>(),
    reminded: boolean().notNull().default(false),
    sendBacks: integer().notNull().default(0),
    /** What came of it, or why it failed. */
    summary: text(),
    output: text(),
    endedAt: moment(),
  },
  (table) => [
    index().on(table.runId),
    index().on(table.workspaceId, table.id),
    uniqueIndex('step_attempts_one_running').on(table.stepId).where(sql`${table.status} = 'running'`),
  ],
);
