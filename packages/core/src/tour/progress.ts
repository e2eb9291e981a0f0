import { spaces } from '@detent/db';
import type { Mode } from '@detent/modes';
import { cues } from '@detent/tour';
import { and, eq, isNull } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { isLive, type Turn } from '../turns/turn.ts';
import { getWorkspace } from '../workspaces/workspaces.ts';
import { type TourFacts, tourFacts } from './facts.ts';

/** Where a moment of the tour can be seen. */
export interface TourPlace {
  readonly spaceId: string;
  readonly conversationId?: string;
  readonly proposalId?: string;
}

/** Something that the person could also do by hand, with the ids that it takes. */
type Next =
  | { readonly kind: 'ask'; readonly mode: 'plan' | 'orchestrate'; readonly text: string; readonly spaceId?: string }
  | { readonly kind: 'approvePlan' | 'approveOrchestration'; readonly id: string; readonly revision: number }
  | { readonly kind: 'review'; readonly spaceId: string; readonly runId?: string }
  | { readonly kind: 'fix' | 'runAgain'; readonly spaceId: string };

interface Standing {
  readonly moment:
    | ('start' | 'planning' | 'planned' | 'building' | 'stuck' | 'built')
    | ('reviewing' | 'held' | 'blocked' | 'fixing' | 'fixed' | 'rechecking' | 'shipped')
    | ('proposing' | 'proposed' | 'orchestrating' | 'teamStuck' | 'done');
  readonly place: TourPlace | null;
  readonly next?: Next;
}

export interface TourProgress extends Standing {
  /** Whether the workspace that the tour was started in still shows its first steps. */
  readonly homeIsEmpty: boolean;
  readonly repoId: string | undefined;
  /** Whether a turn at `place` waits for the person's answer. */
  readonly asks: boolean;
}

/** Read off what exists, so it holds whether people use the guide's buttons or the screens' own. Null outside a tour. */
export async function tourProgress(ctx: Context): Promise<TourProgress | null> {
  const { tourFrom } = await getWorkspace(ctx);
  if (!tourFrom) return null;
  const atHome = await ctx.db.$count(spaces, and(eq(spaces.workspaceId, tourFrom), isNull(spaces.archivedAt)));
  const facts = await tourFacts(ctx.db, ctx.workspaceId);
  const standing = facts.reviews.length === 0 ? planning(facts) : (reviewing(facts) ?? orchestrating(facts));
  const [asking] = facts.asking;
  return {
    ...standing,
    place: asking ?? standing.place,
    asks: Boolean(asking),
    homeIsEmpty: atHome === 0,
    repoId: facts.repo?.id,
  };
}

function planning(facts: TourFacts): Standing {
  const plan = facts.proposals.find(
    ({ proposal, run }) => proposal.kind === 'plan' && proposal.status !== 'rejected' && run?.status !== 'cancelled',
  );
  const planner = liveIn(facts, 'plan');
  if (planner && !plan?.run) return { moment: 'planning', place: destinationOf(planner) };
  if (!plan) {
    const spaceId = facts.spaces.find(({ mode }) => mode === 'plan')?.id;
    const next = { kind: 'ask', mode: 'plan', text: cues.plan, spaceId } as const;
    return { moment: 'start', place: spaceId ? { spaceId } : null, next };
  }
  const { id, revision, status, spaceId } = plan.proposal;
  const place = { ...destinationOf(plan.proposal), proposalId: id };
  if (status === 'builtHere') {
    if (liveIn(facts, 'chat')) return { moment: 'building', place: destinationOf(plan.proposal) };
    return { moment: 'built', place: destinationOf(plan.proposal), next: { kind: 'review', spaceId } };
  }
  if (!plan.run) return { moment: 'planned', place, next: { kind: 'approvePlan', id, revision } };
  if (plan.run.status !== 'completed') return { moment: plan.run.status === 'running' ? 'building' : 'stuck', place };
  return { moment: 'built', place, next: { kind: 'review', spaceId, runId: plan.run.id } };
}

/** Undefined once a change has shipped. */
function reviewing(facts: TourFacts): Standing | undefined {
  const [latest] = facts.reviews;
  if (!latest || facts.reviews.some(({ outcome }) => outcome === 'ship')) return undefined;
  const { review, round, outcome } = latest;
  const place = { spaceId: review.spaceId };
  if (review.due || (round && !round.finalizedAt)) {
    return { moment: facts.reviews.some((each) => each.outcome === 'block') ? 'rechecking' : 'reviewing', place };
  }
  if (!round || outcome !== 'block') return { moment: 'held', place, next: { kind: 'runAgain', ...place } };
  const fixer = liveIn(facts, 'chat');
  if (fixer) return { moment: 'fixing', place: destinationOf(fixer) };
  const fix = facts.turns.find(({ snapshots, createdAt }) => snapshots.length > 0 && createdAt > round.createdAt);
  if (fix) return { moment: 'fixed', place: destinationOf(fix), next: { kind: 'review', spaceId: fix.spaceId } };
  return { moment: 'blocked', place, next: { kind: 'fix', ...place } };
}

function orchestrating(facts: TourFacts): Standing {
  const proposed = facts.proposals.find(({ proposal }) => proposal.kind === 'orchestration');
  const proposer = liveIn(facts, 'orchestrate');
  if (proposer && !proposed?.run) return { moment: 'proposing', place: destinationOf(proposer) };
  if (!proposed) {
    const spaceId = facts.spaces.find(({ mode }) => mode === 'orchestrate')?.id;
    const shipped = facts.reviews.find(({ outcome }) => outcome === 'ship')?.review;
    const next = { kind: 'ask', mode: 'orchestrate', text: cues.orchestrate, spaceId } as const;
    return { moment: 'shipped', place: shipped ? { spaceId: shipped.spaceId } : null, next };
  }
  const { proposal, run } = proposed;
  const { id, revision } = proposal;
  const place = { ...destinationOf(proposal), proposalId: id };
  if (run?.status === 'paused' || run?.status === 'failed') return { moment: 'teamStuck', place };
  if (run) return { moment: run.status === 'running' ? 'orchestrating' : 'done', place };
  if (proposal.status === 'rejected') return { moment: 'done', place };
  return { moment: 'proposed', place, next: { kind: 'approveOrchestration', id, revision } };
}

function liveIn({ turns }: TourFacts, mode: Mode): Turn | undefined {
  return turns.find((turn) => isLive(turn) && (turn.mode ?? turn.sentInMode) === mode);
}

function destinationOf({ spaceId, conversationId }: Pick<Turn, 'spaceId' | 'conversationId'>): TourPlace {
  return { spaceId, conversationId };
}
