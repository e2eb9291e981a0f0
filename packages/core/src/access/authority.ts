import {
  members,
  only,
  prepared,
  type Queryable,
  reviewRounds,
  reviews,
  runs,
  type Slots,
  spaces,
  users,
} from '@detent/db';
import { and, eq, sql } from 'drizzle-orm';
import { Refusal } from '../platform/errors.ts';
import { type Action, whyNot } from './permissions.ts';

/** For work that goes on in someone's name while they are away: whether they are still a member who may do it. */
export async function stillMay(db: Queryable, workspaceId: string, userId: string, action: Action): Promise<boolean> {
  const [member] = await db
    .select({ role: members.role })
    .from(members)
    .where(and(eq(members.workspaceId, workspaceId), eq(members.userId, userId)));
  return member !== undefined && !whyNot(member, action);
}

/** Of a run: it is a round on a pull request that nobody asked for, so it rests on an admin's having connected GitHub. */
export const isUnaskedPullRound = sql<boolean>`exists (
  select from ${reviewRounds} as round join ${reviews} as review on review.id = round.review_id
  where round.run_id = ${runs}.id and round.unasked and review.subject = 'pull'
)`;

interface WorkPlace {
  readonly run?: { readonly reviewId: string | null; readonly isUnaskedPullRound: boolean } | null;
  readonly space?: { readonly runId: string | null };
  /** It is a person's own push or pull request, which a member may make from a run's space too. */
  readonly onlySends?: boolean;
}

/** What a person had to be allowed in order to start work there. */
export function actionBehind({ run, space, onlySends }: WorkPlace): Action {
  if (run?.isUnaskedPullRound) return 'manageSettings';
  if (run) return run.reviewId ? 'openReview' : 'runPipelines';
  if (onlySends) return 'changeBranch';
  return space?.runId ? 'actInRun' : 'talk';
}

const standingIn = prepared((db, { spaceId, userId, runId }: Slots<'spaceId' | 'userId' | 'runId'>) =>
  db
    .select({
      name: users.name,
      role: members.role,
      space: { runId: spaces.runId },
      reviewId: runs.reviewId,
      isUnaskedPullRound,
    })
    .from(spaces)
    .innerJoin(users, eq(users.id, userId))
    .leftJoin(members, and(eq(members.workspaceId, spaces.workspaceId), eq(members.userId, users.id)))
    .leftJoin(runs, eq(runs.id, runId))
    .where(eq(spaces.id, spaceId)),
);

/** Refuses a turn or an operation whose person could not start it now. */
export async function requireAuthority(
  db: Queryable,
  userId: string,
  {
    spaceId,
    runId,
    onlySends,
  }: { readonly spaceId: string; readonly runId: string | null; readonly onlySends?: boolean },
): Promise<void> {
  const { name, role, space, ...run } = only(await standingIn(db, { spaceId, userId, runId }));
  if (role && !whyNot({ role }, actionBehind({ space, run: runId ? run : null, onlySends }))) return;
  const why = role ? `now has the ${role} role` : 'is no longer a member of this workspace';
  throw new Refusal(
    'FORBIDDEN',
    `This was started by ${name}, who ${why}, so it cannot go on. Someone else can start it again.`,
  );
}
