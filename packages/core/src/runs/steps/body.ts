import type { Transaction } from '@detent/db';
import type { StepBody } from '@detent/plans';
import type { BriefStep, Run, Step, StepAttempt } from '../run.ts';

/** One running attempt, under its run's lock. */
export interface StepContext {
  readonly tx: Transaction;
  readonly run: Run;
  readonly step: Step;
  readonly attempt: StepAttempt;
  /** With those that it has through skipped steps. */
  readonly dependencies: readonly BriefStep[];
}

export interface StepEnding {
  readonly status: 'completed' | 'failed';
  readonly summary: string;
  readonly output?: string | null;
  /** A person ended it, so it is not tried again by itself. */
  readonly stopped?: boolean;
}

/** The attempt has ended, or goes on with these changes to its row. */
export type StepProgress = StepEnding | Partial<Pick<StepAttempt, 'operationId' | 'claim' | 'reminded' | 'sendBacks'>>;

/**
 * What a step does. A body only reads and writes rows: it queues turns and operations, and their ends advance the
 * run. So each move of a run is one transaction, which a crash cannot leave half done. A refusal fails the attempt.
 */
export interface Body {
  start(context: StepContext): Promise<StepProgress>;
  /** Called whenever anything in the run has changed. A body that ends as it starts has none. */
  check?(context: StepContext): Promise<StepProgress>;
  /** Whether its failure pauses the run for an operator, rather than ending it. */
  readonly failureWaits?: boolean;
}

export type Bodies = Readonly<Record<StepBody, Body>>;
