import { matchesGlob } from '@detent/modes';

type Matcher = (name: string) => boolean;

export function isGlob(name: string): boolean {
  return /[*?[]/.test(name);
}

/**
 * Whether a glob for one name could match, as `find` reads it. It errs toward yes: `?` and brackets count as `*`, and
 * case does not count, as on some file systems.
 */
export function findMatcher(glob: string): Matcher {
  const [open, close] = [glob.indexOf('['), glob.lastIndexOf(']')];
  const withoutBrackets = open >= 0 && close > open ? `${glob.slice(0, open)}*${glob.slice(close + 1)}` : glob;
  const stars = withoutBrackets.replace(/[*?]+/g, '*').toLowerCase();
  return (name) => matchesGlob(stars, name.toLowerCase());
}

/** The shell matches a leading dot only with a dot. */
export function shellMatcher(glob: string): Matcher {
  const matches = findMatcher(glob);
  return (name) => (glob.startsWith('.') || !name.startsWith('.')) && matches(name);
}
