import { agents, requests, spaces, turns, users } from '@detent/db';
import { and, eq, inArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { whyNot } from '../access/permissions.ts';
import { id, type Page, type Paging, workspacePageInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { actionToAnswer, type Request, whyNotRemember } from './request.ts';

export const listRequestsInput = workspacePageInput.extend({ conversationId: id.optional() });

export type OpenRequest = Pick<
  Request,
  'id' | 'kind' | 'ask' | 'spaceId' | 'conversationId' | 'turnId' | 'callId' | 'createdAt'
> & {
  readonly spaceName: string;
  /** The run that opened its space. */
  readonly runId: string | null;
  readonly agentName: string;
  readonly startedBy: { readonly id: string; readonly name: string };
  /** Why the caller cannot answer it. Null if they can. */
  readonly cannotAnswer: string | null;
  /** Why they can allow it only once. */
  readonly cannotRemember: string | null;
};

export function listRequests(
  ctx: Context,
  kinds: Request['kind'][],
  input: z.output<typeof listRequestsInput>,
): Promise<Page<OpenRequest>> {
  const here = input.conversationId ? eq(requests.conversationId, input.conversationId) : undefined;
  return listOpen(ctx, and(inArray(requests.kind, kinds), here), input);
}

/** Those of the turns that the caller started and, for an operator, of everyone's. */
export function waitingRequests(ctx: Context): SQLWrapper {
  const theirs = whyNot(ctx, 'decideAnyPlanExit') ? eq(turns.startedBy, ctx.actor.user.id) : undefined;
  return ctx.db
    .select({ id: requests.id })
    .from(requests)
    .innerJoin(turns, eq(turns.id, requests.turnId))
    .where(and(eq(requests.workspaceId, ctx.workspaceId), eq(requests.status, 'open'), theirs));
}

export async function requestsById(ctx: Context, ids: string[]): Promise<OpenRequest[]> {
  return (await listOpen(ctx, inArray(requests.id, ids), { limit: ids.length })).items;
}

async function listOpen(ctx: Context, filter: SQL | undefined, paging: Paging): Promise<Page<OpenRequest>> {
  const query = ctx.db
    .select({
      id: requests.id,
      kind: sql<Request['kind']>`${requests.kind}`,
      ask: sql<Request['ask']>`${requests.ask}`,
      spaceId: requests.spaceId,
      conversationId: requests.conversationId,
      turnId: turns.id,
      callId: sql<string>`${requests.callId}`,
      createdAt: requests.createdAt,
      spaceName: spaces.name,
      runId: spaces.runId,
      agentName: agents.name,
      startedBy: { id: users.id, name: users.name },
    })
    .from(requests)
    .innerJoin(spaces, eq(spaces.id, requests.spaceId))
    .innerJoin(turns, eq(turns.id, requests.turnId))
    .innerJoin(agents, eq(agents.id, turns.agentId))
    .innerJoin(users, eq(users.id, turns.startedBy));
  const where = and(eq(requests.workspaceId, ctx.workspaceId), eq(requests.status, 'open'), filter);
  const { items, nextCursor } = await page(query, { by: requests.id, where }, paging);
  return {
    items: items.map((item) => ({
      ...item,
      cannotAnswer: whyNot(ctx, actionToAnswer(ctx, item.kind, item.startedBy.id)) ?? null,
      cannotRemember: whyNotRemember(ctx, item.ask) ?? null,
    })),
    nextCursor,
  };
}
