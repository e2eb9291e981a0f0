import { ticketStatuses } from '@detent/plans';
import { type AnyPgColumn, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { agents } from './agents.ts';
import { upwardId, version } from './columns.ts';
import { spaces } from './spaces.ts';
import { tenant } from './workspaces.ts';

export const projects = pgTable('projects', { ...tenant(), name: text().notNull() }, (table) => [
  index().on(table.workspaceId, table.id),
]);

export const tickets = pgTable(
  'tickets',
  {
    ...tenant(),
    projectId: uuid().references(() => projects.id),
    parentId: uuid().references((): AnyPgColumn => tickets.id),
    title: text().notNull(),
    description: text().notNull(),
    status: text({ enum: ticketStatuses }).notNull().default('open'),
    result: text(),
    agentId: uuid().references(() => agents.id),
    /** The space whose agent filed it. */
    filedIn: uuid().references(() => spaces.id),
    /** Set on an orchestration's tickets, whose status follows its steps and is written by nothing else. */
    runId: upwardId(),
    /** Its key in the proposal. Null on the root. */
    key: text(),
    version: version(),
  },
  (table) => [index().on(table.workspaceId, table.id), index().on(table.projectId), index().on(table.runId)],
);
