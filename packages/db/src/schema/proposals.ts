import { type Proposal, proposalKinds } from '@detent/plans';
import { index, integer, json, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { conversationId, turns } from './conversations.ts';
import { spaceId } from './spaces.ts';
import { tenant } from './workspaces.ts';

export const proposals = pgTable(
  'proposals',
  {
    ...tenant(),
    spaceId: spaceId(),
    conversationId: conversationId(),
    kind: text({ enum: proposalKinds }).notNull(),
    status: text({ enum: ['proposed', 'builtHere'] })
      .notNull()
      .default('proposed'),
    revision: integer().notNull(),
  },
  (table) => [index().on(table.spaceId)],
);

/** Immutable. */
export const proposalRevisions = pgTable(
  'proposal_revisions',
  {
    ...tenant(),
    proposalId: uuid()
      .notNull()
      .references(() => proposals.id),
    revision: integer().notNull(),
    content: json().$type<Proposal>().notNull(),
    /** The turn that submitted it. */
    turnId: uuid().references(() => turns.id),
  },
  (table) => [unique('proposal_revisions_in_order').on(table.proposalId, table.revision)],
);
