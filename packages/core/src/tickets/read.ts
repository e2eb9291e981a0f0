import { agents, projects, type Queryable, spaces, tickets } from '@detent/db';
import { ticketStatuses } from '@detent/plans';
import { and, eq, getTableColumns, isNull, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { found, notFound } from '../platform/errors.ts';
import { id, isId, type Page, type Paging, workspacePageInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';

export const ticketInput = z.object({ ticketId: id });
export const listTicketsInput = workspacePageInput.extend({
  /** Null gives the tickets that are in no project. */
  projectId: id.nullish(),
  status: z.enum(ticketStatuses).optional(),
});

export type Ticket = typeof tickets.$inferSelect;

/** A person or an agent, who sees all the tickets of one workspace. */
interface Reader {
  readonly db: Queryable;
  readonly workspaceId: string;
}

export type TicketSummary = Omit<Ticket, 'description' | 'result'> & {
  readonly agentName: string | null;
  /** The newest space that works on it. */
  readonly spaceId: string | null;
};

export type TicketView = Ticket & TicketSummary & { readonly children: Pick<Ticket, 'id' | 'title' | 'status'>[] };

export interface ProjectSummary {
  readonly id: string;
  readonly name: string;
  readonly createdAt: Date;
  readonly runId: string | null;
  readonly tickets: number;
  readonly done: number;
}

const { description, result, ...brief } = getTableColumns(tickets);
const summary = {
  ...brief,
  agentName: agents.name,
  spaceId: sql<string | null>`(
    select ${spaces.id} from ${spaces} where ${spaces.ticketId} = ${tickets.id} order by ${spaces.id} desc limit 1)`,
};
const assignee = eq(agents.id, tickets.agentId);

/** Newest first. */
export function listTickets(
  { db, workspaceId }: Reader,
  { projectId, status, ...paging }: Omit<z.output<typeof listTicketsInput>, 'workspaceId'>,
): Promise<Page<TicketSummary>> {
  const where = and(eq(tickets.workspaceId, workspaceId), status && eq(tickets.status, status), inProject(projectId));
  const query = db.select(summary).from(tickets).leftJoin(agents, assignee);
  return page(query, { by: tickets.id, where, newestFirst: true }, paging);
}

/** The id may come from a model, so it is checked here. */
export async function getTicket({ db, workspaceId }: Reader, ticketId: string): Promise<TicketView> {
  if (!isId(ticketId)) throw notFound('ticket');
  const rows = await db
    .select({ ...summary, description, result })
    .from(tickets)
    .leftJoin(agents, assignee)
    .where(and(eq(tickets.id, ticketId), eq(tickets.workspaceId, workspaceId)));
  const ticket = found(rows, 'ticket');
  const children = await db
    .select({ id: tickets.id, title: tickets.title, status: tickets.status })
    .from(tickets)
    .where(and(eq(tickets.parentId, ticketId), inProject(ticket.projectId)))
    .orderBy(tickets.id);
  return { ...ticket, children };
}

/** Newest first. */
export function listProjects({ db, workspaceId }: Reader, paging: Paging): Promise<Page<ProjectSummary>> {
  const counts = db
    .select({
      runId: sql<string | null>`min(${tickets.runId}::text)`.as('run_id'),
      tickets: sql<number>`count(*)::int`.as('tickets'),
      done: sql<number>`count(*) filter (where ${tickets.status} = 'done')::int`.as('done'),
    })
    .from(tickets)
    .where(eq(tickets.projectId, projects.id))
    .as('counts');
  const { id: projectId, name, createdAt } = projects;
  const query = db
    .select({ id: projectId, name, createdAt, runId: counts.runId, tickets: counts.tickets, done: counts.done })
    .from(projects)
    .crossJoinLateral(counts);
  return page(query, { by: projectId, where: eq(projects.workspaceId, workspaceId), newestFirst: true }, paging);
}

function inProject(projectId: string | null | undefined): SQL | undefined {
  if (projectId === undefined) return undefined;
  if (projectId === null) return isNull(tickets.projectId);
  if (!isId(projectId)) throw notFound('project');
  return eq(tickets.projectId, projectId);
}
