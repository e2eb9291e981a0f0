import { type FilePatch, GitError, type Mirror } from '@detent/git';
import type { Comment } from '@detent/github';
import type { Anchor } from '@detent/verdicts';
import type { Services } from '../../platform/services.ts';
import { mirrorOf } from '../../repos/repos.ts';
import { changesLines } from '../findings/follow-lines.ts';
import { type Finding, findingsIn } from '../findings/read.ts';
import type { Review, Round } from '../review.ts';

/** GitHub's own diff has this many, and takes comments on them. */
const contextLines = 3;

/** The confirmed findings, as a published review carries them. */
export async function commentsOf(services: Services, review: Review, round: Round): Promise<Comment[]> {
  const { mergeBase, headSha } = round;
  const confirmed = (await findingsIn(services.db, review.spaceId)).filter(({ status }) => status === 'consensusReady');
  if (confirmed.length === 0) return [];
  const mirror = mirrorOf(services, review.repoId);
  const files = await mirror.filePatches(mergeBase, headSha, contextLines);
  // GitHub has no lines for a file with a NUL byte.
  const hunksOf = new Map(files.map(({ path, hunks, hasNul }) => [path, hasNul ? [] : hunks]));
  const isInDiff = ({ file, startLine, endLine }: Anchor): boolean =>
    (hunksOf.get(file) ?? []).some(({ newStart, newLines }) => newStart <= startLine && endLine < newStart + newLines);
  const suggestions = await fittingSuggestions(mirror, confirmed, round);
  return confirmed.map(({ id, priority, title, body, anchor, anchoredAt, duplicates }) => ({
    ...{ id, priority, title, body },
    anchor: anchor ?? undefined,
    suggestion: suggestions.get(id),
    duplicates: duplicates.map((other) => ({
      ...{ title: other.title, body: other.body },
      anchor: other.anchor ?? undefined,
      suggestion: other.suggestion ?? undefined,
    })),
    inDiff: anchor !== null && anchoredAt === headSha && isInDiff(anchor),
  }));
}

/** By finding. One click on GitHub applies a suggestion, so its lines must still be those that it was written for. */
async function fittingSuggestions(
  mirror: Mirror,
  findings: readonly Finding[],
  round: Round,
): Promise<Map<string, string>> {
  const fitting = new Map<string, string>();
  const followed = findings.filter(({ suggestion, anchoredAt }) => suggestion !== null && anchoredAt === round.headSha);
  for (const tree of new Set(followed.map(({ foundIn }) => foundIn))) {
    const back = tree === round.tree ? [] : await patchesBack(mirror, round.headSha, tree);
    for (const { id, anchor, suggestion } of followed.filter(({ foundIn }) => foundIn === tree)) {
      if (back && suggestion !== null && !(anchor && differs(anchor, back))) fitting.set(id, suggestion);
    }
  }
  return fitting;
}

/** Undefined if the mirror no longer has that tree. */
function patchesBack(mirror: Mirror, headSha: string, tree: string): Promise<FilePatch[] | undefined> {
  return mirror.filePatches(headSha, tree, 0).catch((error: unknown) => {
    if (error instanceof GitError) return undefined;
    throw error;
  });
}

function differs(anchor: Anchor, back: readonly FilePatch[]): boolean {
  const patch = back.find(({ oldPath, path }) => (oldPath ?? path) === anchor.file);
  // An anchor whose lines were deleted has moved to the line above them.
  const lostLinesBelow = patch?.hunks.some(({ oldStart, oldLines }) => oldLines === 0 && oldStart === anchor.endLine);
  return lostLinesBelow || changesLines(anchor, patch);
}
