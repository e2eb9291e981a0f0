/** An `@` mention or a `/` command that is being typed. */
export interface Token {
  readonly sign: '@' | '/';
  readonly query: string;
  readonly start: number;
  readonly end: number;
}

const maxQuery = 300;

export function tokenAt(text: string, caret: number): Token | undefined {
  const from = Math.max(0, caret - maxQuery);
  const before = text.slice(from, caret);
  const command = from === 0 ? before.match(/^\/([\w.:-]*)$/) : null;
  const match = command ?? before.match(/(?<=^|[\s(])@(?:"([^"\n]*)|([^\s"]*))$/);
  if (!match) return undefined;
  const restOfWord = text.slice(caret).search(/\s|$/);
  const query = match[1] ?? match[2] ?? '';
  return { sign: command ? '/' : '@', query, start: caret - match[0].length, end: caret + restOfWord };
}

/** Puts a choice in the place of its token, quoted where the server would otherwise read less of it. */
export function complete(text: string, { sign, start, end }: Token, choice: string): { text: string; caret: number } {
  const head = `${text.slice(0, start)}${sign}${/\s|[.,;:!?)]$/.test(choice) ? `"${choice}"` : choice} `;
  return { text: head + text.slice(end).replace(/^ /, ''), caret: head.length };
}

/** Whether the candidate has the query's letters, in order. */
export function resembles(candidate: string, query: string): boolean {
  const letters = candidate.toLowerCase();
  let at = 0;
  for (const letter of query.toLowerCase().replaceAll(' ', '')) {
    at = letters.indexOf(letter, at) + 1;
    if (at === 0) return false;
  }
  return true;
}

/**
 * Whether Enter should take this suggestion rather than send. The query must start one of its words, or look like a
 * path: `@bob` has its letters in many a file's name. A teammate's name never means a file.
 */
export function isLikelyMeant(candidate: string, query: string, people: readonly string[]): boolean {
  const typed = query.toLowerCase();
  if (typed === '') return true;
  const name = typed.replace(/[.,;:!?)]{1,8}$/, '');
  if (people.some((person) => person.toLowerCase() === name)) return false;
  if (/[/.:]./.test(typed)) return true;
  const wordStarts = candidate.matchAll(/^|(?<![\p{L}\p{N}])[\p{L}\p{N}.]|(?<=\p{Ll})\p{Lu}/gu);
  return [...wordStarts].some(({ index }) => candidate.slice(index).toLowerCase().startsWith(typed));
}
