import { reviewRounds, reviews } from '@detent/db';
import { eq, sql } from 'drizzle-orm';
import { Refusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';

// Out of its file, a password or a line of a key looks like any other text. So a round keeps what its scan saw,
// encrypted, and that is masked in whatever is read or written in the review's space.

const maxChars = 200_000;

export function sealSecrets({ vault }: Services, pieces: readonly string[]): string | undefined {
  let chars = 0;
  const kept = pieces.filter(({ length }) => {
    chars += length;
    return chars <= maxChars;
  });
  return kept.length > 0 ? vault.seal(JSON.stringify(kept)) : undefined;
}

/** Of every round, because earlier commits still hold what a later one took out. */
export async function knownSecrets({ db, vault }: Services, spaceId: string): Promise<string[]> {
  const rounds = await db
    .select({ sealed: sql<string | null>`${reviewRounds.scan}->>'sealed'` })
    .from(reviewRounds)
    .innerJoin(reviews, eq(reviews.id, reviewRounds.reviewId))
    .where(eq(reviews.spaceId, spaceId));
  return rounds.flatMap(({ sealed }): string[] => {
    try {
      return sealed ? JSON.parse(vault.open(sealed)) : [];
    } catch (error) {
      // DETENT_SECRET has changed. Nobody can enter these again, and the next round's scan finds them.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
}
