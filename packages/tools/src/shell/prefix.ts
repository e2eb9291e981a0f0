import { normalise, unwrap } from './programs.ts';
import { literal } from './words.ts';

/** A rule's prefix, in the words that the guard sees. Undefined for a wrapper such as `env`, which it sees through. */
export function rulePrefix(typed: string): string[] | undefined {
  const words = normalise(
    typed
      .trim()
      .split(/\s+/)
      .map((word) => literal(word)),
  );
  const seenThrough = [[], ['x'], ['x', 'x']].some(
    (more) => unwrap([...words, ...more.map((word) => literal(word))]).transparent,
  );
  return seenThrough ? undefined : words.map(({ text }) => text);
}
