import { githubConnections, githubTokens, repos, type TokenRefusal } from '@detent/db';
import { GitHub, GitHubError, type GitHubHost, githubHost } from '@detent/github';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { refuseInTour } from '../access/tours.ts';
import { found, Refusal } from '../platform/errors.ts';
import { filled, text, workspaceInput } from '../platform/input/fields.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { keyNames } from '../platform/secrets/key-names.ts';
import {
  type Connection,
  findConnection,
  hasOwner,
  nameOnGitHub,
  requireConnection,
  requireOnGitHub,
} from './connection.ts';
import { sharedToken } from './tokens.ts';

const token = filled(1000).regex(/^[!-~]+$/, 'A token has no spaces or line breaks. Paste it again.');
const address = text(500).optional();

/** A token or webhook secret that is left out stays as it is. */
export const connectInput = workspaceInput.extend({
  version,
  token: token.optional(),
  apiUrl: address,
  webUrl: address,
  webhookSecret: filled(1000).nullish(),
});
export const ownTokenInput = workspaceInput.extend({ token });

interface ConnectionView
  extends Pick<
    Connection,
    'apiUrl' | 'webUrl' | 'login' | 'version' | 'refusal' | 'deliveredAt' | 'deliveryRefusedAt'
  > {
  readonly hasWebhookSecret: boolean;
  /** False once the person who connected it is no longer an admin. Nothing is then reviewed unasked. */
  readonly hasOwner: boolean;
}

export interface GitHubView {
  readonly connection: ConnectionView | null;
  /** The account of the caller's own token. */
  readonly ownLogin: string | null;
  readonly ownRefusal: TokenRefusal | null;
  readonly webhookUrl: string;
  readonly repos: { id: string; name: string; nameOnGitHub: string | null }[];
}

const own = (ctx: Context): SQL | undefined =>
  and(eq(githubTokens.workspaceId, ctx.workspaceId), eq(githubTokens.userId, ctx.actor.user.id));

export async function describeGitHub(ctx: Context): Promise<GitHubView> {
  const connection = await findConnection(ctx.db, ctx.workspaceId);
  const [mine] = await ctx.db.select().from(githubTokens).where(own(ctx));
  const present = and(eq(repos.workspaceId, ctx.workspaceId), isNull(repos.removedAt));
  const all = await ctx.db.select().from(repos).where(present).orderBy(repos.id);
  const view = async (stored: Connection): Promise<ConnectionView> => ({
    apiUrl: stored.apiUrl,
    webUrl: stored.webUrl,
    login: stored.login,
    version: stored.version,
    refusal: stored.refusal,
    deliveredAt: stored.deliveredAt,
    deliveryRefusedAt: stored.deliveryRefusedAt,
    hasWebhookSecret: stored.sealedWebhookSecret !== null,
    hasOwner: await hasOwner(ctx.db, stored),
  });
  return {
    connection: connection ? await view(connection) : null,
    ownLogin: mine?.login ?? null,
    ownRefusal: mine?.refusal ?? null,
    webhookUrl: `${ctx.config.url}/api/github/webhook`,
    repos: all.map((repo) => ({
      id: repo.id,
      name: repo.name,
      nameOnGitHub: (connection && nameOnGitHub(connection, repo)) ?? null,
    })),
  };
}

/** A token that GitHub does not know is refused. No stored token follows the workspace to another host. */
export async function connectGitHub(ctx: Context, input: z.output<typeof connectInput>): Promise<{ login: string }> {
  permit(ctx, 'manageSettings');
  await refuseInTour(ctx.db, ctx, 'connect GitHub');
  const { workspaceId, vault } = ctx;
  const hosts = hostsMeant(input);
  const before = await findConnection(ctx.db, workspaceId);
  const kept = hosts.some(({ apiUrl, webUrl }) => before?.apiUrl === apiUrl && before.webUrl === webUrl)
    ? before
    : undefined;
  const given = input.token ?? (kept && vault.open(kept.sealedToken, keyNames.githubToken()));
  if (!given) throw new Refusal('BAD_REQUEST', 'Enter a token for this GitHub.');
  const { host, login } = await signIn(hosts, given);

  const { webhookSecret } = input;
  const sealedWebhookSecret = webhookSecret ? vault.seal(webhookSecret) : webhookSecret;
  const values = {
    ...host,
    login,
    sealedToken: vault.seal(given),
    refusal: null,
    sealedWebhookSecret,
    // What became of deliveries says nothing about a new secret.
    ...(webhookSecret !== undefined && { deliveredAt: null, deliveryRefusedAt: null }),
    connectedBy: ctx.actor.user.id,
  };
  await ctx.db.transaction(async (tx) => {
    const saved = await tx
      .insert(githubConnections)
      .values({ workspaceId, ...values })
      .onConflictDoUpdate({
        target: githubConnections.workspaceId,
        set: { ...values, ...nextVersion(githubConnections) },
        setWhere: hasVersion(githubConnections, input.version),
      })
      .returning();
    unlessStale(saved, 'the connection to GitHub');
    if (!kept) await tx.delete(githubTokens).where(eq(githubTokens.workspaceId, workspaceId));
    await auditAndAnnounce(tx, ctx, 'github.connect', workspaceId, { webUrl: host.webUrl, login });
  });
  return { login };
}

type Hosts = readonly [GitHubHost, ...GitHubHost[]];

/** An API address with no path is often just the site's, but a proxy may serve the API right there. */
function hostsMeant({ apiUrl, webUrl }: z.output<typeof connectInput>): Hosts {
  const host = githubHost({ apiUrl, webUrl });
  const { origin } = new URL(host.apiUrl);
  return apiUrl?.replace(/\/$/, '') === origin && host.apiUrl !== origin ? [{ ...host, apiUrl: origin }, host] : [host];
}

/** With the first of the hosts that answers as GitHub does. */
async function signIn([host, next]: Hosts, token: string): Promise<{ host: GitHubHost; login: string }> {
  try {
    return { host, ...(await new GitHub({ apiUrl: host.apiUrl, token }).account()) };
  } catch (error) {
    if (!next || (error instanceof GitHubError && error.status === 401)) throw error;
    return signIn([next], token);
  }
}

export function disconnectGitHub(ctx: Context): Promise<void> {
  permit(ctx, 'manageSettings');
  return ctx.db.transaction(async (tx) => {
    await tx.delete(githubTokens).where(eq(githubTokens.workspaceId, ctx.workspaceId));
    await tx.delete(githubConnections).where(eq(githubConnections.workspaceId, ctx.workspaceId));
    await auditAndAnnounce(tx, ctx, 'github.disconnect', ctx.workspaceId);
  });
}

/** What the workspace's token may do in a repository. Where that is everything, a refusal there is forgotten. */
export async function testGitHub(ctx: Context, { repoId }: { repoId: string }): ReturnType<GitHub['access']> {
  permit(ctx, 'manageSettings');
  const repo = found(await ctx.db.select().from(repos).where(eq(repos.id, repoId)), 'repository');
  const { github, name, connection } = await requireOnGitHub(ctx, repo);
  const access = await github.access(name);
  const task = connection.refusal?.task;
  if (task?.includes(name) && access.every(({ state }) => state === 'granted'))
    await sharedToken(ctx, connection).accepted(task);
  return access;
}

export async function setOwnToken(ctx: Context, input: z.output<typeof ownTokenInput>): Promise<{ login: string }> {
  permit(ctx, 'manageOwnTokens');
  const { workspaceId, apiUrl } = await requireConnection(ctx.db, ctx.workspaceId);
  const { login } = await new GitHub({ apiUrl, token: input.token }).account();
  const values = { login, sealedToken: ctx.vault.seal(input.token), refusal: null };
  await ctx.db.transaction(async (tx) => {
    await tx
      .insert(githubTokens)
      .values({ workspaceId, userId: ctx.actor.user.id, ...values })
      .onConflictDoUpdate({ target: [githubTokens.workspaceId, githubTokens.userId], set: values });
    await auditAndAnnounce(tx, ctx, 'github.setOwnToken', workspaceId, { login });
  });
  return { login };
}

export function removeOwnToken(ctx: Context): Promise<void> {
  permit(ctx, 'manageOwnTokens');
  return ctx.db.transaction(async (tx) => {
    await tx.delete(githubTokens).where(own(ctx));
    await auditAndAnnounce(tx, ctx, 'github.removeOwnToken', ctx.workspaceId);
  });
}
