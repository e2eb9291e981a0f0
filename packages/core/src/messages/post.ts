import { requests, type Transaction } from '@detent/db';
import { profiles } from '@detent/modes';
import type { Message } from '@detent/transcript';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { whyNot } from '../access/permissions.ts';
import { appendOne } from '../conversations/log.ts';
import { answerRequest } from '../requests/answer.ts';
import { actionToAnswer, isOfTurn, type Request } from '../requests/request.ts';
import { resumeTurn } from '../requests/wait.ts';
import type { Space } from '../spaces/space.ts';
import { type Delivery, deliver, liveTurnsOf, type Recipient } from '../turns/deliver.ts';
import { endTurn } from '../turns/end.ts';
import { destinationOf, type Turn } from '../turns/turn.ts';

/** Delivers a person's message, under the space's lock. It answers the question that the conversation waits on. */
export async function postMessage(
  tx: Transaction,
  ctx: Context,
  space: Space,
  recipient: Recipient,
  written: Message,
  messageId?: string,
): Promise<Delivery> {
  const byOperator = !whyNot(ctx, 'actInRun');
  const message = { ...written, byOperator };
  // Only an operator steers a run's turn, such as a reviewer's. Anyone else's message waits for a turn of its own.
  const live = (await liveTurnsOf(tx, recipient.conversationId)).filter(({ runId }) => byOperator || !runId);
  const asking = await questionToAnswer(tx, ctx, live);
  if (asking?.turn.mode === space.mode) {
    await answerRequest(tx, ctx, asking.question, 'answered', message.text);
    const entry = await appendOne(tx, destinationOf(asking.turn), message, messageId);
    await resumeTurn(tx, space, asking.turn.id);
    return { turnId: asking.turn.id, messageId: entry.id };
  }
  // The sender has another mode in front of them, so their answer must not drive the old turn.
  if (asking) {
    const error = `Stopped with its question unanswered, because ${message.author.name} sent a message in ${profiles[space.mode].label} mode`;
    await endTurn(tx, asking.turn, { status: 'stopped', error });
  }
  const remaining = live.filter((turn) => turn !== asking?.turn);
  return deliver(tx, space, recipient, message, remaining, messageId);
}

/** The question that the conversation waits on, if the caller may answer it. */
async function questionToAnswer(
  tx: Transaction,
  ctx: Context,
  live: readonly Turn[],
): Promise<{ turn: Turn; question: Request } | undefined> {
  const turn = live.find(({ waitingOn }) => waitingOn === 'person');
  if (!turn || whyNot(ctx, actionToAnswer(ctx, 'question', turn.startedBy))) return undefined;
  const [question] = await tx
    .select()
    .from(requests)
    .where(and(eq(requests.turnId, turn.id), eq(requests.kind, 'question'), eq(requests.status, 'open')));
  return question && isOfTurn(question) ? { turn, question } : undefined;
}
