import { type Ask, enqueue, only, requests, type Transaction, turns } from '@detent/db';
import type { Receipt } from '@detent/transcript';
import { and, eq } from 'drizzle-orm';
import { append } from '../conversations/log.ts';
import { announceWaiting } from '../platform/announce.ts';
import type { Services } from '../platform/services.ts';
import { lockSpace, type Space } from '../spaces/space.ts';
import { type Attempt, asAttempt } from '../turns/attempts/attempt.ts';
import { endTurn } from '../turns/end.ts';
import { startQueuedWork } from '../turns/scheduling/start-queued.ts';
import { destinationOf, loadTurn, type Turn } from '../turns/turn.ts';
import { isOfTurn, promptAfterRefusal, type Request } from './request.ts';

const patienceSeconds = 24 * 60 * 60;

type NewRequest = Omit<typeof requests.$inferInsert, 'kind'>;

export async function insertRequest(tx: Transaction, values: NewRequest): Promise<{ id: string }> {
  const { id, workspaceId } = only(
    await tx
      .insert(requests)
      .values({ ...values, kind: values.ask.kind })
      .returning(),
  );
  await announceWaiting(tx, { workspaceId, subject: 'request', subjectId: id });
  return { id };
}

export function openRequest(tx: Transaction, turn: Turn, callId: string, ask: Ask): Promise<{ id: string }> {
  const { id: turnId, workspaceId, spaceId, conversationId } = turn;
  return insertRequest(tx, { workspaceId, spaceId, conversationId, turnId, callId, ask });
}

/** Puts a call to people. The turn then holds no worker, and no place in the space's queue. */
export function waitForPerson(
  services: Services,
  attempt: Attempt,
  { callId, ask, receipt }: { callId: string; ask: Ask; receipt?: Receipt },
): Promise<void> {
  return asAttempt(services, attempt, async (tx, space, turn) => {
    if (turn.stopRequested) {
      await endTurn(tx, turn, { status: 'stopped', receipt });
    } else {
      const request = await openRequest(tx, turn, callId, ask);
      await enqueue(tx, 'expire_request', request.id, patienceSeconds);
      await tx.update(turns).set({ status: 'waiting', waitingOn: 'person', receipt }).where(eq(turns.id, turn.id));
    }
    await startQueuedWork(tx, space);
  });
}

/** The claim: of any number of answers at once, one gets the row. */
export async function claimRequest(
  tx: Transaction,
  requestId: string,
  outcome: Pick<Request, 'status'> & Partial<Pick<Request, 'answer' | 'answeredBy'>>,
): Promise<boolean> {
  const open = and(eq(requests.id, requestId), eq(requests.status, 'open'));
  return (await tx.update(requests).set(outcome).where(open).returning({ id: requests.id })).length > 0;
}

export async function resumeTurn(tx: Transaction, space: Space, turnId: string): Promise<void> {
  await tx
    .update(turns)
    .set({ status: 'queued', waitingOn: null })
    .where(and(eq(turns.id, turnId), eq(turns.status, 'waiting')));
  await startQueuedWork(tx, space);
}

/** Silence is never a yes: the turn goes on, and learns that nobody answered. */
export async function expireRequest({ db }: Services, requestId: string): Promise<void> {
  const request = only((await db.select().from(requests).where(eq(requests.id, requestId))).filter(isOfTurn));
  await db.transaction(async (tx) => {
    const space = await lockSpace(tx, request.spaceId);
    if (!(await claimRequest(tx, requestId, { status: 'expired' }))) return;
    const prompt = promptAfterRefusal(request.ask);
    if (prompt) {
      const text = 'Nobody answered, so the hosts stay closed';
      await append(tx, destinationOf(await loadTurn(tx, request.turnId)), [
        { kind: 'notice', topic: 'decision', text, prompt },
      ]);
    }
    await resumeTurn(tx, space, request.turnId);
  });
}
