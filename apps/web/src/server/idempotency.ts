import { LRUCache } from 'lru-cache';

const answers = new LRUCache<string, Promise<{ ok: boolean }>>({ max: 5000, ttl: 10 * 60_000 });

/**
 * A browser that got no answer cannot know whether its mutation was done, and sends it again under the same key.
 * That gets the first answer, unless it was a refusal. Each web server remembers for itself.
 */
export async function answerOnce<Answer extends { ok: boolean }>(
  key: string,
  run: () => Promise<Answer>,
): Promise<Answer> {
  const pending = (answers.get(key) as Promise<Answer> | undefined) ?? run();
  answers.set(key, pending);
  const answer = await pending;
  if (!answer.ok) answers.delete(key);
  return answer;
}
