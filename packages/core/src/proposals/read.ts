import { proposalRevisions, proposals, type Queryable } from '@detent/db';
import type { Proposal, ProposalKind } from '@detent/plans';
import { and, eq, getTableColumns } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { found } from '../platform/errors.ts';
import { type Page, paging } from '../platform/inputs.ts';
import { page } from '../platform/paging.ts';
import { spaceInput } from '../spaces/space.ts';

export const listProposalsInput = spaceInput.extend(paging);

/** With the content of its current revision. */
export type ProposalView = typeof proposals.$inferSelect & { readonly content: Proposal };

const columns = { ...getTableColumns(proposals), content: proposalRevisions.content };
const current = and(eq(proposalRevisions.proposalId, proposals.id), eq(proposalRevisions.revision, proposals.revision));

export function listProposals(
  ctx: Context,
  kind: ProposalKind,
  input: z.output<typeof listProposalsInput>,
): Promise<Page<ProposalView>> {
  const query = ctx.db.select(columns).from(proposals).innerJoin(proposalRevisions, current);
  const where = and(eq(proposals.spaceId, input.spaceId), eq(proposals.kind, kind));
  return page(query, { by: proposals.id, where, newestFirst: true }, input);
}

export async function loadProposal(db: Queryable, kind: ProposalKind, proposalId: string): Promise<ProposalView> {
  const where = and(eq(proposals.id, proposalId), eq(proposals.kind, kind));
  return found(await db.select(columns).from(proposals).innerJoin(proposalRevisions, current).where(where), kind);
}
