import { setTimeout as sleep } from 'node:timers/promises';
import { reportActivity } from '@detent/core/activity';
import { type Charge, currentLimits, isWithinCeiling, loadImages } from '@detent/core/worker';
import { type ModelReply, ProviderError, requestReply, UsageTracker } from '@detent/providers';
import type { Tool } from '@detent/tools';
import type { Truncation, Utterance } from '@detent/transcript';
import { Failure } from '../failure.ts';
import { LiveText } from '../live-text.ts';
import type { RunningTurn } from '../turn.ts';
import { bookedUsage } from './booked-usage.ts';
import { reserve } from './reserve.ts';
import { scriptedReply } from './scripted.ts';
import { estimateTokens } from './size.ts';
import { truncationOf } from './truncation.ts';

const maxTries = 5;
const maxWaitMs = 60_000;

export interface Question {
  readonly system: string;
  readonly tools: readonly Tool[];
  /** Called again just before sending, so that a message that has just arrived joins the request. */
  dialogue(): Utterance[];
  /** Whether people see the text as it is written. */
  readonly shown: boolean;
}

export type Answer = ModelReply & { readonly sawSeq: number; readonly truncation?: Truncation };

/** Asks the model, and tries again after passing errors: visibly, and a bounded number of times. */
export async function ask(turn: RunningTurn, question: Question): Promise<Answer> {
  for (let tries = 1; ; tries++) {
    try {
      return await askOnce(turn, question);
    } catch (error) {
      if (!(error instanceof ProviderError) || error.reason !== 'passing') throw error;
      const waitMs = error.retryAfterMs ?? turn.worker.timing.retryMs * 2 ** (tries - 1) * (1 + Math.random() / 4);
      const seconds = Math.ceil(waitMs / 1000).toLocaleString('en');
      if (tries === maxTries)
        throw new Failure(`${error.message} Detent tried ${maxTries} times. Send a message to try again.`, {
          code: 'provider',
        });
      if (waitMs > maxWaitMs)
        throw new Failure(
          `${error.message} It asks for a wait of ${seconds} seconds. Send a message to try again later.`,
          { code: 'provider' },
        );
      const text = `The model request failed. Trying again in ${seconds} s (${tries + 1} of ${maxTries})`;
      turn.journal.add({ kind: 'notice', topic: 'retry', text, detail: error.message });
      await turn.journal.commit();
      await sleep(waitMs, undefined, { signal: turn.signal });
    }
  }
}

export function sizeOf({ system, tools, dialogue }: Question): number {
  const preamble = (): string => system + JSON.stringify(tools.map((tool) => [tool.description, tool.jsonSchema]));
  return estimateTokens(preamble, dialogue());
}

/** Reserve, request, settle. */
async function askOnce(turn: RunningTurn, question: Question): Promise<Answer> {
  const { worker, journal, meter, signal } = turn;
  const limits = await currentLimits(worker.db, turn.attempt.workspaceId, turn.context.provider);
  const reserved = await reserve(turn, meter.reserve(sizeOf(question), limits));
  const sawSeq = journal.seq;
  const dialogue = question.dialogue();
  const imageIds = dialogue.flatMap((said) => (said.from === 'user' ? (said.images ?? []) : [])).map(({ id }) => id);
  const live = new LiveText(turn);
  const tracker = new UsageTracker();
  const began = performance.now();
  let reply: ModelReply | undefined;
  let outcome = 'ok';
  try {
    await requireRoomThisMonth(turn, reserved, limits.monthlyCeilingMicros);
    reply = await modelOf(turn)({
      provider: turn.context.provider,
      system: question.system,
      tools: question.tools,
      dialogue,
      images: await loadImages(worker.db, imageIds),
      maxOutputTokens: reserved.outputTokens,
      cacheKey: turn.attempt.conversationId,
      stallMs: worker.timing.stallMs,
      onText: question.shown ? live.write : undefined,
      tracker,
      signal,
    });
    // Only a reviewer's evidence rests on it, and it takes a pass over the whole request.
    const truncation = turn.context.isReviewerStep ? truncationOf({ ...question, dialogue }, reply.usage) : undefined;
    return { ...reply, sawSeq, truncation };
  } catch (error) {
    outcome = error instanceof ProviderError ? error.reason : 'stopped';
    throw error;
  } finally {
    live.close();
    const ms = performance.now() - began;
    const used = bookedUsage(reserved, { reply, tracker, ms });
    journal.stage({ charges: [meter.settle(reserved, used)] });
    reportActivity(worker.log, {
      event: 'modelRequest',
      provider: turn.context.provider.kind,
      outcome,
      ms,
      inputTokens: used.inputTokens,
      outputTokens: used.outputTokens,
    });
  }
}

function modelOf({ worker, context, claudeCode }: RunningTurn): typeof requestReply {
  if (context.provider.kind === 'scripted') return (request) => scriptedReply(request, worker.timing.scriptedWordMs);
  return claudeCode?.requestReply ?? requestReply;
}

async function requireRoomThisMonth(
  { worker, attempt }: RunningTurn,
  worst: Charge,
  ceilingMicros: number | null,
): Promise<void> {
  // A free model takes nobody past a ceiling.
  if (ceilingMicros === null || worst.costMicros === 0) return;
  if (await isWithinCeiling(worker.db, attempt.workspaceId, ceilingMicros)) return;
  const ceiling = (ceilingMicros / 1e6).toLocaleString('en', { style: 'currency', currency: 'USD' });
  throw new Failure(
    `The next request could pass this workspace's monthly ceiling of ${ceiling}. An admin can raise it in Settings, under Usage. Then send a message to go on.`,
    { code: 'ceiling' },
  );
}
