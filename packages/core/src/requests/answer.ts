import { requests, type Transaction } from '@detent/db';
import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import { append } from '../conversations/log.ts';
import { found, Refusal } from '../platform/errors.ts';
import { filled, id, text } from '../platform/input/fields.ts';
import { lockSpace } from '../spaces/space.ts';
import { destinationOf, loadTurn, type Turn } from '../turns/turn.ts';
import { tellOfPlanExit } from './plan-exit.ts';
import { rememberAnswer, rememberChoices } from './remember.ts';
import { actionToAnswer, describeDecision, isOfTurn, promptAfterRefusal, type Request } from './request.ts';
import { claimRequest, resumeTurn } from './wait.ts';

export const answerQuestionInput = z.object({ questionId: id, answer: filled(100_000) });
export const decideInput = z.object({
  approvalId: id,
  decision: z.enum(['grant', 'reject']),
  note: text(4000).optional(),
  /** Where not to ask for the same again. A rejection can be remembered only for hosts, with `repository`. */
  remember: z.literal(rememberChoices).default(false),
});

export function answerQuestion(ctx: Context, input: z.output<typeof answerQuestionInput>): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    const request = await loadRequest(tx, input.questionId, 'question', ['question']);
    const space = await lockSpace(tx, request.spaceId);
    await answerRequest(tx, ctx, request, 'answered', input.answer);
    await resumeTurn(tx, space, request.turnId);
  });
}

export function decideApproval(ctx: Context, input: z.output<typeof decideInput>): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    const request = await loadRequest(tx, input.approvalId, 'approval', ['confirmation', 'plan_exit']);
    // Before whose turn it is matters, so that a token is sent to the browser and not told that a role would do.
    if (request.kind === 'confirmation') permit(ctx, 'confirmOwnCall');
    const space = await lockSpace(tx, request.spaceId);
    const granted = input.decision === 'grant';
    const turn = await answerRequest(tx, ctx, request, granted ? 'granted' : 'rejected', input.note);
    const decided = { by: ctx.actor.user.name, granted, note: input.note };
    if (request.ask.kind !== 'confirmation') return tellOfPlanExit(tx, space, turn, decided);

    const fromNowOn = await rememberAnswer(tx, ctx, space, request.ask, { granted, remember: input.remember });
    const shown = [describeDecision(decided, request.ask.title), ...fromNowOn].join(' ');
    const prompt = promptAfterRefusal(request.ask, decided);
    await append(tx, destinationOf(turn), [{ kind: 'notice', topic: 'decision', text: shown, prompt }]);
    await resumeTurn(tx, space, request.turnId);
  });
}

/** The one way to answer a request: check, claim, record. The caller holds the space's lock and lets the turn go on. */
export async function answerRequest(
  tx: Transaction,
  ctx: Context,
  request: Request,
  status: 'answered' | 'granted' | 'rejected',
  answer: string | undefined,
): Promise<Turn> {
  const turn = await loadTurn(tx, request.turnId);
  permit(ctx, actionToAnswer(ctx, request.kind, turn.startedBy));
  if (!(await claimRequest(tx, request.id, { status, answer: answer || null, answeredBy: ctx.actor.user.id }))) {
    throw new Refusal('CONFLICT', 'This no longer waits for an answer: someone gave one, or it has lapsed.');
  }
  const { ask } = request;
  const action =
    ask.kind === 'question'
      ? 'question.answered'
      : (`${ask.kind}.${status === 'granted' ? status : 'rejected'}` as const);
  await audit(tx, ctx, action, request.id, { title: ask.kind === 'confirmation' ? ask.title : undefined });
  return turn;
}

async function loadRequest(
  tx: Transaction,
  requestId: string,
  noun: string,
  kinds: Request['kind'][],
): Promise<Request> {
  const rows = await tx
    .select()
    .from(requests)
    .where(and(eq(requests.id, requestId), inArray(requests.kind, kinds)));
  return found(rows.filter(isOfTurn), noun);
}
