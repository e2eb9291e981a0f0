import { isFullDisk, withLogIds } from '@detent/core/platform';
import {
  type Attempt,
  claimTurn,
  type Ending,
  finishTurn,
  handOverTurn,
  loadSetting,
  repositoryFacts,
  Superseded,
  transportOf,
} from '@detent/core/worker';
import { isOutage } from '@detent/db';
import { prepareTurn } from '@detent/tools';
import { ClaudeCode } from './claude-code/claude-code.ts';
import { explained, Failure } from './failure.ts';
import { Journal } from './journal.ts';
import { loop } from './loop.ts';
import { OutsideServers } from './mcp/outside-servers.ts';
import { Meter } from './model/meter.ts';
import { Crowded } from './model/reserve.ts';
import type { RunningTurn } from './turn.ts';
import { Workbench } from './workbench/workbench.ts';
import { type Host, isShutdown, type Job, shutdown } from './worker-context.ts';

/** A turn that has been lost this often is what brings its workers down. */
const maxLosses = 20;

/** Advances a turn as far as it goes. It rejects only when the database is away, and may then be called again. */
export async function runTurn(worker: Host, turnId: string, job: Job): Promise<void> {
  const attempt = await claimTurn(worker, turnId);
  if (!attempt) return;
  const { workspaceId, spaceId, runId } = attempt;
  const host = withLogIds(worker, { workspaceId, spaceId, turnId, runId: runId ?? undefined });
  if (attempt.stopRequested) job.stop.abort();

  let turn: RunningTurn | undefined;
  try {
    if (job.losses >= maxLosses)
      throw new Failure(`This turn was given up, because ${maxLosses} workers in a row died running it.`);
    turn = await openTurn(host, attempt, job);
    if (job.losses > 0)
      turn.journal.add({ kind: 'notice', topic: 'recovery', text: 'Resumed after its worker was lost' });
    await loop(turn);
  } catch (error) {
    if (isOutage(error)) throw error;
    await endEarly(host, attempt, job, error, turn).catch(ignoreSuperseded);
  } finally {
    await Promise.all([turn?.workbench?.close(), turn?.claudeCode?.close(), turn?.outsideServers.close()]);
  }
}

async function openTurn(host: Host, attempt: Attempt, { stop }: Job): Promise<RunningTurn> {
  const setting = await loadSetting(host, attempt);
  const { agent, ticket, isReviewerStep, isSteerable, guardrails, worktree, starter, outsideTools } = setting;
  const transport = transportOf(setting.provider);
  const sandboxed = host.sandbox.status.on;
  const facts = {
    mode: attempt.mode,
    ...guardrails,
    sandboxed,
    transport,
    outsideTools,
    agent,
    ticket,
    isReviewerStep,
    isSteerable,
    repository: repositoryFacts(worktree),
  };
  const prepared = prepareTurn(facts);
  return {
    host,
    attempt,
    setting,
    facts,
    prepared,
    journal: new Journal(host, attempt, setting.log, () => stop.abort()),
    meter: new Meter(setting),
    workbench: worktree && new Workbench(host, worktree, { author: starter, confinement: prepared.confinement }),
    outsideServers: new OutsideServers(host, stop.signal),
    claudeCode: transport === 'claude-code' ? new ClaudeCode(host, prepared.profile) : null,
    signal: stop.signal,
  };
}

async function endEarly(
  host: Host,
  attempt: Attempt,
  job: Job,
  error: unknown,
  turn: RunningTurn | undefined,
): Promise<void> {
  if (error instanceof Superseded) return;
  // What was done so far is worth keeping, but the turn has to end even if keeping it is what fails.
  await turn?.journal.commit().catch(() => undefined);
  if (error === shutdown || isShutdown(job.stop.signal)) return handOverTurn(host, attempt);
  if (error instanceof Crowded) return handOverTurn(host, attempt);
  const ending: Ending = job.stop.signal.aborted
    ? { status: 'stopped' }
    : { status: 'failed', error: reasonFor(host, error) };
  const receipt = await turn?.workbench?.receipt().catch(() => undefined);
  await finishTurn(host, attempt, { ...ending, receipt });
}

function reasonFor({ log }: Host, error: unknown): string {
  const reason = explained(error);
  if (!reason || isFullDisk(error)) log.error({ err: error }, 'A turn failed');
  return reason ?? "The turn failed unexpectedly. Its work so far is kept; the worker's log has the cause.";
}

function ignoreSuperseded(error: unknown): void {
  if (!(error instanceof Superseded)) throw error;
}
