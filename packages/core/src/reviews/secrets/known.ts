import { reviewRounds, reviews } from '@detent/db';
import { eq, sql } from 'drizzle-orm';
import type { Services } from '../../platform/services.ts';
import { scanAgain } from './rescan.ts';

// Out of its file, a password or a line of a key looks like any other text. So a round keeps what its scan saw,
// encrypted, and that is masked in whatever is read or written in the review's space.

/** Of every round, because earlier commits still hold what a later one took out. Never call it under the review's lock. */
export async function knownSecrets(services: Services, spaceId: string): Promise<string[]> {
  const { db, vault } = services;
  const rounds = await db
    .select({ sealed: sql<string | null>`${reviewRounds.scan}->>'sealed'` })
    .from(reviewRounds)
    .innerJoin(reviews, eq(reviews.id, reviewRounds.reviewId))
    .where(eq(reviews.spaceId, spaceId));
  const opened = rounds.flatMap(({ sealed }) => (sealed ? [vault.tryOpen(sealed)] : []));
  if (!opened.every((text) => text !== undefined)) return scanAgain(services, spaceId);
  return opened.flatMap((text): string[] => JSON.parse(text));
}
