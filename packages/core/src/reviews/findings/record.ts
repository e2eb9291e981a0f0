import { isDeepStrictEqual } from 'node:util';
import { only, type Peer, reviewNodes, type Transaction } from '@detent/db';
import { pathInTree } from '@detent/git';
import {
  type Anchor,
  bySeverity,
  type FindingInput,
  isSameFault,
  isSerious,
  isStanding,
  type ReviewerAxis,
} from '@detent/verdicts';
import { eq } from 'drizzle-orm';
import { Refusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { mirrorOf } from '../../repos/repos.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import type { Review } from '../review.ts';
import { knownSecrets } from '../secrets/known.ts';
import { withoutSecrets } from '../secrets/mask.ts';
import { disputeCounts, type Finding, type FindingRow, findingsIn, reportsOf, writtenByPeople } from './read.ts';

export const maxFindings = 2000;
const maxFileBytes = 64 * 2 ** 20;

/** An agent or a person. A built-in reviewer speaks for its axis. */
export interface Voice {
  readonly peer: Peer;
  readonly axis?: ReviewerAxis;
  /** Whether its word may make a verdict milder: an operator's in person, or an agent's that no one else steers. */
  readonly hasAuthority: boolean;
}

export type Draft = FindingInput & Pick<Finding, 'anchoredAt' | 'foundIn'>;

/** Checks a finding against the files that the space has now, and takes secrets out of its text. */
export async function draftFinding(services: Services, spaceId: string, input: FindingInput): Promise<Draft> {
  const { repoId, snapshot, tree } = await loadWorktree(services.db, spaceId);
  const read = (path: string): Promise<Buffer | null> =>
    mirrorOf(services, repoId).readFile(snapshot, path, maxFileBytes);
  const known = await knownSecrets(services, spaceId);
  const clean = (text: string): Promise<string> => withoutSecrets(text, known);
  return {
    ...input,
    title: await clean(input.title),
    body: await clean(input.body),
    suggestion: input.suggestion && (await clean(input.suggestion)),
    anchor: input.anchor && (await checkedAnchor(input.anchor, read)),
    anchoredAt: snapshot,
    foundIn: tree,
  };
}

export interface Recorded {
  readonly finding: FindingRow;
  readonly isNew: boolean;
}

/** Under the review's lock. It is a finding of its own, unless an open one already says exactly this. */
export async function recordFinding(tx: Transaction, review: Review, voice: Voice, draft: Draft): Promise<Recorded> {
  const report = reportBy(voice, draft);
  const repeated = (await findingsIn(tx, review.spaceId)).find(
    (other) => isStanding(other) && bySeverity(other, draft) === 0 && hasText(other, draft),
  );
  if (repeated) return { finding: repeated, isNew: false };
  return { finding: await insertFinding(tx, review, report), isNew: true };
}

/**
 * Under the review's lock. Reviewers work apart and round after round, so a fault that is found twice is one finding,
 * with both texts, and a dismissed one does not come back.
 */
export async function recordOrMerge(tx: Transaction, review: Review, voice: Voice, draft: Draft): Promise<Recorded> {
  const report = reportBy(voice, draft);
  const same = (await findingsIn(tx, review.spaceId)).filter(
    (other) => !other.fingerprint && reportsOf(other).some((earlier) => isSameFault(earlier, draft)),
  );
  // What was said or decided of a milder finding, or of a person's wording, must not silence an agent's.
  const ofPeople = await writtenByPeople(tx, same);
  const wouldSoften = (other: Finding): boolean =>
    disputeCounts(other) && (draft.priority < other.priority || ofPeople.has(other.id));
  const settlesIt = (other: Finding): boolean =>
    other.status === 'dismissed' && !ofPeople.has(other.id) && (isSerious(other) || !isSerious(draft));
  const kept = same.find((other) => isStanding(other) && !wouldSoften(other)) ?? same.find(settlesIt);
  if (!kept) return { finding: await insertFinding(tx, review, report), isNew: true };
  if (!hasText(kept, draft)) await insertFinding(tx, review, { ...report, mergedInto: kept.id });
  if (!isStanding(kept)) return { finding: kept, isNew: false };
  // Found in these files too, it cannot be marked fixed in them.
  await changeFinding(tx, kept.id, { foundIn: draft.foundIn });
  return { finding: await absorb(tx, kept, report), isNew: false };
}

type Report = Draft & Pick<Finding, 'authors' | 'axes'> & { readonly mergedInto?: string };

function reportBy({ peer, axis }: Voice, draft: Draft): Report {
  return { ...draft, authors: [peer], axes: axis ? [axis] : [] };
}

function hasText(finding: Finding, { title, body, anchor, suggestion }: Draft): boolean {
  return reportsOf(finding).some((report) =>
    isDeepStrictEqual(
      [report.title, report.body, report.anchor, report.suggestion],
      [title, body, anchor ?? null, suggestion ?? null],
    ),
  );
}

async function insertFinding(tx: Transaction, review: Review, report: Report): Promise<FindingRow> {
  const { id: reviewId, workspaceId } = review;
  if ((await tx.$count(reviewNodes, eq(reviewNodes.reviewId, reviewId))) >= maxFindings) {
    throw new Refusal('BAD_REQUEST', `A review can have ${maxFindings.toLocaleString('en')} findings at most.`);
  }
  const values = { ...report, workspaceId, reviewId };
  return only(await tx.insert(reviewNodes).values(values).returning());
}

/** Gives a finding the authors, axes and severity of another report of the same fault. It never becomes milder. */
export function absorb(
  tx: Transaction,
  kept: Finding,
  other: Pick<Finding, 'priority' | 'confidence' | 'authors' | 'axes'>,
): Promise<FindingRow> {
  const { priority, confidence } = bySeverity(other, kept) < 0 ? other : kept;
  const known = new Set([...kept.authors, ...kept.opinions.map(({ by }) => by)].map(({ id }) => id));
  const authors = [...kept.authors, ...other.authors.filter(({ id }) => !known.has(id))];
  return changeFinding(tx, kept.id, {
    priority,
    confidence,
    authors,
    axes: [...new Set([...kept.axes, ...other.axes])],
  });
}

export async function changeFinding(tx: Transaction, id: string, changes: Partial<FindingRow>): Promise<FindingRow> {
  return only(await tx.update(reviewNodes).set(changes).where(eq(reviewNodes.id, id)).returning());
}

async function checkedAnchor(anchor: Anchor, read: (path: string) => Promise<Buffer | null>): Promise<Anchor> {
  // Spaces around a name are part of it if there is such a file, and else a slip.
  for (const typed of new Set([anchor.file, anchor.file.trim()])) {
    const file = pathInTree(typed.toWellFormed());
    const content = file && (await read(file));
    if (!file || !content) continue;
    const lines = content.toString('latin1').replace(/\n$/, '').split('\n').length;
    if (anchor.endLine <= lines) return { ...anchor, file };
    throw new Refusal(
      'BAD_REQUEST',
      `The file "${file}" ends at line ${lines}. Use the line numbers of the file as it is now.`,
    );
  }
  throw new Refusal(
    'BAD_REQUEST',
    `There is no file "${anchor.file}" in the change's head. Give its path from the top of the repository. For a deleted file, leave the file and its lines out.`,
  );
}
