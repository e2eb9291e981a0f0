import { isFullDisk, withLogIds } from '@detent/core/platform';
import {
  type Attempt,
  claimTurn,
  type Ending,
  finishTurn,
  HeldElsewhere,
  handOverTurn,
  loadTurnContext,
  repositoryFacts,
  Superseded,
  transportOf,
} from '@detent/core/worker';
import { isOutage } from '@detent/db';
import { prepareTurn } from '@detent/tools';
import { ClaudeCode } from './claude-code/claude-code.ts';
import { explained, Failure, failureCode } from './failure.ts';
import { Journal } from './journal.ts';
import { loop } from './loop.ts';
import { McpConnections } from './mcp/connections.ts';
import { Meter } from './model/meter.ts';
import { BudgetContended } from './model/reserve.ts';
import { holdEnvironmentFor, type RunningTurn } from './turn.ts';
import { TurnEnvironment } from './turn-environment.ts';
import { isShutdown, type Job, shutdown, type WorkerContext } from './worker-context.ts';

/** A turn that has been lost this often is what brings its workers down. */
const maxLosses = 20;

/** Advances a turn as far as it goes. It rejects only when the database is away, and may then be called again. */
export async function runTurn(shared: WorkerContext, turnId: string, job: Job): Promise<void> {
  const attempt = await claimTurn(shared, turnId);
  if (!attempt) return;
  const { workspaceId, spaceId, runId } = attempt;
  const worker = withLogIds(shared, { workspaceId, spaceId, turnId, runId: runId ?? undefined });
  if (attempt.stopRequested) job.stop.abort();

  let turn: RunningTurn | undefined;
  try {
    if (job.losses >= maxLosses)
      throw new Failure(`This turn was given up, because ${maxLosses} workers in a row died running it.`);
    turn = await openTurn(worker, attempt, job);
    // The model hears of a loss before its first request. A space with no environment yet is taken at its first call.
    if (turn.context.environment) await holdEnvironmentFor(turn);
    if (job.losses > 0)
      turn.journal.add({ kind: 'notice', topic: 'recovery', text: 'Resumed after its worker was lost' });
    await loop(turn);
  } catch (error) {
    if (isOutage(error)) throw error;
    await endEarly(worker, attempt, job, error, turn).catch(ignoreSuperseded);
  } finally {
    await Promise.all([turn?.claudeCode?.close(), turn?.mcpConnections.close()]);
  }
}

async function openTurn(worker: WorkerContext, attempt: Attempt, { stop }: Job): Promise<RunningTurn> {
  const context = await loadTurnContext(worker, attempt);
  const { agent, ticket, isReviewerStep, isSteerable, guardrails, worktree, starter, mcpTools } = context;
  const transport = transportOf(context.provider);
  const sandboxed = worker.executor.sandbox.on;
  const facts = {
    mode: attempt.mode,
    ...guardrails,
    sandboxed,
    transport,
    mcpTools,
    agent,
    ticket,
    isReviewerStep,
    isSteerable,
    repository: repositoryFacts(worktree),
  };
  const prepared = prepareTurn(facts);
  return {
    worker,
    attempt,
    context,
    facts,
    prepared,
    journal: new Journal(worker, attempt, context.log, () => stop.abort()),
    meter: new Meter(context),
    environment:
      worktree &&
      new TurnEnvironment(worker, worktree, {
        attempt,
        author: starter,
        preset: prepared.preset,
        row: context.environment,
      }),
    mcpConnections: new McpConnections(worker, stop.signal),
    claudeCode: transport === 'claude-code' ? new ClaudeCode(worker, prepared.profile) : null,
    signal: stop.signal,
  };
}

async function endEarly(
  worker: WorkerContext,
  attempt: Attempt,
  job: Job,
  error: unknown,
  turn: RunningTurn | undefined,
): Promise<void> {
  if (error instanceof Superseded) return;
  // What was done so far is worth keeping, but the turn has to end even if keeping it is what fails.
  await turn?.journal.commit().catch(() => undefined);
  if (error instanceof HeldElsewhere) return handOverTurn(worker, attempt, job.losses);
  if (error === shutdown || isShutdown(job.stop.signal)) return handOverTurn(worker, attempt);
  if (error instanceof BudgetContended) return handOverTurn(worker, attempt);
  const ending: Ending = job.stop.signal.aborted
    ? { status: 'stopped' }
    : { status: 'failed', error: reasonFor(worker, error), errorCode: failureCode(error) };
  const receipt = await turn?.environment?.receipt().catch(() => undefined);
  await finishTurn(worker, attempt, { ...ending, receipt });
}

function reasonFor({ log }: WorkerContext, error: unknown): string {
  const reason = explained(error);
  if (!reason || isFullDisk(error)) log.error({ err: error }, 'A turn failed');
  return reason ?? "The turn failed unexpectedly. Its work so far is kept; the worker's log has the cause.";
}

function ignoreSuperseded(error: unknown): void {
  if (!(error instanceof Superseded)) throw error;
}
