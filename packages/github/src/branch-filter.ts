/** One character of a pattern, or a choice of them, with the `?` or `+` that follows it. Or else a run of stars. */
const piece = /(\*+)|(\[[\w-]{1,100}\]|\\?.)([?+]?)/gs;

/**
 * Whether a pattern of a workflow's `branches` matches. It follows every way to match at once, so its time is the two
 * lengths multiplied, where that of a regular expression could be exponential.
 */
export function matchesBranchFilter(pattern: string, branch: string): boolean {
  /** For each length, whether the pattern so far matches that much of the branch. */
  let ends = Array.from({ length: branch.length + 1 }, (_, length) => length === 0);
  for (const [, stars, atom = '', count] of pattern.matchAll(piece)) {
    const accepts = stars ? (character: string) => stars !== '*' || character !== '/' : acceptorOf(atom);
    const isOptional = Boolean(stars) || count === '?';
    const repeats = Boolean(stars) || count === '+';
    const next = [isOptional && ends[0] === true];
    for (let at = 0; at < branch.length; at++) {
      const canTake = ends[at] === true || (repeats && next[at] === true);
      next.push((canTake && accepts(branch.charAt(at))) || (isOptional && ends[at + 1] === true));
    }
    if (!next.includes(true)) return false;
    ends = next;
  }
  return ends[branch.length] === true;
}

function acceptorOf(atom: string): (character: string) => boolean {
  if (atom.length <= 2) return (character) => character === atom.at(-1);
  const ranges = [...atom.slice(1, -1).matchAll(/(.)(?:-(.))?/g)];
  return (character) => ranges.some(([, first = '', last = first]) => first <= character && character <= last);
}
