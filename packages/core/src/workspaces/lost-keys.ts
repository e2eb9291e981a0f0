import {
  githubConnections,
  githubTokens,
  inboxWebhooks,
  mcpServers,
  providers,
  type Queryable,
  repoSecrets,
  repos,
  workspaces,
} from '@detent/db';
import { eq, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Context } from '../access/actor.ts';
import { whyNot } from '../access/permissions.ts';
import { type KeyName, keyNames } from '../platform/secrets/key-names.ts';
import { isEmptyRecord } from '../platform/secrets/vault.ts';
import type { Services } from '../platform/services.ts';

/** A stored key that the present secret does not open. It stays stored, because the old secret may yet turn up. */
interface LostKey extends KeyName {
  /** Set if only this person can enter it. Any admin can enter the others. */
  readonly ownerId?: string;
}

interface StoredKey extends LostKey {
  readonly sealed: string | null;
}

/** Those that the caller can enter again. */
export async function listLostKeys(ctx: Context): Promise<{ keys: KeyName[] }> {
  const isAdmin = !whyNot(ctx, 'manageSettings');
  const lost = await lostKeysOf(ctx, ctx.workspaceId);
  return { keys: lost.filter(({ ownerId }) => (ownerId ? ownerId === ctx.actor.user.id : isAdmin)) };
}

/** Of the whole instance, for whoever runs it. */
export async function lostKeysByWorkspace(
  services: Pick<Services, 'db' | 'vault'>,
): Promise<{ workspace: string; keys: KeyName[] }[]> {
  const { id, name } = workspaces;
  const lost = [];
  for (const workspace of await services.db.select({ id, name }).from(workspaces).orderBy(id)) {
    const keys = await lostKeysOf(services, workspace.id);
    if (keys.length > 0) lost.push({ workspace: workspace.name, keys });
  }
  return lost;
}

async function lostKeysOf({ db, vault }: Pick<Services, 'db' | 'vault'>, workspaceId: string): Promise<LostKey[]> {
  const stored = await storedKeys(db, workspaceId);
  return stored.flatMap(({ sealed, ...key }) => (sealed && vault.tryOpen(sealed) === undefined ? [key] : []));
}

/** It names each column, because `backup` and `restore` also read databases that have yet to be migrated. */
async function storedKeys(db: Queryable, workspaceId: string): Promise<StoredKey[]> {
  const ours = (table: { workspaceId: PgColumn }): SQL => eq(table.workspaceId, workspaceId);
  const repo = { id: repos.id, name: repos.name };
  const [models, credentials, secrets, connections, ownTokens, servers, webhooks] = await Promise.all([
    db.select({ model: providers.model, sealed: providers.sealedKey }).from(providers).where(ours(providers)),
    db.select({ repo, sealed: repos.sealedCredential }).from(repos).where(ours(repos)),
    db
      .select({ repo, name: repoSecrets.name, sealed: repoSecrets.sealedValue })
      .from(repoSecrets)
      .innerJoin(repos, eq(repos.id, repoSecrets.repoId))
      .where(ours(repoSecrets))
      .orderBy(repos.id, repoSecrets.name),
    db
      .select({ token: githubConnections.sealedToken, webhookSecret: githubConnections.sealedWebhookSecret })
      .from(githubConnections)
      .where(ours(githubConnections)),
    db
      .select({ login: githubTokens.login, ownerId: githubTokens.userId, sealed: githubTokens.sealedToken })
      .from(githubTokens)
      .where(ours(githubTokens)),
    db.select({ name: mcpServers.name, sealed: mcpServers.sealedSecrets }).from(mcpServers).where(ours(mcpServers)),
    db.select({ sealed: inboxWebhooks.sealedUrl }).from(inboxWebhooks).where(ours(inboxWebhooks)),
  ]);
  return [
    ...models.map(({ model, sealed }) => ({ ...keyNames.providerKey(model), sealed })),
    ...credentials.map(({ repo, sealed }) => ({ ...keyNames.repoCredential(repo), sealed })),
    ...secrets.map(({ repo, name, sealed }) => ({ ...keyNames.repoSecret(repo, name), sealed })),
    ...connections.flatMap(({ token, webhookSecret }) => [
      { ...keyNames.githubToken(), sealed: token },
      { ...keyNames.githubWebhookSecret(), sealed: webhookSecret },
    ]),
    ...ownTokens.map(({ login, ...token }) => ({ ...keyNames.ownGitHubToken(login), ...token })),
    ...servers.flatMap(({ name, sealed }) => (isEmptyRecord(sealed) ? [] : { ...keyNames.mcpSecrets(name), sealed })),
    ...webhooks.map(({ sealed }) => ({ ...keyNames.inboxWebhook(), sealed })),
  ];
}
