import { type Exemption, type Part, reviewRounds } from '@detent/db';
import type { FilePatch } from '@detent/git';
import { axisLabels, type ReviewerAxis, reviewerAxes } from '@detent/verdicts';
import { desc, eq } from 'drizzle-orm';
import type { Services } from '../../platform/services.ts';
import { mirrorOf } from '../../repos/repos.ts';
import type { Review, Round } from '../review.ts';
import { detectSecrets } from '../secrets/detect.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { type Background, reviewerBrief, untrusted } from './brief.ts';
import { contextLines, type DiffPart, fileText, splitDiff } from './diff-text.ts';
import { exemptFiles, without } from './exempt.ts';

const maxParts = 100;

/** One reviewer's conversation. */
interface Assignment extends Part {
  readonly title: string;
  readonly brief: string;
  readonly diff: string;
}

export interface Shares {
  readonly assignments: Assignment[];
  /** For each axis, what was too much to hand out. */
  readonly leftOver: Part[];
}

/** Each reviewer gets what changed since the last head that it covered, else all of `files`. */
export async function shareOut(
  services: Services,
  background: Background,
  { mergeBase, files, ignoredPaths }: { mergeBase: string; files: FilePatch[]; ignoredPaths: string[] },
): Promise<Shares> {
  const { review, exempt, size } = background;
  const mirror = mirrorOf(services, review.repoId);
  const changesSince = async (since: string | undefined): Promise<FilePatch[]> => {
    if (!since) return without(files, exempt);
    const newer = await mirror.filePatches(since, review.headSha, contextLines);
    return without(newer, await exemptFiles(mirror, review.baseSha, newer, ignoredPaths));
  };

  const earlier = review.due === 'everything' ? [] : await comparableRounds(services, review, mergeBase, exempt);
  const diffs = new Map<string | undefined, DiffPart[]>();
  const shares: Shares[] = [];
  for (const axis of reviewerAxes) {
    const since = earlier.find((round) => covers(round, axis))?.headSha;
    const parts = diffs.get(since) ?? (await readable(await changesSince(since), size));
    diffs.set(since, parts);
    shares.push(handOut(background, axis, parts, since));
  }
  return {
    assignments: shares.flatMap(({ assignments }) => assignments),
    leftOver: shares.flatMap(({ leftOver }) => leftOver),
  };
}

function handOut(
  background: Background,
  axis: ReviewerAxis,
  parts: readonly DiffPart[],
  since: string | undefined,
): Shares {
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

/** In parts, with secrets masked: the review must not be what sends them to a model's provider. */
async function readable(files: readonly FilePatch[], size: number): Promise<DiffPart[]> {
  const texts = [];
  for (const file of files) {
    const plain = file.hunks.flatMap(({ lines }) => lines.map((line) => line.slice(1))).join('\n');
    texts.push({ ...file, text: maskSecrets(fileText(file), await detectSecrets(plain, file.path)) });
  }
  return splitDiff(texts, size);
}
