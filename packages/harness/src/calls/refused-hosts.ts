import { loadGuardrails } from '@detent/core/worker';
import { type AskedHosts, type HostReport, promptForHosts, titleOfHosts, withHostAnswers } from '@detent/modes';
import { type InputOf, readInput, shell } from '@detent/tools';
import { detailsOf } from '@detent/tools/details';
import { type Call, callsOf, type Entry, lastReply } from '@detent/transcript';
import type { RunningTurn } from '../turn.ts';
import { hostAnswers } from './grants.ts';
import { type Wait, withRepository } from './handler.ts';

interface Ran extends Required<Pick<AskedHosts, 'refusedIn'>> {
  readonly callId: string;
  readonly command: string;
  readonly hosts: HostReport;
}

/**
 * The confirmation that a command of the last reply still needs, for hosts that showed only while it ran. It is read
 * off the log, so a worker that dies between the result and the request loses nothing. The exit code has no say, because
 * many programs end with 0 when they are refused.
 */
export async function askAboutRefusedHosts(turn: RunningTurn): Promise<Wait | undefined> {
  const { worker, attempt, journal, prepared } = turn;
  for (const { callId, command, hosts, refusedIn } of commandsOfLastReply(journal.own)) {
    const wanted = hosts.visits.filter(({ outcome }) => outcome === 'needs-confirmation');
    if (wanted.length === 0) continue;
    const guardrails = await loadGuardrails(worker.db, attempt.spaceId, attempt.agentId);
    const { policy } = await withRepository(turn).open({ ...prepared.preset, ...guardrails });
    const prompt = promptForHosts(withHostAnswers(policy.hosts.value, await hostAnswers(turn, command)), wanted);
    if (!prompt) continue;
    const asked = { ...prompt.hosts, refusedIn };
    return { callId, ask: { kind: 'confirmation', title: titleOfHosts(asked), command, ...prompt, hosts: asked } };
  }
  return undefined;
}

function commandsOfLastReply(own: readonly Entry[]): Ran[] {
  const bodies = own.slice(own.findLastIndex(({ body }) => body.kind === 'reply') + 1).map(({ body }) => body);
  const reply = lastReply(own);
  const calls = reply ? callsOf(reply) : [];
  const answered = new Set(bodies.flatMap((body) => (body.kind === 'result' ? [body.callId] : [])));
  return bodies.flatMap((body): Ran[] => {
    if (body.kind === 'result') {
      const hosts = detailsOf(body, 'shell')?.hosts;
      const command = hosts && commandOf(calls.find(({ id }) => id === body.callId));
      return hosts && command ? [{ command, hosts, callId: body.callId, refusedIn: 'command' }] : [];
    }
    // A call whose worker died after the setup is closed first, so that the answer is not taken for one about that call.
    if (body.kind !== 'notice' || !body.setup?.hosts || !body.callId || !answered.has(body.callId)) return [];
    return [{ command: body.setup.command, hosts: body.setup.hosts, callId: body.callId, refusedIn: 'setup' }];
  });
}

/** As it ran, which may differ from what the model sent by the spaces around it. */
function commandOf(call: Call | undefined): string | undefined {
  const reading = readInput(shell, call?.input ?? null);
  return 'problem' in reading ? undefined : (reading.input as InputOf<'shell'>).command;
}
