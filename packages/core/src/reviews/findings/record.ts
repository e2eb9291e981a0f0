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
import { type Finding, type FindingRow, findingsIn } from './read.ts';

const maxFindings = 2000;
const maxFileBytes = 64 * 2 ** 20;

/** An agent or a person. A built-in reviewer speaks for its axis. */
export interface Voice {
  readonly peer: Peer;
  readonly axis?: ReviewerAxis;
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

/** Under the review's lock. The same fault found twice is one finding, and a dismissed one does not come back. */
export async function recordFinding(
  tx: Transaction,
  { id: reviewId, workspaceId, spaceId }: Review,
  { peer, axis }: Voice,
  draft: Draft,
): Promise<{ finding: FindingRow; isNew: boolean }> {
  const all = await findingsIn(tx, spaceId);
  const found = { ...draft, authors: [peer], axes: axis ? [axis] : [] };
  const same = all.filter((other) => !other.fingerprint && isSameFault(other, draft));
  const standing = same.find(isStanding);
  if (standing) {
    // Found in these files too, it cannot be marked fixed in them.
    await changeFinding(tx, standing.id, { foundIn: draft.foundIn });
    return { finding: await absorb(tx, standing, found), isNew: false };
  }
  // A member may dismiss a P2. That must not silence the same fault once it is known to be a P0.
  const dismissed = same.find((other) => other.status === 'dismissed' && (isSerious(other) || !isSerious(draft)));
  if (dismissed) return { finding: dismissed, isNew: false };
  if (all.length >= maxFindings) {
    throw new Refusal('BAD_REQUEST', `A review can have ${maxFindings.toLocaleString('en')} findings at most.`);
  }
  const values = { ...found, workspaceId, reviewId };
  return { finding: only(await tx.insert(reviewNodes).values(values).returning()), isNew: true };
}

/** Folds another report of the same fault into a finding, which never becomes milder by it. */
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
  const file = pathInTree(anchor.file);
  const content = file && (await read(file));
  if (!file || !content) {
    throw new Refusal(
      'BAD_REQUEST',
      `anchor: there is no file ${anchor.file} in the change's head. Give its path from the top of the repository. For a deleted file, leave the anchor out.`,
    );
  }
  const lines = content.toString('latin1').replace(/\n$/, '').split('\n').length;
  if (anchor.endLine > lines) {
    throw new Refusal(
      'BAD_REQUEST',
      `anchor: ${file} ends at line ${lines}. Use the line numbers of the file as it is now.`,
    );
  }
  return { ...anchor, file };
}
