import { excerpt, Refusal } from '@detent/core/platform';
import { getReview, type ReviewView, stopReview } from '@detent/core/reviews';
import type { Session } from '../run/turn.ts';

const lineLength = 160;

/** Shows each step of the round as it ends, and gives the review once nothing is running. Ctrl-C stops the round. */
export function awaitRound(session: Session, place: { spaceId: string }): Promise<ReviewView> {
  const { ctx, terminal, watcher, interrupted } = session;
  let shown: Set<string> | undefined;
  return watcher.until(async () => {
    const review = await getReview(ctx, place);
    const { repoName, title, headSha, running, round } = review;
    const ended = round?.steps.filter(({ status }) => status === 'completed' || status === 'failed') ?? [];
    if (!shown) terminal.quiet(`Reviewing ${excerpt(title)} in ${repoName}, at ${headSha.slice(0, 7)}`);
    // Those that had ended before this command began may be an earlier round's.
    shown ??= new Set(ended.map(({ id }) => id));
    for (const step of ended) {
      if (!shown.has(step.id))
        terminal.quiet(excerpt(`${step.status === 'failed' ? '✗' : '✓'} ${step.title}`, lineLength));
      shown.add(step.id);
    }
    if (!running) return review;
    if (interrupted.aborted) await stopReview(ctx, place).catch(unlessOvertaken);
    return undefined;
  });
}

/** A round that started just then is stopped at the next look. */
function unlessOvertaken(error: unknown): void {
  if (!(error instanceof Refusal && error.code === 'CONFLICT')) throw error;
}
