import { agents, proposalRevisions, proposals, type Queryable, runs, spaces, steps, turns, users } from '@detent/db';
import { headline, type Proposal, type ProposalKind } from '@detent/plans';
import { and, eq, getTableColumns, inArray, isNotNull, isNull, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { found } from '../platform/errors.ts';
import { id, type Page, paging } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { spaceInput } from '../spaces/space.ts';

export const proposalInput = z.object({ proposalId: id });
export const planIdInput = z.object({ planId: id });
export const orchestrationIdInput = z.object({ orchestrationId: id });
export const revisionInput = proposalInput.extend({ revision: z.int32() });
export const listProposalsInput = spaceInput.extend(paging);
export const proposalPageInput = proposalInput.extend(paging);

type Row = typeof proposals.$inferSelect;

type ProposalStatus = Row['status'] | 'executing' | 'paused' | 'synthesizing' | 'completed' | 'failed' | 'cancelled';

/** With the content of its current revision. */
export type ProposalView = Omit<Row, 'status'> & {
  readonly status: ProposalStatus;
  /** Whether any of it is undecided, so that it can still be edited and approved. */
  readonly undecided: boolean;
  readonly runId: string | null;
  readonly content: Proposal;
};

export interface RevisionSummary {
  readonly id: string;
  readonly revision: number;
  readonly createdAt: Date;
  readonly rewindOf: number | null;
  /** One of the two wrote it. */
  readonly personName: string | null;
  readonly agentName: string | null;
}

export type WaitingProposal = Pick<ProposalView, 'id' | 'kind' | 'spaceId' | 'conversationId' | 'createdAt'> & {
  readonly spaceName: string;
  readonly title: string;
  readonly size: number;
};

const hasStep = (condition: SQL): SQL =>
  sql`exists (select from ${steps} where ${steps.runId} = ${runs.id} and ${condition})`;

const columns = {
  ...getTableColumns(proposals),
  /** An orchestration is a proposal and its run, so once there is a run the status comes from that. */
  status: sql<ProposalStatus>`case
    when ${runs.id} is null then ${proposals.status}
    when ${runs.status} <> 'running' then ${runs.status}
    when ${hasStep(sql`${steps.body} = 'synthesis' and ${steps.status} = 'running'`)} then 'synthesizing'
    when ${hasStep(sql`${steps.status} <> 'pending'`)} then 'executing'
    else 'approved'
  end`,
  undecided: sql<boolean>`${proposals.status} = 'proposed'`,
  runId: runs.id,
  content: proposalRevisions.content,
};
const current = and(eq(proposalRevisions.proposalId, proposals.id), eq(proposalRevisions.revision, proposals.revision));

const views = (db: Queryable) =>
  db
    .select(columns)
    .from(proposals)
    .innerJoin(proposalRevisions, current)
    .leftJoin(runs, eq(runs.proposalId, proposals.id));

/** An approved plan is an orchestration too, under the same id. */
function isKind(kind: ProposalKind | undefined): SQL | undefined {
  return kind && or(eq(proposals.kind, kind), kind === 'orchestration' ? isNotNull(runs.id) : undefined);
}

/** Newest first. */
export function listProposals(
  ctx: Context,
  input: z.output<typeof listProposalsInput>,
  kind?: ProposalKind,
): Promise<Page<ProposalView>> {
  const where = and(eq(proposals.spaceId, input.spaceId), isKind(kind));
  return page(views(ctx.db), { by: proposals.id, where, newestFirst: true }, input);
}

export async function loadProposal(db: Queryable, proposalId: string, kind?: ProposalKind): Promise<ProposalView> {
  return found(await views(db).where(and(eq(proposals.id, proposalId), isKind(kind))), kind ?? 'proposal');
}

export async function loadRevision(
  db: Queryable,
  { proposalId, revision }: z.output<typeof revisionInput>,
): Promise<Proposal> {
  const where = and(eq(proposalRevisions.proposalId, proposalId), eq(proposalRevisions.revision, revision));
  return found(await db.select().from(proposalRevisions).where(where), 'revision').content;
}

/** Newest first. */
export function listRevisions(ctx: Context, input: z.output<typeof proposalPageInput>): Promise<Page<RevisionSummary>> {
  const { id: by, revision, createdAt, rewindOf, proposalId } = proposalRevisions;
  const query = ctx.db
    .select({ id: by, revision, createdAt, rewindOf, personName: users.name, agentName: agents.name })
    .from(proposalRevisions)
    .leftJoin(users, eq(users.id, proposalRevisions.userId))
    .leftJoin(turns, eq(turns.id, proposalRevisions.turnId))
    .leftJoin(agents, eq(agents.id, turns.agentId));
  return page(query, { by, where: eq(proposalId, input.proposalId), newestFirst: true }, input);
}

/** Those that wait for a first approval. */
export function waitingProposals({ db, workspaceId }: Context): SQLWrapper {
  const isUndecided = and(eq(proposals.status, 'proposed'), eq(proposals.approvedKeys, []));
  return db
    .select({ id: proposals.id })
    .from(proposals)
    .innerJoin(spaces, eq(spaces.id, proposals.spaceId))
    .where(and(eq(proposals.workspaceId, workspaceId), isUndecided, isNull(spaces.archivedAt)));
}

export async function proposalsById({ db }: Context, ids: string[]): Promise<WaitingProposal[]> {
  const { id, kind, spaceId, conversationId, createdAt } = proposals;
  const rows = await db
    .select({
      id,
      kind,
      spaceId,
      conversationId,
      createdAt,
      spaceName: spaces.name,
      content: proposalRevisions.content,
    })
    .from(proposals)
    .innerJoin(proposalRevisions, current)
    .innerJoin(spaces, eq(spaces.id, spaceId))
    .where(inArray(id, ids));
  return rows.map(({ content, ...item }) => ({ ...item, title: headline(content.goal), size: content.tickets.length }));
}
