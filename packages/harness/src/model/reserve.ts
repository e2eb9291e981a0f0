import { setTimeout as sleep } from 'node:timers/promises';
import { type Charge, reserveForRun } from '@detent/core/worker';
import type { RunningTurn } from '../turn.ts';

const longestWaitMs = 1000;
const patienceMs = 3000;

/** The turn's run is paused, so no request may start. */
export class Paused extends Error {}

/** The turn gives up its slot and queues again: the request that it waits for may be a lost turn's, which needs one. */
export class BudgetContended extends Error {}

/** Stores the worst case of the next request, before any money can be spent. Its output tokens limit the reply. */
export async function reserve(turn: RunningTurn, worst: Charge): Promise<Charge> {
  const { worker, attempt, journal, meter, signal } = turn;
  const { runId } = attempt;
  if (!runId) {
    journal.stage({ charges: [worst] });
    await journal.commit();
    return worst;
  }
  const began = performance.now();
  for (let waitMs = 20; ; waitMs = Math.min(waitMs * 2, longestWaitMs)) {
    // This settles the last request, which gives the rest of its reservation back to the run.
    await journal.commit();
    signal.throwIfAborted();
    const reservation = await reserveForRun(worker, { ...attempt, runId }, [worst, ...meter.shorterThan(worst)]);
    if (reservation === 'paused') throw new Paused();
    if (reservation !== 'busy') return reservation;
    if (performance.now() - began > patienceMs) throw new BudgetContended();
    await sleep(waitMs, undefined, { signal });
  }
}
