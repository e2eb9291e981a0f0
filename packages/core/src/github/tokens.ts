import { githubConnections, githubTokens, type TokenRefusal } from '@detent/db';
import { GitHub } from '@detent/github';
import { and, eq } from 'drizzle-orm';
import { announceWorkspace } from '../platform/announce.ts';
import { keyNames } from '../platform/secrets/key-names.ts';
import type { Services } from '../platform/services.ts';

/** A stored GitHub token. Whoever uses it reports how that went, so that Settings can show a refusal while it lasts. */
export interface Token {
  /** Call it when the token is sent, so one that must be entered again fails just where a refused one would. */
  open(): string;
  /** `task` is null where GitHub does not accept the token at all. */
  refused(task: string | null, message: string): Promise<void>;
  /** Forgets the refusal of any of these tasks. */
  accepted(...tasks: (string | null)[]): Promise<void>;
}

type Table = typeof githubConnections | typeof githubTokens;
type Stored = Pick<Table['$inferSelect'], 'id' | 'workspaceId' | 'sealedToken' | 'refusal'>;

export function sharedToken(services: Services, connection: typeof githubConnections.$inferSelect): Token {
  return tokenIn(services, githubConnections, connection, keyNames.githubToken());
}

export async function findOwnToken(
  services: Services,
  workspaceId: string,
  userId: string,
): Promise<Token | undefined> {
  const [own] = await services.db
    .select()
    .from(githubTokens)
    .where(and(eq(githubTokens.workspaceId, workspaceId), eq(githubTokens.userId, userId)));
  return own && tokenIn(services, githubTokens, own, keyNames.ownGitHubToken(own.login));
}

export function clientWith(apiUrl: string, token: Token): GitHub {
  return new GitHub({
    apiUrl,
    token: token.open,
    onOutcome: (task, refusal) =>
      refusal ? token.refused(refusal.status === 401 ? null : task, refusal.message) : token.accepted(task, null),
  });
}

function tokenIn({ db, vault }: Services, table: Table, stored: Stored, name: Parameters<typeof vault.open>[1]): Token {
  const { id, workspaceId, sealedToken } = stored;
  let standing = stored.refusal;
  async function store(refusal: TokenRefusal | null): Promise<void> {
    standing = refusal;
    // A token that was replaced meanwhile is not blamed.
    await db
      .update(table)
      .set({ refusal })
      .where(and(eq(table.id, id), eq(table.sealedToken, sealedToken)));
    await announceWorkspace(db, workspaceId);
  }
  return {
    open: () => vault.open(sealedToken, name),
    async refused(task, message) {
      // That it is not accepted at all says the most.
      const isKnown = standing !== null && (standing.task === task || standing.task === null);
      if (!isKnown) await store({ task, message, at: new Date().toISOString() });
    },
    async accepted(...tasks) {
      if (standing && tasks.includes(standing.task)) await store(null);
    },
  };
}
