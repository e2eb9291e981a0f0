import { type Exemption, type Part, reviewRounds } from '@detent/db';
import type { FilePatch } from '@detent/git';
import { axisLabels, type ReviewerAxis, reviewerAxes } from '@detent/verdicts';
import { desc, eq } from 'drizzle-orm';
import type { Services } from '../../platform/services.ts';
import { mirrorOf } from '../../repos/repos.ts';
import type { Review, Round } from '../review.ts';
import { type Background, reviewerBrief } from './brief.ts';
import { type ReadableDiff, rangesOf } from './diff-range.ts';
import { contextLines } from './diff-text.ts';
import { exemptFiles } from './exempt.ts';

const maxParts = 100;

/** One reviewer's conversation. */
interface Assignment extends Part {
  readonly title: string;
  readonly brief: string;
}

export interface Shares {
  readonly assignments: Assignment[];
  /** For each axis, what could not be handed out. */
  readonly leftOver: Part[];
}

/** Each reviewer gets what changed since the last head that it covered, else all of `files`. */
export async function shareOut(
  services: Services,
  background: Background,
  { mergeBase, files, ignoredPaths }: { mergeBase: string; files: FilePatch[]; ignoredPaths: string[] },
): Promise<Shares> {
  const { review, exempt, size, mask } = background;
  const mirror = mirrorOf(services, review.repoId);
  const readingSince = async (since: string | undefined): Promise<ReadableDiff> => {
    const from = since ?? mergeBase;
    const copies = await mirror.copies(from, review.headSha);
    if (!since) return rangesOf({ from, files, copies }, exempt, size, mask);
    const newer = await mirror.filePatches(since, review.headSha, contextLines);
    const exemptOfNewer = await exemptFiles(mirror, review.baseSha, newer, ignoredPaths);
    return rangesOf({ from, files: newer, copies }, exemptOfNewer, size, mask);
  };

  const earlier = review.due === 'everything' ? [] : await comparableRounds(services, review, mergeBase, exempt);
  const diffs = new Map<string | undefined, ReadableDiff>();
  const shares: Shares[] = [];
  for (const axis of reviewerAxes) {
    const since = earlier.find((round) => covers(round, axis))?.headSha;
    const reading = diffs.get(since) ?? (await readingSince(since));
    diffs.set(since, reading);
    shares.push(handOut(background, axis, reading, since));
  }
  return {
    assignments: shares.flatMap(({ assignments }) => assignments),
    leftOver: shares.flatMap(({ leftOver }) => leftOver),
  };
}

function handOut(
  background: Background,
  axis: ReviewerAxis,
  { ranges, illegible }: ReadableDiff,
  since: string | undefined,
): Shares {
  const of = ranges.length;
  const assignments = ranges.slice(0, maxParts).map((range, at) => ({
    axis,
    key: of > 1 ? `${axis}-${at + 1}` : axis,
    title: of > 1 ? `${axisLabels[axis]}, part ${at + 1} of ${of}` : axisLabels[axis],
    brief: reviewerBrief(background, { axis, at, of, since, isEmpty: range.paths.length === 0 }),
    diff: range.paths.length > 0 ? range : undefined,
  }));
  const unread = new Set(ranges.slice(maxParts).flatMap(({ paths }) => paths));
  const others = illegible.length > 1 ? ` and ${illegible.length - 1} more` : '';
  const gaps = [
    unread.size > 0 &&
      `The change is too large: a reviewer reads ${maxParts} parts at most, which left out ${unread.size} of its files. Split the change, or ignore some paths.`,
    illegible.length > 0 &&
      `${illegible[0]}${others} could not be read as text, and only a file with the name of a binary format is exempt. Take out its NUL bytes, or have an admin ignore its path.`,
  ];
  const detail = gaps.filter(Boolean).join(' ');
  return { assignments, leftOver: detail ? [{ axis, key: `${axis}-rest`, report: { state: 'partial', detail } }] : [] };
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

/** Only a sign-off lets a later round leave out what was read before. */
function covers({ parts }: Round, axis: ReviewerAxis): boolean {
  const own = parts.filter((part) => part.axis === axis);
  return own.length > 0 && own.every(({ signOff }) => signOff !== undefined);
}
