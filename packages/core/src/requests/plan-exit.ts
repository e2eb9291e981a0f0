import { requests, type Transaction } from '@detent/db';
import { defaultMode } from '@detent/modes';
import type { Notice } from '@detent/transcript';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { append } from '../conversations/log.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { announceSpace, type Space } from '../spaces/space.ts';
import { type Attempt, asAttempt } from '../turns/attempts/attempt.ts';
import { deliver, liveTurnsOf } from '../turns/deliver.ts';
import { switchMode } from '../turns/switch-mode.ts';
import { destinationOf, type Turn } from '../turns/turn.ts';
import { type Decided, describeDecision } from './request.ts';
import { openRequest } from './wait.ts';

export type PlanExit =
  | { readonly id: string; readonly status: 'pending' | 'exited' }
  | { readonly id: string; readonly status: 'rejected'; readonly note: string | null };

/** The gate behind `exit_plan_mode`. The space's lock settles calls that race. */
export function requestPlanExit(
  services: Services,
  attempt: Attempt,
  { callId, summary }: { callId: string; summary: string },
): Promise<PlanExit> {
  return asAttempt(services, attempt, async (tx, space, turn) => {
    if (space.mode !== attempt.mode) {
      throw new Refusal('CONFLICT', 'The space has already left Plan mode. This turn stays read-only, so end it now.');
    }
    const unspent = await tx
      .select()
      .from(requests)
      .where(and(eq(requests.spaceId, space.id), eq(requests.kind, 'plan_exit'), isNull(requests.spentAt)));
    const decided = unspent.find(
      ({ status, conversationId }) => status !== 'open' && conversationId === turn.conversationId,
    );
    if (!decided) {
      const open = unspent.find(({ status }) => status === 'open');
      const { id } = open ?? (await openRequest(tx, turn, callId, { kind: 'plan_exit', summary }));
      await announceSpace(tx, space);
      return { id, status: 'pending' };
    }

    await tx.update(requests).set({ spentAt: sql`now()` }).where(eq(requests.id, decided.id));
    if (decided.status !== 'granted') return { id: decided.id, status: 'rejected', note: decided.answer };

    const by = { actor: { kind: 'turn', turnId: turn.id }, workspaceId: space.workspaceId } as const;
    await wake(tx, await switchMode(tx, by, space, defaultMode), turn, {
      topic: 'decision',
      text: 'The work goes on in a new turn',
      prompt: 'The space is now in Agent mode. Do the work that was agreed.',
    });
    return { id: decided.id, status: 'exited' };
  });
}

/** A decision switches nothing by itself. It wakes the agent, unless it is a bare no, which leaves nothing to do. */
export async function tellOfPlanExit(tx: Transaction, space: Space, asker: Turn, decided: Decided): Promise<void> {
  const text = describeDecision(decided, 'Leave Plan mode');
  const next = decided.granted ? 'Call exit_plan_mode again to switch.' : 'Stay in Plan mode, and answer their note.';
  if (decided.granted || decided.note)
    return wake(tx, space, asker, { topic: 'decision', text, prompt: `${text} ${next}` });
  await append(tx, { ...destinationOf(asker), turnId: null }, [
    { kind: 'notice', topic: 'decision', text, prompt: text },
  ]);
  await announceSpace(tx, space);
}

async function wake(tx: Transaction, space: Space, asker: Turn, notice: Omit<Notice, 'kind'>): Promise<void> {
  await deliver(tx, space, asker, { kind: 'notice', ...notice }, await liveTurnsOf(tx, asker.conversationId));
}
