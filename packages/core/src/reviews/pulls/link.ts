import { setTimeout as sleep } from 'node:timers/promises';
import { members, type Queryable, repos } from '@detent/db';
import { parsePullLink } from '@detent/github';
import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import type { Caller, Context } from '../../access/actor.ts';
import { membershipsOf } from '../../access/enter.ts';
import { type Connection, findConnection, nameOnGitHub, requireConnection } from '../../github/connection.ts';
import { Refusal } from '../../platform/errors.ts';
import { filled } from '../../platform/input/fields.ts';
import type { Services } from '../../platform/services.ts';
import type { Repo } from '../../repos/repos.ts';
import { findReviewOf, ofPull } from '../change.ts';
import { pullKey, refreshPull } from './follow.ts';

const longestRefreshMs = 10_000;

export const locatePullInput = z.object({ repo: filled(300), number: z.int32().min(1) });

/** GitHub ignores letter case. Of two that claim the name, the first one added has the reviews. */
export async function repoNamed(db: Queryable, connection: Connection, name: string): Promise<Repo | undefined> {
  const present = and(eq(repos.workspaceId, connection.workspaceId), isNull(repos.removedAt));
  const all = await db.select().from(repos).where(present).orderBy(repos.id);
  return all.find((repo) => nameOnGitHub(connection, repo)?.toLowerCase() === name.toLowerCase());
}

/** Nothing is sent anywhere for a link that names another host, or a repository that is not connected. */
export async function resolveLink(ctx: Context, url: string): Promise<{ repo: Repo; number: number }> {
  const connection = await requireConnection(ctx.db, ctx.workspaceId);
  const { repo: name, number } = parsePullLink(url, { webUrl: connection.webUrl, ownUrl: ctx.config.url });
  const repo = await repoNamed(ctx.db, connection, name);
  if (!repo) throw notConnected(name, 'this workspace');
  return { repo, number };
}

/**
 * For `/OWNER/REPO/pull/N`: the caller's workspace that has this repository, preferring one that has the review.
 * Whoever comes from GitHub may just have pushed, so that review is first brought up to date, as a poll would.
 */
export async function locatePull(
  services: Services,
  caller: Caller,
  { repo: name, number }: z.output<typeof locatePullInput>,
): Promise<{ workspaceId: string; spaceId: string | null }> {
  const { db } = services;
  const places = [];
  for (const { workspaceId } of await db.select().from(members).where(membershipsOf(caller)).orderBy(members.id)) {
    const connection = await findConnection(db, workspaceId);
    const repo = connection && (await repoNamed(db, connection, name));
    if (repo) places.push({ repo, spaceId: (await findReviewOf(db, ofPull(repo.id, number)))?.spaceId ?? null });
  }
  const place = places.find(({ spaceId }) => spaceId) ?? places[0];
  if (!place) throw notConnected(name, 'any of your workspaces');
  const { repo, spaceId } = place;
  if (spaceId) await refreshBriefly(services, repo, number);
  return { workspaceId: repo.workspaceId, spaceId };
}

/** A slow GitHub does not keep people from the review. The page catches up when the answer comes. */
async function refreshBriefly(services: Services, { id: repoId }: Repo, number: number): Promise<void> {
  const refreshed = refreshPull(services, pullKey(repoId, number)).catch((error: unknown) =>
    services.log.error({ err: error, repoId, number }, 'A pull request could not be refreshed'),
  );
  await Promise.race([refreshed, sleep(longestRefreshMs, undefined, { ref: false })]);
}

function notConnected(name: string, where: string): Refusal {
  return new Refusal(
    'BAD_REQUEST',
    `${name} is not connected to ${where}. An admin can add it in Settings, under Repositories, and check it under GitHub.`,
  );
}
