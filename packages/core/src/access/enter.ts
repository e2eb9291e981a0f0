import * as tables from '@detent/db';
import { prepared, type Slots } from '@detent/db';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { found, notFound } from '../platform/errors.ts';
import { isId } from '../platform/input/fields.ts';
import type { Services } from '../platform/services.ts';
import type { Caller, Context } from './actor.ts';

const { members } = tables;

/** Each field of an input that names a row, with that row's table and what people call it. */
const idFields = {
  spaceId: [tables.spaces, 'space'],
  conversationId: [tables.conversations, 'conversation'],
  messageId: [tables.entries, 'message'],
  attachmentId: [tables.attachments, 'image'],
  turnId: [tables.turns, 'turn'],
  approvalId: [tables.requests, 'approval'],
  questionId: [tables.requests, 'question'],
  planId: [tables.proposals, 'plan'],
  orchestrationId: [tables.proposals, 'orchestration'],
  proposalId: [tables.proposals, 'proposal'],
  commentId: [tables.proposalComments, 'comment'],
  pipelineId: [tables.pipelines, 'pipeline'],
  runId: [tables.runs, 'run'],
  stepId: [tables.steps, 'step'],
  projectId: [tables.projects, 'project'],
  ticketId: [tables.tickets, 'ticket'],
  parentId: [tables.tickets, 'ticket'],
  findingId: [tables.reviewNodes, 'finding'],
  verdictId: [tables.verdicts, 'verdict'],
  operationId: [tables.operations, 'operation'],
  repoId: [tables.repos, 'repository'],
  secretId: [tables.repoSecrets, 'secret'],
  providerId: [tables.providers, 'provider'],
  mcpServerId: [tables.mcpServers, 'MCP server'],
  agentId: [tables.agents, 'agent'],
  ruleId: [tables.rules, 'rule'],
  memberId: [tables.members, 'member'],
  invitationId: [tables.invitations, 'invitation'],
  tokenId: [tables.apiTokens, 'token'],
} as const;

type IdField = keyof typeof idFields | 'workspaceId';

const fields = ['workspaceId', ...Object.keys(idFields)] as IdField[];

export type Ids = { readonly [Field in IdField]?: string | null };

/**
 * Turns the ids of an input into their workspace and the caller's role in it. Every id must be in that one
 * workspace, so a use case can trust each of them.
 */
export async function enter(services: Services, actor: Caller, ids: Ids): Promise<Context> {
  const memberships = await Promise.all(
    fields.flatMap((field) => {
      const id = ids[field];
      return typeof id === 'string' ? [membershipBy(services, actor, field, id)] : [];
    }),
  );
  const { workspaceId, role } = found(memberships, 'workspace');
  const foreign = memberships.find((other) => other.workspaceId !== workspaceId);
  if (foreign) throw notFound(foreign.noun);
  return { ...services, actor, workspaceId, role, byToken: actor.kind === 'token' };
}

const membershipQueries = new Map(
  fields.map((field) => {
    const table = field === 'workspaceId' ? undefined : idFields[field][0];
    const query = prepared((db, { id, ...caller }: Slots<'id' | keyof Reach>) => {
      const owner = table ? db.select({ id: table.workspaceId }).from(table).where(eq(table.id, id)) : id;
      return db
        .select({ workspaceId: members.workspaceId, role: members.role })
        .from(members)
        .where(and(eq(members.workspaceId, owner), within(caller)));
    });
    return [field, query];
  }),
);

async function membershipBy(
  { db }: Services,
  actor: Caller,
  field: IdField,
  id: string,
): Promise<Pick<Context, 'workspaceId' | 'role'> & { noun: string }> {
  const noun = field === 'workspaceId' ? 'workspace' : idFields[field][1];
  if (!isId(id)) throw notFound(noun);
  const rows = await membershipQueries.get(field)?.(db, { id, ...reachOf(actor) });
  return { ...found(rows ?? [], noun), noun };
}

export function membershipsOf(actor: Caller): SQL | undefined {
  return within(reachOf(actor));
}

/** A token reaches only the workspace that it was made in. */
type Reach = { readonly userId: string; readonly onlyIn: string | null };

function reachOf(actor: Caller): Reach {
  return { userId: actor.user.id, onlyIn: actor.kind === 'token' ? actor.workspaceId : null };
}

function within({ userId, onlyIn }: Reach | Slots<keyof Reach>): SQL | undefined {
  return and(eq(members.userId, userId), eq(members.workspaceId, sql`coalesce(${onlyIn}, ${members.workspaceId})`));
}
