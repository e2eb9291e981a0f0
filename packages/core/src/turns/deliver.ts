import { only, runs, type Transaction, turns } from '@detent/db';
import type { Message, Notice } from '@detent/transcript';
import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { append } from '../conversations/log.ts';
import type { Space } from '../spaces/space.ts';
import { admit } from './admit.ts';
import { placeOf, type Turn, turnIsLive } from './turn.ts';

export type Recipient = Pick<Turn, 'conversationId' | 'agentId' | 'startedBy' | 'attended'> &
  Partial<Pick<Turn, 'runId'>>;

export interface Delivery {
  readonly turnId: string;
  readonly messageId: string;
}

export function liveTurnsOf(tx: Transaction, conversationId: string): Promise<Turn[]> {
  return tx
    .select()
    .from(turns)
    .where(and(eq(turns.conversationId, conversationId), turnIsLive))
    .orderBy(desc(turns.createdAt));
}

/**
 * Gives an agent something to read, under the space's lock. It joins the conversation's last turn, unless the mode
 * has changed since, or that turn is another agent's, is stopping, or is queued for someone else, who alone could
 * confirm it. Then it starts the next one.
 */
export async function deliver(
  tx: Transaction,
  space: Space,
  { conversationId, agentId, startedBy, attended, runId }: Recipient,
  body: Message | Notice,
  [last]: readonly Turn[],
): Promise<Delivery> {
  const fits = last?.mode ? last.mode === space.mode : last?.sentInMode === space.mode && last.startedBy === startedBy;
  const joins = last && fits && last.agentId === agentId && !last.stopRequested;
  const fresh = { workspaceId: space.workspaceId, spaceId: space.id, conversationId, agentId, startedBy, attended };
  // Whoever starts a turn in a run's space spends the run's budget, for as long as the run lasts.
  const inRun = runId ?? space.runId;
  const payer = inRun && sql`(select ${runs.id} from ${runs} where ${and(eq(runs.id, inRun), isNull(runs.endedAt))})`;
  const turn = joins
    ? last
    : only(
        await tx
          .insert(turns)
          .values({ ...fresh, sentInMode: space.mode, runId: payer })
          .returning(),
      );
  const entry = only(await append(tx, placeOf(turn), [body]));
  await admit(tx, space);
  return { turnId: turn.id, messageId: entry.id };
}
