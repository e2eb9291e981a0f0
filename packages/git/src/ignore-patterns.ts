import ignore, { type Ignore } from 'ignore';

export const maxIgnoreFileBytes = 1024 * 1024;
const maxPatterns = 5000;
const maxLength = 1000;
/** Each multiplies the time of a match by the depth of the path. */
const maxGlobstars = 3;

/** Reads lines as git reads a .gitignore. Patterns past the limits have no effect, since matching them could take hours. */
export function ignorePatterns(lines: readonly string[] = []): Ignore {
  const usable = lines.filter(
    (line) => /^[^#]/.test(line) && line.length <= maxLength && line.split('**').length - 1 <= maxGlobstars,
  );
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(usable.slice(0, maxPatterns));
}
