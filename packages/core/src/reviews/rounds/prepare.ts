import { type CiFacts, type Exemption, type Part, reviewRounds } from '@detent/db';
import type { FilePatch, Mirror } from '@detent/git';
import type { Remark } from '@detent/github';
import { type Anchor, axisLabels, type ReviewerAxis, reviewerAxes } from '@detent/verdicts';
import { desc, eq } from 'drizzle-orm';
import { findOnGitHub } from '../../github/connection.ts';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { mirrorOf, type Repo, reviewSettingsOf } from '../../repos/repos.ts';
import { readCi } from '../checks/ci.ts';
import { followFindings } from '../findings/follow-lines.ts';
import { findingsIn } from '../findings/read.ts';
import type { Review, Round } from '../review.ts';
import { detectSecrets } from '../secrets/detect.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { type Hit, scanForSecrets } from '../secrets/scan.ts';
import { type Background, reviewerBrief, untrusted } from './brief.ts';
import { type DiffPart, fileText, splitDiff } from './diff-text.ts';
import { exemptFiles } from './exempt.ts';
import { builtInReviewers, partSize, type Reviewers } from './reviewers.ts';

const contextLines = 8;
const maxParts = 60;

/** One reviewer's conversation. */
export interface Assignment extends Part {
  readonly title: string;
  readonly brief: string;
  readonly diff: string;
}

/** All that a round needs from git and GitHub. It is gathered first, so that storing the round is one short transaction. */
export interface Prepared extends Pick<Round, 'tree' | 'mergeBase' | 'exempt' | 'ci'> {
  readonly reviewers: Reviewers;
  readonly assignments: Assignment[];
  /** For each axis, what was too much to hand out. */
  readonly leftOver: Part[];
  readonly hits: Hit[];
  readonly anchors: Map<string, Anchor | null>;
}

export async function prepareRound(services: Services, review: Review, repo: Repo): Promise<Prepared> {
  const { db } = services;
  const { baseSha, headSha } = review;
  const mirror = mirrorOf(services, repo.id);
  const { instructions, ignoredPaths } = reviewSettingsOf(repo);
  const [{ tree }, mergeBase] = await Promise.all([mirror.stateAt(headSha), mirror.mergeBase(baseSha, headSha)]);
  const files = await mirror.filePatches(mergeBase, headSha, contextLines);
  const exempt = await exemptFiles(mirror, baseSha, files, ignoredPaths);
  const ignored = exempt.filter(({ why }) => why === 'ignored');
  const stored = await findingsIn(db, review.spaceId);
  const anchors = await followFindings(mirror, stored, headSha);
  const findings = stored.map((finding) => ({ ...finding, anchor: anchors.get(finding.id) ?? finding.anchor }));
  const reviewers = await db.transaction((tx) => builtInReviewers(tx, review.workspaceId));
  const size = await partSize(db, Object.values(reviewers));
  const { discussion, ci } = await askGitHub(services, review, repo);
  const background = { review, instructions, discussion, exempt, findings, size };

  const earlier = review.due === 'everything' ? [] : await comparableRounds(services, review, mergeBase, exempt);
  const diffs = new Map<string | undefined, DiffPart[]>();
  const shares = [];
  for (const axis of reviewerAxes) {
    const since = earlier.find((round) => covers(round, axis))?.headSha;
    const parts =
      diffs.get(since) ??
      (await readable(since ? await changesSince(mirror, since, review, ignoredPaths) : without(files, exempt), size));
    diffs.set(since, parts);
    shares.push(handOut(background, axis, parts, since));
  }
  return {
    tree,
    mergeBase,
    exempt,
    ci,
    reviewers,
    anchors,
    assignments: shares.flatMap(({ assignments }) => assignments),
    leftOver: shares.flatMap(({ leftOver }) => leftOver),
    hits: await scanForSecrets(services, without(files, ignored)),
  };
}

function handOut(
  background: Background,
  axis: ReviewerAxis,
  parts: readonly DiffPart[],
  since: string | undefined,
): Pick<Prepared, 'assignments' | 'leftOver'> {
  const of = parts.length;
  const assignments = parts.slice(0, maxParts).map(({ text }, at) => ({
    axis,
    key: of > 1 ? `${axis}-${at + 1}` : axis,
    title: of > 1 ? `${axisLabels[axis]}, part ${at + 1} of ${of}` : axisLabels[axis],
    brief: reviewerBrief(background, { axis, at, of, since }),
    diff: text ? untrusted(text) : 'There are no changed lines to read.',
  }));
  const unread = new Set(parts.slice(maxParts).flatMap(({ paths }) => paths));
  const detail = `The change is too large: a reviewer reads ${maxParts} parts at most, which left out ${unread.size} of its files. Split the change, or ignore some paths.`;
  return {
    assignments,
    leftOver: unread.size > 0 ? [{ axis, key: `${axis}-rest`, report: { state: 'partial', detail } }] : [],
  };
}

/** Newest first. After a rebase, or once a file is no longer exempt, what a reviewer covered is not this change. */
async function comparableRounds(
  { db }: Services,
  review: Review,
  mergeBase: string,
  exempt: readonly Exemption[],
): Promise<Round[]> {
  const exemptNow = new Set(exempt.map(({ path }) => path));
  const rounds = await db
    .select()
    .from(reviewRounds)
    .where(eq(reviewRounds.reviewId, review.id))
    .orderBy(desc(reviewRounds.number));
  return rounds.filter(
    (round) => round.mergeBase === mergeBase && round.exempt.every(({ path }) => exemptNow.has(path)),
  );
}

function covers({ parts }: Round, axis: ReviewerAxis): boolean {
  const own = parts.filter((part) => part.axis === axis);
  return own.length > 0 && own.every(({ report }) => report?.state === 'pass');
}

async function changesSince(
  mirror: Mirror,
  since: string,
  review: Review,
  ignoredPaths: string[],
): Promise<FilePatch[]> {
  const files = await mirror.filePatches(since, review.headSha, contextLines);
  return without(files, await exemptFiles(mirror, review.baseSha, files, ignoredPaths));
}

function without(files: readonly FilePatch[], exempt: readonly Exemption[]): FilePatch[] {
  const paths = new Set(exempt.map(({ path }) => path));
  return files.filter(({ path }) => !paths.has(path));
}

/** In parts, with secrets masked: the review must not be what sends them to a model's provider. */
async function readable(files: readonly FilePatch[], size: number): Promise<DiffPart[]> {
  const texts = [];
  for (const file of files) {
    const plain = file.hunks.flatMap(({ lines }) => lines.map((line) => line.slice(1))).join('\n');
    texts.push({ ...file, text: maskSecrets(fileText(file), await detectSecrets(plain, file.path)) });
  }
  return splitDiff(texts, size);
}

async function askGitHub(
  services: Services,
  review: Review,
  repo: Repo,
): Promise<{ discussion: Remark[]; ci: CiFacts | null }> {
  if (review.number === null) return { discussion: [], ci: null };
  const onGitHub = await findOnGitHub(services, repo);
  // The discussion is only background, so a review goes ahead without it.
  const discussion = await onGitHub?.github.discussion(onGitHub.name, review.number).catch((error: unknown) => {
    if (!asRefusal(error)) throw error;
    return undefined;
  });
  return { discussion: discussion ?? [], ci: await readCi(services, repo, review.baseRef, review.headSha) };
}
