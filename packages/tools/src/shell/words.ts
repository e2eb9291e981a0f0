import type { CommandArgument, WordPart } from 'unbash';

/** A word without its quotes. Expansions stay as they were written. */
export interface Word {
  readonly text: string;
  /** How the word is sure to start. Shorter than `text` where the rest is known only when it runs. */
  readonly known: string;
}

export function literal(text: string): Word {
  return { text, known: text };
}

export function isLiteral({ text, known }: Word): boolean {
  return text === known;
}

export function sliceWord({ text, known }: Word, from: number): Word {
  return { text: text.slice(from), known: known.slice(from) };
}

/** Makes a test for a table's key, such as `git push|pull`, in which `*` is any word. */
export function startsWithChoices(key: string): (words: readonly Word[]) => boolean {
  const choices = key.split(' ').map((choice) => choice.split('|'));
  return (words) =>
    words.length >= choices.length &&
    choices.every((choice, at) => choice[0] === '*' || choice.includes(words[at]?.text ?? ''));
}

/** As it would be typed. */
export function quoted(text: string): string {
  return /^[\w./:@%+=,-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export function wordOf(node: CommandArgument): Word {
  if (node.type === 'Assignment') return { text: node.text, known: node.name };
  return node.parts ? joinParts(node.parts) : literal(node.value);
}

export function joinParts(parts: readonly WordPart[]): Word {
  return joinWords(parts.map(wordOfPart));
}

export function joinWords(words: readonly Word[]): Word {
  return words.reduce(
    (left, right) => ({
      text: left.text + right.text,
      known: isLiteral(left) ? left.known + right.known : left.known,
    }),
    literal(''),
  );
}

export function wordOfPart(part: WordPart): Word {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return literal(part.value);
    case 'DoubleQuoted':
    case 'LocaleString':
      return joinParts(part.parts);
    default:
      return { text: part.text, known: '' };
  }
}

/** Splits off the options at the start. `valued` lists, with spaces between, those that take the next word. */
export function leadingOptions(args: readonly Word[], valued = ''): { options: Word[]; rest: Word[] } {
  const names = new Set(valued.split(' '));
  const takesNext = (option: string): boolean => {
    if (option.startsWith('--')) return names.has(option);
    // In a cluster such as `-euo`, the first letter that takes a value takes the rest of the word, if there is any.
    const at = [...option].findIndex((letter) => names.has(`${option[0]}${letter}`));
    return at === option.length - 1 || names.has(option);
  };
  let at = 0;
  for (let word = args[at]; word && /^(-|\+[a-zA-Z])/.test(word.known); word = args[at]) {
    at += takesNext(word.text) ? 2 : 1;
    if (word.text === '--') break;
  }
  return { options: args.slice(0, at), rest: args.slice(at) };
}
