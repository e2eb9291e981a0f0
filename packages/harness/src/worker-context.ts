import type { Services } from '@detent/core/platform';
import type { Executor } from '@detent/executor';

/** Time as the harness sees it. Tests bring their own. */
export interface Timing {
  now(): Date;
  /** The wait before the first retry of a model request. It doubles each time. */
  readonly retryMs: number;
  /** How long a model's stream may be silent. */
  readonly stallMs: number;
  /** How long an MCP server may take to start or to list its tools, and to answer a call. */
  readonly mcpConnectMs: number;
  readonly mcpCallMs: number;
  /** How long the tour's scripted model takes to write a word. */
  readonly scriptedWordMs: number;
}

export const realTiming: Timing = {
  now: () => new Date(),
  retryMs: 1000,
  stallMs: 180_000,
  mcpConnectMs: 30_000,
  mcpCallMs: 120_000,
  scriptedWordMs: 25,
};

/** What a worker lends to the turns that it runs. */
export interface WorkerContext extends Services {
  readonly executor: Executor;
  readonly timing: Timing;
  /** In the name of each temporary folder, so that other workers can remove those that a crash leaves. */
  readonly workerKey: number;
  /** Aborts with `shutdown` when the worker begins to stop. A turn then finishes its step, and is handed over. */
  readonly leaving: AbortSignal;
}

export interface Job {
  /** Aborted when a person stops the work, or with `shutdown` as its reason when the worker stops. */
  readonly stop: AbortController;
  /** How often a worker has taken this job and not finished it. */
  readonly losses: number;
}

export const shutdown = new Error('The worker is shutting down.');

export function isShutdown(signal: AbortSignal): boolean {
  return signal.reason === shutdown;
}
