import { modelRequests, type Transaction, turns } from '@detent/db';
import { type Amount, describeBudget, isEnforceable, isWithin } from '@detent/plans';
import type { Receipt } from '@detent/transcript';
import { eq, sql } from 'drizzle-orm';
import { append } from '../conversations/log.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { lockSpace } from '../spaces/space.ts';
import { type Attempt, fence } from '../turns/attempts/attempt.ts';
import { endTurn } from '../turns/end.ts';
import { startQueuedWork } from '../turns/scheduling/start-queued.ts';
import { type Charge, committedTotals } from '../turns/spending/ledger.ts';
import { destinationOf } from '../turns/turn.ts';
import { lockRun, pauseRun, type Run } from './run.ts';

/** `busy`: it would fit, were it not for the requests in flight. */
export type Reservation = Charge | 'busy' | 'paused';

const inFlight = sql<boolean>`${modelRequests.state} = 'reserved'`;

/**
 * Charges the worst case of a request to its run. The run's lock makes that atomic across workers. `choices` are
 * the same request with ever shorter replies: the first that the budget has room for is taken, so that a budget can
 * be used almost to its end.
 */
export function reserveForRun(
  { db }: Services,
  attempt: Attempt & { readonly runId: string },
  choices: readonly [Charge, ...Charge[]],
): Promise<Reservation> {
  return db.transaction(async (tx) => {
    const run = await lockRun(tx, attempt.runId);
    if (run.status === 'paused') return 'paused';
    await fence(tx, attempt);
    const chosen = run.endedAt ? choices[0] : await choose(tx, run, choices);
    if (typeof chosen === 'string') return chosen;
    await tx.insert(modelRequests).values({ ...chosen, workspaceId: attempt.workspaceId, turnId: attempt.id });
    return chosen;
  });
}

/** Puts a turn aside until its run is resumed, so that it holds no worker. False if that has already happened. */
export function waitForRun({ db }: Services, attempt: Attempt, receipt: Receipt | undefined): Promise<boolean> {
  return db.transaction(async (tx) => {
    if (!attempt.runId || (await lockRun(tx, attempt.runId)).status !== 'paused') return false;
    const space = await lockSpace(tx, attempt.spaceId);
    const turn = await fence(tx, attempt);
    if (turn.stopRequested) {
      await endTurn(tx, turn, { status: 'stopped', receipt });
    } else {
      await tx.update(turns).set({ status: 'waiting', waitingOn: 'run', receipt }).where(eq(turns.id, turn.id));
      await append(tx, destinationOf(turn), [
        { kind: 'notice', topic: 'run', text: 'Waiting until the run is resumed' },
      ]);
    }
    await startQueuedWork(tx, space);
    return true;
  });
}

async function choose(tx: Transaction, run: Run, choices: readonly [Charge, ...Charge[]]): Promise<Reservation> {
  const { budget } = run;
  const pause = async (text: string): Promise<'paused'> => {
    if (run.reviewId) throw new Refusal('CONFLICT', `The round reached its cap of ${describeBudget(budget)}.`);
    await pauseRun(tx, run, { cause: 'budget', text });
    return 'paused';
  };
  const [{ model, costMicros }] = choices;
  if (!isEnforceable(budget, costMicros !== null)) {
    return pause(`The price of ${model} is unknown. Set a token ceiling, or have an admin enter the price.`);
  }
  const sums = await tx
    .select({ inFlight, tokens: committedTotals.tokens, knownMicros: committedTotals.knownMicros })
    .from(modelRequests)
    .innerJoin(turns, eq(turns.id, modelRequests.turnId))
    .where(eq(turns.runId, run.id))
    .groupBy(inFlight);
  const spent = sums.filter((sum) => !sum.inFlight);
  const chosen = choices.find((choice) => isWithin(budget, ...spent, amountOf(choice)));
  if (!chosen) return pause(`The next request could pass its budget of ${describeBudget(budget)}. Raise it to go on.`);
  return isWithin(budget, ...sums, amountOf(chosen)) ? chosen : 'busy';
}

function amountOf({ inputTokens, outputTokens, costMicros }: Charge): Amount {
  return { tokens: inputTokens + outputTokens, knownMicros: costMicros ?? 0 };
}
