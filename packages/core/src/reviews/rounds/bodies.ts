import { enqueue, enqueueOnce, entries, only, reviewRounds, steps, turns } from '@detent/db';
import type { ReviewBody } from '@detent/plans';
import type { EntryBody } from '@detent/transcript';
import { isStanding, type Report } from '@detent/verdicts';
import { and, eq } from 'drizzle-orm';
import { entriesAfter } from '../../conversations/log.ts';
import { loadRepo, reviewSettingsOf } from '../../repos/repos.ts';
import { agentsWork, instruct } from '../../runs/steps/agent-work.ts';
import type { Body, StepContext, StepProgress } from '../../runs/steps/body.ts';
import { checkOperation, operate } from '../../runs/steps/merging.ts';
import { joinSpace } from '../../runs/steps/placement.ts';
import type { Space } from '../../spaces/space.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import { commandReport } from '../checks/report.ts';
import { onlyOperatorsWrote } from '../findings/by-agents.ts';
import { type Finding, findingsIn } from '../findings/read.ts';
import { announceReview, changeRound, lockReview, type Review, type Round } from '../review.ts';
import { withoutSecrets } from '../secrets/mask.ts';
import { finalize } from '../verdict.ts';
import { peerBrief, untrusted } from './brief.ts';
import { cannotRecord, coverageOf, isWorthReminding, signOffIn } from './coverage.ts';
import { reminder } from './instructions.ts';
import { partSize } from './reviewers.ts';

export const reviewBodies: Record<ReviewBody, Body> = {
  'check-out': {
    async start(context) {
      const { review, round } = await enterRound(context);
      const wanted = {
        commit: round.headSha,
        base: round.mergeBase,
        baseBranch: review.baseRef,
        instructionsFrom: review.baseSha,
      };
      const { snapshot, base, instructionsFrom } = await loadWorktree(context.tx, review.spaceId);
      const isThere =
        snapshot === wanted.commit && base === wanted.base && instructionsFrom === wanted.instructionsFrom;
      // No earlier check-out can still land: cancelling its round failed it.
      if (isThere) return { status: 'completed', summary: 'The files are those of the change.' };
      return operate(context, review.spaceId, { kind: 'checkOut', ...wanted });
    },
    check: checkOperation,
  },

  reviewer: {
    /** Its diff comes from git, so a job renders that and then calls `handOver`. */
    async start(context) {
      await enterRound(context);
      await enqueueOnce(context.tx, 'brief_reviewers', context.run.id);
      return {};
    },
    async check(context) {
      if (!(await agentsWork(context))) return {};
      const log = await logOf(context);
      if (await needsReminder(context, log)) return remind(context);
      return reported(context, coverageOf(log), signOffIn(log));
    },
  },

  peer: {
    async start(context): Promise<StepProgress> {
      const { tx, step } = context;
      const { space, review } = await enterRound(context);
      const unchecked = await uncheckedFindings(context, space);
      if (unchecked.length === 0) return { status: 'completed', summary: 'There were no new findings to check.' };
      const obstacle = obstacleIn(space);
      if (obstacle) return { status: 'failed', summary: obstacle };
      const { instructions } = reviewSettingsOf(await loadRepo(tx, review.repoId));
      const prompt = peerBrief(instructions, unchecked, await partSize(tx, step.agentId ? [step.agentId] : []));
      await instruct(context, await joinSpace(context, space.id), { text: 'Asked to refute the findings', prompt });
      return {};
    },
    async check(context): Promise<StepProgress> {
      const worked = await agentsWork(context);
      if (!worked) return {};
      const { space, round } = await enterRound(context);
      const log = await logOf(context);
      // A peer that has weighed every finding has shown its work, and a reminder would only cost a request.
      if ((await uncheckedFindings(context, space)).length > 0) {
        if (await needsReminder(context, log)) return remind(context);
        const { state, detail } = coverageOf(log);
        if (state !== 'pass') return { status: 'failed', summary: await withoutSecrets(detail) };
      }
      const summary = await withoutSecrets(signOffIn(log) ?? ('said' in worked ? worked.said : ''));
      await changeRound(context.tx, round.id, { summary: summary || null });
      return { status: 'completed', summary: summary || 'It weighed every finding.' };
    },
  },

  checks: {
    async start(context) {
      await enqueue(context.tx, 'advance_check', (await enterRound(context)).round.id);
      return {};
    },
    async check(context): Promise<StepProgress> {
      const { checkRun } = await roundOf(context);
      if (!checkRun || checkRun.status === 'running') return {};
      const { state, detail } = commandReport(checkRun);
      return { status: state === 'pass' ? 'completed' : 'failed', summary: detail, output: checkRun.output };
    },
  },

  finalize: {
    async start(context) {
      const { review, round } = await enterRound(context);
      const { judgement } = await finalize(context.tx, review, round);
      return { status: 'completed', summary: `The verdict is ${judgement.outcome}. ${judgement.rule}` };
    },
  },
};

/** Gives a reviewer its brief, and the text of its part's range. `diff` is undefined if that could not be rendered. */
export async function handOver(context: StepContext, diff: string | undefined): Promise<StepProgress> {
  const { tx, step, dependencies } = context;
  const { space } = await enterRound(context);
  const obstacle =
    obstacleIn(space) ??
    (dependencies.some(({ status }) => status !== 'completed') && 'The change could not be checked out.');
  if (obstacle || diff === undefined) {
    const detail = obstacle || 'Its part of the diff could not be read again. Run the review again.';
    return reported(context, { state: 'unavailable', detail });
  }
  const brief = step.extras.prompt;
  const prompt = diff ? `${brief}\n\n${untrusted(diff)}` : brief;
  await instruct(context, await joinSpace(context, space.id), {
    text: 'Asked to review the change',
    prompt,
    detail: brief,
  });
  // The conversation has the brief now.
  await tx.update(steps).set({ extras: {} }).where(eq(steps.id, step.id));
  return {};
}

async function roundOf({ tx, run }: StepContext): Promise<Round> {
  return only(await tx.select().from(reviewRounds).where(eq(reviewRounds.runId, run.id)));
}

/** Takes the review's lock, and tells those who watch it that a step has moved. */
async function enterRound(context: StepContext): Promise<{ space: Space; review: Review; round: Round }> {
  const { space, review } = await lockReview(context.tx, context.run.spaceId);
  await announceReview(context.tx, review);
  return { space, review, round: await roundOf(context) };
}

function obstacleIn({ archivedAt, autonomy }: Space): string | undefined {
  if (archivedAt) return 'The space was archived.';
  return autonomy === 'proposeOnly' ? cannotRecord : undefined;
}

/** The standing findings that the step's agent has neither made nor weighed. The scan's need no peer. */
async function uncheckedFindings({ tx, step }: StepContext, space: Space): Promise<Finding[]> {
  return (await findingsIn(tx, space.id)).filter(
    (finding) =>
      isStanding(finding) &&
      !finding.fingerprint &&
      ![...finding.authors, ...finding.opinions.flatMap(({ by, weight }) => (weight === 'counts' ? by : []))].some(
        ({ id }) => id === step.agentId,
      ),
  );
}

/** What the step's own turns wrote. A person who questions the reviewer afterwards adds nothing to it. */
async function logOf({ tx, run, step }: StepContext): Promise<EntryBody[]> {
  const rows = await tx
    .select({ body: entries.body })
    .from(entries)
    .innerJoin(turns, eq(turns.id, entries.turnId))
    .where(and(eq(entries.conversationId, step.conversationId ?? ''), eq(turns.runId, run.id)))
    .orderBy(entries.seq);
  return rows.map(({ body }) => body);
}

/** Not after a member's message, which the reminded turn would read, and might obey. */
async function needsReminder({ tx, step, attempt }: StepContext, log: readonly EntryBody[]): Promise<boolean> {
  if (attempt.reminded || !isWorthReminding(log)) return false;
  return onlyOperatorsWrote(await entriesAfter(tx, step.conversationId ?? '', 0));
}

async function remind(context: StepContext): Promise<StepProgress> {
  const { space } = await enterRound(context);
  await instruct(context, space, { text: 'Reminded to sign off', prompt: reminder });
  return { reminded: true };
}

async function reported(context: StepContext, given: Report, summary?: string): Promise<StepProgress> {
  const { space, round } = await enterRound(context);
  // A reviewer that recorded nothing may have had nothing to record with.
  const report: Report =
    space.autonomy === 'proposeOnly'
      ? { state: 'unavailable', detail: cannotRecord }
      : { ...given, detail: await withoutSecrets(given.detail) };
  const signOff = report.state === 'pass' && summary ? await withoutSecrets(summary) : undefined;
  const parts = round.parts.map((part) => (part.key === context.step.key ? { ...part, report, signOff } : part));
  await changeRound(context.tx, round.id, { parts });
  return { status: report.state === 'pass' ? 'completed' : 'failed', summary: signOff ?? report.detail };
}
