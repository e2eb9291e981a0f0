import {
  agents,
  conversations,
  environments,
  modelRequests,
  only,
  prepared,
  providers,
  requests,
  type Slots,
  spaces,
  steps,
  tickets,
  turns,
  users,
  workspaces,
} from '@detent/db';
import type { McpServerTool } from '@detent/tools';
import type { Entry } from '@detent/transcript';
import { and, eq, exists, inArray } from 'drizzle-orm';
import { userColumns } from '../../access/accounts.ts';
import type { User } from '../../access/actor.ts';
import { requireAuthority } from '../../access/authority.ts';
import { loadLog } from '../../conversations/log.ts';
import type { EnvironmentRow } from '../../environments/hold.ts';
import { mcpTools } from '../../mcp/tools.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { loadGuardrails } from '../../spaces/rules.ts';
import { isSteerable } from '../../spaces/steerable.ts';
import { findWorktree, type Worktree } from '../../spaces/worktree.ts';
import { type Agent, providerOfAgent } from '../../workspaces/agents.ts';
import { type ConnectedProvider, connectProvider } from '../../workspaces/providers.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { nothingSpent, type Spending, spending } from '../spending/ledger.ts';
import type { Attempt } from './attempt.ts';

/** All that a worker needs to run a turn, or to go on with one. */
export interface TurnContext {
  readonly workspace: Workspace;
  readonly agent: Agent;
  readonly provider: ConnectedProvider;
  readonly starter: User;
  readonly ticket: typeof tickets.$inferSelect | null;
  /** Whether the turn does a built-in reviewer's step in a round of a review. */
  readonly isReviewerStep: boolean;
  readonly isSteerable: boolean;
  readonly worktree: Worktree | null;
  readonly environment: EnvironmentRow | null;
  readonly guardrails: Awaited<ReturnType<typeof loadGuardrails>>;
  readonly mcpTools: McpServerTool[];
  readonly log: Entry[];
  /** What earlier attempts asked people, with the answers. */
  readonly requests: (typeof requests.$inferSelect)[];
  readonly spent: Pick<Spending, 'requests' | 'tokens' | 'knownMicros'>;
}

const reviewerStepOfTurn = and(
  eq(steps.runId, turns.runId),
  eq(steps.conversationId, turns.conversationId),
  inArray(steps.body, ['reviewer', 'peer']),
);

const castOf = prepared((db, { turnId }: Slots<'turnId'>) =>
  db
    .select({
      workspace: workspaces,
      agent: agents,
      provider: providers,
      starter: userColumns,
      conversation: conversations,
      isSteerable,
      ticket: tickets,
      environment: environments,
      isReviewerStep: exists(db.select({ id: steps.id }).from(steps).where(reviewerStepOfTurn)).mapWith(Boolean),
    })
    .from(turns)
    .innerJoin(workspaces, eq(workspaces.id, turns.workspaceId))
    .innerJoin(conversations, eq(conversations.id, turns.conversationId))
    .innerJoin(users, eq(users.id, turns.startedBy))
    .innerJoin(agents, eq(agents.id, turns.agentId))
    .innerJoin(spaces, eq(spaces.id, turns.spaceId))
    .leftJoin(tickets, eq(tickets.id, spaces.ticketId))
    .leftJoin(environments, eq(environments.spaceId, spaces.id))
    .leftJoin(providers, providerOfAgent)
    .where(eq(turns.id, turnId)),
);

export async function loadTurnContext({ db, vault }: Services, attempt: Attempt): Promise<TurnContext> {
  const isFirst = attempt.attempt === 1;
  const [cast, worktree, guardrails, serverTools, asked, spent] = await Promise.all([
    castOf(db, { turnId: attempt.id }),
    findWorktree(db, attempt.spaceId),
    loadGuardrails(db, attempt.spaceId, attempt.agentId),
    mcpTools(db, attempt.workspaceId),
    isFirst ? [] : db.select().from(requests).where(eq(requests.turnId, attempt.id)),
    isFirst ? nothingSpent : spending(db, eq(modelRequests.turnId, attempt.id)),
    requireAuthority(db, attempt.startedBy, attempt),
  ]);
  const { provider, conversation, ...people } = only(cast);
  if (!provider)
    throw new Refusal(
      'BAD_REQUEST',
      'This workspace has no model provider. An admin can add one in Settings.',
      'provider',
    );
  const log = await loadLog(db, conversation, attempt.id);
  return {
    ...people,
    provider: connectProvider(vault, provider),
    worktree,
    guardrails,
    mcpTools: serverTools,
    log,
    requests: asked,
    spent,
  };
}
