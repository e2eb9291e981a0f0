import { finishTurn, waitForPerson, waitForRun } from '@detent/core/worker';
import { type ContractProgress, complete } from '@detent/modes';
import { detailsOf } from '@detent/tools/details';
import { callsOf, type Entry, lastReply, unansweredCalls } from '@detent/transcript';
import { askAboutRefusedHosts } from './calls/refused-hosts.ts';
import { runCalls } from './calls/run-calls.ts';
import { Failure } from './failure.ts';
import { detectLoops } from './loop-detection.ts';
import { nextReply } from './model/next-reply.ts';
import { Paused } from './model/reserve.ts';
import type { RunningTurn } from './turn.ts';

/**
 * Takes a turn to its end, or to a wait for a person or a paused run. Each step is read off the log, and nothing else is remembered,
 * so any worker can go on from any point.
 */
export async function loop(turn: RunningTurn): Promise<void> {
  const { worker, attempt, journal, environment, prepared, signal } = turn;
  for (;;) {
    signal.throwIfAborted();
    worker.leaving.throwIfAborted();
    const own = journal.own;

    const calls = unansweredCalls(own);
    const wait = await (calls.length > 0 ? runCalls(turn, calls) : askAboutRefusedHosts(turn));
    if (wait) {
      await journal.commit();
      return waitForPerson(worker, attempt, { ...wait, receipt: await environment?.receipt() });
    }
    if (calls.length > 0) continue;

    if (owesReply(own)) {
      journal.add(...detectLoops(own));
      const paused = await nextReply(turn).catch(orPaused);
      if (paused && (await waitForRun(worker, attempt, await environment?.receipt()))) return;
      continue;
    }

    if (lastReply(own)?.cutShort === 'refused') {
      throw new Failure(
        'The model refused to go on, or its provider’s content filter ended the reply. Reword the request, or use another model.',
        { code: 'provider' },
      );
    }

    const completion = complete(prepared.profile, contractProgress(own));
    if ('nudge' in completion) {
      const text = `Reminded that no ${prepared.profile.output?.noun} has been submitted`;
      journal.add({ kind: 'notice', topic: 'nudge', text, prompt: completion.nudge });
      continue;
    }

    await journal.commit();
    // A message may have arrived with that commit, or may beat the end to the space's lock.
    if (owesReply(journal.own)) continue;
    const ending = { status: 'completed', ...completion, receipt: await environment?.receipt() } as const;
    if (await finishTurn(worker, attempt, ending, journal.seq)) return;
  }
}

function orPaused(error: unknown): 'paused' {
  if (error instanceof Paused) return 'paused';
  throw error;
}

/** Whether the turn holds something that the model has not seen: results, a message or a word from Detent. */
function owesReply(own: readonly Entry[]): boolean {
  const last = lastReply(own);
  if (!last || last.cutShort === 'stopped' || callsOf(last).length > 0) return true;
  return own.some(
    ({ seq, body }) => seq > last.sawSeq && (body.kind === 'message' || (body.kind === 'notice' && body.prompt)),
  );
}

function contractProgress(own: readonly Entry[]): ContractProgress {
  const statuses = own.map(
    ({ body }) => detailsOf(body, 'submit_plan', 'propose_orchestration', 'exit_plan_mode')?.status,
  );
  return {
    delivered: statuses.includes('proposed'),
    excused: statuses.some((status) => status === 'exited' || status === 'cooldown' || status === 'decided'),
    nudged: own.some(({ body }) => body.kind === 'notice' && body.topic === 'nudge'),
  };
}
