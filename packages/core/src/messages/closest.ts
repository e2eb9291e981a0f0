import fuzzysort from 'fuzzysort';

const shown = 12;

/** Ranking costs about 10 µs a path, during which a web server passes no text on. */
const maxRanked = 1000;

/** The paths or names that someone who has typed `query` most likely means. */
export function closest(query: string, candidates: readonly string[]): string[] {
  if (!query) return candidates.slice(0, shown);
  const ranked = candidates.length > maxRanked ? shortlist(query.toLowerCase(), candidates) : candidates;
  const matches = fuzzysort.go(query, ranked, { limit: shown }).map(({ target }) => target);
  // It would otherwise keep every path that it has ever seen.
  fuzzysort.cleanup();
  return matches;
}

/** First those with the query in their name, then in their path, then with its letters in order. Short ones first. */
function shortlist(query: string, paths: readonly string[]): string[] {
  const words = query.split(' ');
  const inName: string[] = [];
  const inPath: string[] = [];
  const scattered: string[] = [];
  for (const path of paths) {
    const lower = path.toLowerCase();
    if (lower.includes(query, lower.lastIndexOf('/') + 1)) inName.push(path);
    else if (lower.includes(query)) inPath.push(path);
    else if (words.every((word) => hasInOrder(lower, word))) scattered.push(path);
  }
  return [inName, inPath, scattered]
    .flatMap((group) => group.sort((one, other) => one.length - other.length).slice(0, maxRanked))
    .slice(0, maxRanked);
}

function hasInOrder(text: string, letters: string): boolean {
  let from = 0;
  for (const letter of letters) {
    from = text.indexOf(letter, from) + 1;
    if (from === 0) return false;
  }
  return true;
}
