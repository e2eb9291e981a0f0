import { enqueue, entries, only, reviewRounds, steps, turns } from '@detent/db';
import type { ReviewBody } from '@detent/plans';
import { isStanding, type Report } from '@detent/verdicts';
import { and, eq } from 'drizzle-orm';
import { loadRepo, reviewSettingsOf } from '../../repos/repos.ts';
import { agentsWork, instruct } from '../../runs/agent-work.ts';
import type { Body, StepProgress, Stepping } from '../../runs/body.ts';
import { checkOperation, operate } from '../../runs/merging.ts';
import { joinSpace } from '../../runs/places.ts';
import type { Space } from '../../spaces/space.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import { isLive } from '../../turns/turn.ts';
import { commandReport } from '../checks/report.ts';
import { findingsIn } from '../findings/read.ts';
import { announceReview, changeRound, lockReview, type Review, type Round } from '../review.ts';
import { withoutSecrets } from '../secrets/mask.ts';
import { finalize } from '../verdict.ts';
import { peerBrief } from './brief.ts';
import { cannotRecord, coverageOf } from './coverage.ts';
import { partSize } from './reviewers.ts';

export const reviewBodies: Record<ReviewBody, Body> = {
  'check-out': {
    async start(stepping) {
      const { review, round } = await enterRound(stepping);
      const wanted = {
        commit: round.headSha,
        base: round.mergeBase,
        baseBranch: review.baseRef,
        instructionsFrom: review.baseSha,
      };
      const { snapshot, base, instructionsFrom } = await loadWorktree(stepping.tx, review.spaceId);
      const isThere =
        snapshot === wanted.commit && base === wanted.base && instructionsFrom === wanted.instructionsFrom;
      // No earlier check-out can still land: cancelling its round failed it.
      if (isThere) return { status: 'completed', summary: 'The files are those of the change.' };
      return operate(stepping, review.spaceId, { kind: 'checkOut', ...wanted });
    },
    check: checkOperation,
  },

  reviewer: {
    async start(stepping) {
      const { tx, step, dependencies } = stepping;
      const { space } = await enterRound(stepping);
      const obstacle =
        obstacleIn(space) ??
        (dependencies.some(({ status }) => status !== 'completed') && 'The change could not be checked out.');
      if (obstacle) return reported(stepping, { state: 'unavailable', detail: obstacle });
      const { prompt: brief, diff } = step.extras;
      const notice = { text: 'Asked to review the change', prompt: `${brief}\n\n${diff}`, detail: brief };
      await instruct(stepping, await joinSpace(stepping, space.id), notice);
      // The conversation has it now, and it can be large.
      await tx.update(steps).set({ extras: {} }).where(eq(steps.id, step.id));
      return {};
    },
    async check(stepping) {
      const { tx, run, step } = stepping;
      const ofStep = and(eq(turns.runId, run.id), eq(turns.conversationId, step.conversationId ?? ''));
      const turn = only(await tx.select().from(turns).where(ofStep).orderBy(turns.id));
      if (isLive(turn)) return {};
      const ofTurn = and(eq(entries.conversationId, turn.conversationId), eq(entries.turnId, turn.id));
      const log = await tx.select({ body: entries.body }).from(entries).where(ofTurn).orderBy(entries.seq);
      return reported(stepping, coverageOf(log.map(({ body }) => body)));
    },
  },

  peer: {
    async start(stepping): Promise<StepProgress> {
      const { tx, step } = stepping;
      const { space, review } = await enterRound(stepping);
      const unchecked = (await findingsIn(tx, space.id)).filter(
        (finding) =>
          isStanding(finding) &&
          !finding.fingerprint &&
          ![...finding.authors, ...finding.opinions.map(({ by }) => by)].some(({ id }) => id === step.agentId),
      );
      if (unchecked.length === 0) return { status: 'completed', summary: 'There were no new findings to check.' };
      const obstacle = obstacleIn(space);
      if (obstacle) return { status: 'failed', summary: obstacle };
      const { instructions } = reviewSettingsOf(await loadRepo(tx, review.repoId));
      const prompt = peerBrief(instructions, unchecked, await partSize(tx, step.agentId ? [step.agentId] : []));
      await instruct(stepping, await joinSpace(stepping, space.id), { text: 'Asked to refute the findings', prompt });
      return {};
    },
    async check(stepping) {
      const worked = await agentsWork(stepping);
      if (!worked) return {};
      const { round } = await enterRound(stepping);
      if ('failure' in worked) return worked.failure;
      const summary = await withoutSecrets(worked.said);
      await changeRound(stepping.tx, round.id, { summary });
      return { status: 'completed', summary };
    },
  },

  checks: {
    async start(stepping) {
      await enqueue(stepping.tx, 'advance_check', (await enterRound(stepping)).round.id);
      return {};
    },
    async check(stepping): Promise<StepProgress> {
      const { checkRun } = await roundOf(stepping);
      if (!checkRun || checkRun.status === 'running') return {};
      const { state, detail } = commandReport(checkRun);
      return { status: state === 'pass' ? 'completed' : 'failed', summary: detail, output: checkRun.output };
    },
  },

  finalize: {
    async start(stepping) {
      const { review, round } = await enterRound(stepping);
      const { judgement } = await finalize(stepping.tx, review, round);
      return { status: 'completed', summary: `The verdict is ${judgement.outcome}. ${judgement.rule}` };
    },
  },
};

async function roundOf({ tx, run }: Stepping): Promise<Round> {
  return only(await tx.select().from(reviewRounds).where(eq(reviewRounds.runId, run.id)));
}

/** Takes the review's lock, and tells those who watch it that a step has moved. */
async function enterRound(stepping: Stepping): Promise<{ space: Space; review: Review; round: Round }> {
  const { space, review } = await lockReview(stepping.tx, stepping.run.spaceId);
  await announceReview(stepping.tx, review);
  return { space, review, round: await roundOf(stepping) };
}

function obstacleIn({ archivedAt, autonomy }: Space): string | undefined {
  if (archivedAt) return 'The space was archived.';
  return autonomy === 'proposeOnly' ? cannotRecord : undefined;
}

async function reported(stepping: Stepping, given: Report): Promise<StepProgress> {
  const { space, round } = await enterRound(stepping);
  // A reviewer that recorded nothing may have had nothing to record with.
  const report: Report = space.autonomy === 'proposeOnly' ? { state: 'unavailable', detail: cannotRecord } : given;
  const parts = round.parts.map((part) => (part.key === stepping.step.key ? { ...part, report } : part));
  await changeRound(stepping.tx, round.id, { parts });
  return { status: report.state === 'pass' ? 'completed' : 'failed', summary: report.detail };
}
