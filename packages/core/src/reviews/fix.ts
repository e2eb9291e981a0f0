import { conversations, only, spaces, type Transaction } from '@detent/db';
import { defaultMode } from '@detent/modes';
import { isStanding } from '@detent/verdicts';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { Refusal } from '../platform/errors.ts';
import { excerpt, id } from '../platform/inputs.ts';
import { fetchedMirror, loadRepo, mirrorOf } from '../repos/repos.ts';
import { addSpace, type Start, startingPoint } from '../spaces/create.ts';
import { lockOpenSpace, spaceInput } from '../spaces/space.ts';
import { describeFiles, loadWorktree } from '../spaces/worktree.ts';
import { deliver } from '../turns/deliver.ts';
import { switchMode } from '../turns/switch-mode.ts';
import { pickAgent } from '../workspaces/agents.ts';
import { type Finding, findingsIn, forModels } from './findings/read.ts';
import { loadReview, type Review } from './review.ts';
import { untrusted } from './rounds/brief.ts';

export const fixInput = spaceInput.extend({ findingIds: z.array(id).min(1, 'Choose a finding to fix.').max(50) });

interface Place {
  readonly spaceId: string;
  readonly conversationId: string;
}

/** Gives the chosen findings to an agent, in an Agent space that continues the reviewed work. */
export async function fixFindings(ctx: Context, { spaceId, findingIds }: z.output<typeof fixInput>): Promise<Place> {
  permit(ctx, 'editSpace');
  const review = await loadReview(ctx.db, spaceId);
  const chosen = (await findingsIn(ctx.db, spaceId)).filter(
    (finding) => findingIds.includes(finding.id) && isStanding(finding),
  );
  if (chosen.length === 0) throw new Refusal('BAD_REQUEST', 'None of those findings is open. Choose one that is.');
  const [source] = review.sourceSpaceId
    ? await ctx.db.select().from(spaces).where(eq(spaces.id, review.sourceSpaceId))
    : [];
  const name = excerpt(`Fix ${review.number ? `#${review.number} ` : ''}${review.title}`, 120);
  // The work of a space goes on in that space, which is where the review looks for the fix.
  const target = source && !source.runId && !source.archivedAt ? source.id : await startOf(ctx, review);
  const { id: agentId } = await pickAgent(ctx.db, ctx.workspaceId, {});

  return ctx.db.transaction(async (tx) => {
    const place =
      typeof target === 'string'
        ? await newConversation(tx, ctx, target)
        : await addSpace(tx, ctx, { name, mode: defaultMode }, target);
    const space = await switchMode(tx, ctx, await lockOpenSpace(tx, ctx, place.spaceId), defaultMode);
    const { id: startedBy, name: authorName } = ctx.actor.user;
    const message = { kind: 'message', author: { id: startedBy, name: authorName }, ...requestToFix(chosen) } as const;
    await tx
      .update(conversations)
      .set({ title: 'Fix the review’s findings' })
      .where(eq(conversations.id, place.conversationId));
    await deliver(tx, space, { conversationId: place.conversationId, agentId, startedBy, attended: true }, message, []);
    return place;
  });
}

/** The reviewed branch itself, where it can be pushed to. Else a new branch from the reviewed commit. */
async function startOf(
  ctx: Context,
  { repoId, spaceId, subject, number, pull, baseRef, baseSha, headRef, headSha }: Review,
): Promise<Start> {
  const { isFork } = await loadWorktree(ctx.db, spaceId);
  if (isFork) permit(ctx, 'runUntrustedCode');
  if (!isFork && (subject === 'pull' || subject === 'branch')) {
    const branches = await (await fetchedMirror(ctx, await loadRepo(ctx.db, repoId))).branches();
    const pullRequest = number && pull ? { number, url: pull.url } : null;
    if (branches.includes(headRef))
      return { ...(await startingPoint(ctx, repoId, { base: baseRef, branch: headRef })), pullRequest };
  }
  const mirror = mirrorOf(ctx, repoId);
  const files = await describeFiles(mirror, await mirror.stateAt(headSha), isFork ? baseSha : headSha);
  return { ...files, repoId, isFork, baseBranch: baseRef, base: await mirror.mergeBase(baseSha, headSha) };
}

async function newConversation(tx: Transaction, { workspaceId }: Context, spaceId: string): Promise<Place> {
  return {
    spaceId,
    conversationId: only(await tx.insert(conversations).values({ workspaceId, spaceId }).returning()).id,
  };
}

function requestToFix(findings: readonly Finding[]): { text: string; context: string } {
  const lines = findings.map(
    ({ priority, title, anchor }) => `- ${priority}: ${title}${anchor ? ` (${anchor.file}:${anchor.startLine})` : ''}`,
  );
  return {
    text: `Fix what the review found:\n\n${lines.join('\n')}`,
    context: [
      'Check each finding against the code first, and say so if one is wrong. Mend the cause with a small change, and add a test where the project has them.',
      untrusted(findings.map((finding) => JSON.stringify(forModels(finding))).join('\n')),
    ].join('\n\n'),
  };
}
