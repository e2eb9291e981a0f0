import { newId, prepared, runs, type Slots, type Transaction, turns } from '@detent/db';
import type { Message, Notice } from '@detent/transcript';
import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { appendOne } from '../conversations/log.ts';
import type { Space } from '../spaces/space.ts';
import { startQueuedWork } from './scheduling/start-queued.ts';
import { type Turn, turnIsLive } from './turn.ts';

export type Recipient = Pick<Turn, 'conversationId' | 'agentId' | 'startedBy' | 'attended'> &
  Partial<Pick<Turn, 'runId'>>;

export interface Delivery {
  readonly turnId: string;
  readonly messageId: string;
}

const liveTurns = prepared((db, { conversationId }: Slots<'conversationId'>) =>
  db
    .select()
    .from(turns)
    .where(and(eq(turns.conversationId, conversationId), turnIsLive))
    .orderBy(desc(turns.createdAt)),
);

/** Newest first. */
export function liveTurnsOf(tx: Transaction, conversationId: string): Promise<Turn[]> {
  return liveTurns(tx, { conversationId });
}

const insertTurn = prepared(
  (db, { runId, ...fresh }: Slots<keyof Recipient | 'id' | 'workspaceId' | 'spaceId' | 'sentInMode'>) => {
    // Whoever starts a turn in a run's space spends the run's budget, for as long as the run lasts.
    const payer = sql`(select ${runs.id} from ${runs} where ${and(eq(runs.id, runId), isNull(runs.endedAt))})`;
    return db.insert(turns).values({ ...fresh, runId: payer });
  },
);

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
  entryId?: string,
): Promise<Delivery> {
  const fits = last?.mode ? last.mode === space.mode : last?.sentInMode === space.mode && last.startedBy === startedBy;
  const joins = last && fits && last.agentId === agentId && !last.stopRequested;
  const { workspaceId, id: spaceId, mode: sentInMode } = space;
  const id = joins ? last.id : newId();
  const fresh = { id, workspaceId, spaceId, conversationId, agentId, startedBy, attended, sentInMode };
  if (!joins) await insertTurn(tx, { ...fresh, runId: runId ?? space.runId });
  const entry = await appendOne(tx, { workspaceId, conversationId, turnId: id }, body, entryId);
  await startQueuedWork(tx, space);
  return { turnId: id, messageId: entry.id };
}
