import ignore, { type Ignore } from 'ignore';

export const maxIgnoreFileBytes = 1024 * 1024;
const maxPatterns = 5000;
const maxLength = 1000;
/** Each multiplies the time of a match by the depth of the path. */
const maxGlobstars = 3;

/** Why a line would have no effect, if it is a pattern past the limits. */
export function ignorePatternProblem(line: string): string | undefined {
  if (line.startsWith('#')) return undefined;
  if (line.length > maxLength) return `has more than ${maxLength} characters`;
  return line.split('**').length - 1 > maxGlobstars ? `has ** more than ${maxGlobstars} times` : undefined;
}

/** Reads lines as git reads a .gitignore. Patterns past the limits have no effect, since matching them could take hours. */
export function ignorePatterns(lines: readonly string[] = []): Ignore {
  const usable = lines.filter((line) => /^[^#]/.test(line) && !ignorePatternProblem(line));
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(usable.slice(0, maxPatterns));
}
