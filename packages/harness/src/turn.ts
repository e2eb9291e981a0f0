import type { Attempt, TurnContext } from '@detent/core/worker';
import type { PreparedTurn, TurnFacts } from '@detent/tools';
import type { ClaudeCode } from './claude-code/claude-code.ts';
import type { Journal } from './journal.ts';
import type { McpConnections } from './mcp/connections.ts';
import type { Meter } from './model/meter.ts';
import type { TurnEnvironment } from './turn-environment.ts';
import type { WorkerContext } from './worker-context.ts';

/** One attempt at a turn, in a worker's memory. All of it can be built again from the database and the mirror. */
export interface RunningTurn {
  readonly worker: WorkerContext;
  readonly attempt: Attempt;
  readonly context: TurnContext;
  readonly facts: TurnFacts;
  readonly prepared: PreparedTurn;
  readonly journal: Journal;
  readonly meter: Meter;
  /** Null in a space with no repository. */
  readonly environment: TurnEnvironment | null;
  readonly mcpConnections: McpConnections;
  /** Null on the harness, which asks the provider itself. */
  readonly claudeCode: ClaudeCode | null;
  /** Aborts when a person stops the turn, or the worker shuts down. */
  readonly signal: AbortSignal;
}

/** Call it where the turn can still move to another worker. The commit takes in the notice of a loss. */
export async function holdEnvironmentFor({ environment, journal }: RunningTurn): Promise<void> {
  if (await environment?.hold()) await journal.commit();
}
