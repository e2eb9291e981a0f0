import type { Remark } from '@detent/github';
import { findOnGitHub } from '../../github/connection.ts';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { mirrorOf, type Repo, reviewSettingsOf } from '../../repos/repos.ts';
import { readCi } from '../checks/ci.ts';
import { asFollowed, type Followed, followFindings } from '../findings/follow-lines.ts';
import { findingsIn, writtenByPeople } from '../findings/read.ts';
import { requireSomethingToMerge } from '../merge-base.ts';
import { latestRound, type Review, type Round } from '../review.ts';
import { knownSecrets } from '../secrets/known.ts';
import { maskOf } from '../secrets/mask.ts';
import { fingerprintKey, type Hit, scanForSecrets } from '../secrets/scan.ts';
import { sealSecrets } from '../secrets/seal.ts';
import { type Shares, shareOut } from './assignments.ts';
import { contextLines } from './diff-text.ts';
import { exemptFiles, without } from './exempt.ts';
import { builtInReviewers, partSize, type Reviewers } from './reviewers.ts';

/** All that a round needs from git and GitHub. It is gathered first, so that storing the round is one short transaction. */
export interface Prepared extends Shares, Pick<Round, 'tree' | 'mergeBase' | 'exempt' | 'ci'> {
  readonly reviewers: Reviewers;
  readonly hits: Hit[];
  /** The secrets that no earlier round saw. */
  readonly sealed: string | undefined;
  readonly followed: Map<string, Followed>;
}

export async function prepareRound(services: Services, review: Review, repo: Repo): Promise<Prepared> {
  const { db } = services;
  const { baseSha, headSha } = review;
  const mirror = mirrorOf(services, repo.id);
  const { instructions, ignoredPaths } = reviewSettingsOf(repo);
  const [{ tree }, mergeBase] = await Promise.all([mirror.stateAt(headSha), mirror.mergeBase(baseSha, headSha)]);
  await requireSomethingToMerge(mirror, review);
  const files = await mirror.filePatches(mergeBase, headSha, contextLines);
  const exempt = await exemptFiles(mirror, baseSha, files, ignoredPaths);
  const ignored = exempt.filter(({ why }) => why === 'ignored');
  const { hits, pieces } = await scanForSecrets(without(files, ignored), fingerprintKey(services.vault));
  const seenBefore = new Set(await knownSecrets(services, review.spaceId));
  const sealed = sealSecrets(
    services.vault,
    pieces.filter((piece) => !seenBefore.has(piece)),
  );

  const stored = await findingsIn(db, review.spaceId);
  const followed = await followFindings(mirror, stored, headSha);
  const ofPeople = await writtenByPeople(db, stored);
  // Reviewers are told to leave dismissed findings alone, and a member can write one and dismiss it.
  const findings = stored
    .filter(({ id, status }) => status !== 'dismissed' || !ofPeople.has(id))
    .map((finding) => asFollowed(finding, followed));

  const reviewers = await db.transaction((tx) => builtInReviewers(tx, review.workspaceId));
  const size = await partSize(db, Object.values(reviewers));
  const discussion = await discussionOf(services, review, repo);
  const mask = maskOf([...seenBefore, ...pieces]);
  const background = { review, instructions, discussion, files, exempt, findings, size, mask };
  const shares = await shareOut(services, background, { mergeBase, files, ignoredPaths });

  const known = review.due === 'everything' ? null : (await latestRound(db, review))?.ci;
  const ci = review.number ? await readCi(services, repo, review, known) : null;
  return { ...shares, tree, mergeBase, exempt, ci, reviewers, followed, hits, sealed };
}

/** It is only background, so a review goes ahead without it. */
async function discussionOf(services: Services, { number }: Review, repo: Repo): Promise<Remark[]> {
  const onGitHub = number && (await findOnGitHub(services, repo));
  if (!onGitHub) return [];
  return onGitHub.github.discussion(onGitHub.name, number).catch((error: unknown) => {
    if (!asRefusal(error)) services.log.error({ err: error }, 'A discussion could not be read');
    return [];
  });
}
