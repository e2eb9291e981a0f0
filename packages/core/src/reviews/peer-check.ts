import { type Queryable, stepAttempts, steps } from '@detent/db';
import { isStanding, type VerdictInputs } from '@detent/verdicts';
import { and, desc, eq } from 'drizzle-orm';
import type { Round } from './review.ts';

/** What a verdict has to say of a peer check that did not do its work. Findings count as they stand, so it forces nothing. */
export async function peerWarnings(db: Queryable, { runId }: Round, { findings }: VerdictInputs): Promise<string[]> {
  if (!runId) return [];
  const [peer] = await db
    .select({ status: steps.status, why: stepAttempts.summary })
    .from(steps)
    .leftJoin(stepAttempts, eq(stepAttempts.stepId, steps.id))
    .where(and(eq(steps.runId, runId), eq(steps.body, 'peer')))
    .orderBy(desc(stepAttempts.id))
    .limit(1);
  if (!peer || peer.status === 'completed') return [];
  if (peer.status === 'failed') return [`The peer check failed, so findings count as they were reported. ${peer.why}`];
  return findings.some(isStanding) ? ['The peer check was stopped, so findings count as they were reported.'] : [];
}
