import { type Call, interrupted } from '@detent/transcript';
import { holdEnvironmentFor, type RunningTurn } from '../turn.ts';
import { executeCall } from './execute-call.ts';
import type { CallOutcome, Wait } from './handler.ts';
import { askAboutRefusedHosts } from './refused-hosts.ts';

/** Reads are stored with the next request, unless they take long enough for people to wonder. */
const showAfterMs = 200;

const maxSideBySide = 8;

/** Answers a reply's calls: reads side by side, everything else in order. It stops where a person must answer. */
export async function runCalls(turn: RunningTurn, calls: readonly Call[]): Promise<Wait | undefined> {
  const { journal, prepared, signal } = turn;
  const reads = (call: Call): boolean =>
    (prepared.surface.find(({ name }) => name === call.name)?.tier ?? 'read') === 'read';
  // A call that was in flight when its worker went is never run twice, and what was to follow it rested on it.
  const lastResult = journal.own.findLast(({ body }) => body.kind === 'result' || body.kind === 'reply')?.body;
  const crashed =
    journal.callInFlight !== undefined || (lastResult?.kind === 'result' && lastResult.status === 'interrupted');
  const execute = async (call: Call): Promise<CallOutcome | Wait> =>
    crashed && !reads(call) ? interrupted(call.id) : executeCall(turn, call);

  const slow = setTimeout(() => journal.commit().catch(() => undefined), showAfterMs);
  try {
    for (const batch of batches(calls, reads)) {
      signal.throwIfAborted();
      const refused = await askAboutRefusedHosts(turn);
      if (refused) return refused;
      await holdEnvironmentFor(turn);
      const outputs = await Promise.all(batch.map(async (call) => ({ call, output: await execute(call) })));
      for (const { call, output } of outputs) if (!('ask' in output)) stageResult(turn, call, output);
      const wait = outputs.map(({ output }) => output).find((output) => 'ask' in output);
      if (wait) return wait;
      if (!batch.every(reads)) await journal.commit();
    }
    return undefined;
  } finally {
    clearTimeout(slow);
  }
}

/** The result, the files and the end of the flight are staged at once, so that one commit holds all three. */
function stageResult({ journal }: RunningTurn, call: Call, { files, ...output }: CallOutcome): void {
  const details = output.details && { tool: call.name, ...output.details };
  journal.stage({ entries: [{ kind: 'result', callId: call.id, status: 'ok', ...output, details }], files });
  if (journal.callInFlight === call.id) journal.callInFlight = undefined;
}

function batches(calls: readonly Call[], reads: (call: Call) => boolean): Call[][] {
  const all: Call[][] = [];
  for (const call of calls) {
    const last = all.at(-1);
    if (last && last.length < maxSideBySide && reads(call) && last.every(reads)) last.push(call);
    else all.push([call]);
  }
  return all;
}
