import { type Proposal, proposalKinds } from '@detent/plans';
import { boolean, index, integer, json, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { moment } from './columns.ts';
import { conversationId, turns } from './conversations.ts';
import { userId, users } from './identity.ts';
import { spaceId } from './spaces.ts';
import { tenant } from './workspaces.ts';

export const proposals = pgTable(
  'proposals',
  {
    ...tenant(),
    spaceId: spaceId(),
    conversationId: conversationId(),
    kind: text({ enum: proposalKinds }).notNull(),
    /** It stays `proposed`, and can be edited, for as long as any part of it is undecided. */
    status: text({ enum: ['proposed', 'approved', 'rejected', 'builtHere'] })
      .notNull()
      .default('proposed'),
    revision: integer().notNull(),
    /** The leaves that are approved, and so frozen. */
    approvedKeys: text().array().notNull().default([]),
    /** People asked for changes, and the agent has yet to answer. That answer is exempt from the cooldown. */
    changesRequested: boolean().notNull().default(false),
  },
  (table) => [index().on(table.spaceId), index().on(table.workspaceId, table.status)],
);

const proposalId = () =>
  uuid()
    .notNull()
    .references(() => proposals.id);

/** Immutable. */
export const proposalRevisions = pgTable(
  'proposal_revisions',
  {
    ...tenant(),
    proposalId: proposalId(),
    revision: integer().notNull(),
    content: json().$type<Proposal>().notNull(),
    /** The turn that submitted it, or else the person who saved it. */
    turnId: uuid().references(() => turns.id),
    userId: uuid().references(() => users.id),
    /** The revision that it rewinds to. */
    rewindOf: integer(),
  },
  (table) => [unique('proposal_revisions_in_order').on(table.proposalId, table.revision)],
);

export const proposalComments = pgTable(
  'proposal_comments',
  {
    ...tenant(),
    proposalId: proposalId(),
    nodeKey: text().notNull(),
    userId: userId(),
    text: text().notNull(),
    /** When it went to the agent, with a request for changes. */
    sentAt: moment(),
  },
  (table) => [index().on(table.proposalId)],
);
