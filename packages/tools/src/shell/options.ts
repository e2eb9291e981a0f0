import { optionNames, wordOptions } from './spellings.ts';
import { isLiteral, sliceWord, startsWithChoices, type Word } from './words.ts';

interface Option {
  readonly names: readonly string[];
  readonly takesValue: boolean;
}

export interface Arguments {
  /** Each under all its names. */
  readonly options: string[];
  readonly operands: { readonly word: Word; readonly followsOption: boolean }[];
  /** Whether a word that is known only when it runs stands where an option could. */
  hasUnknownWord: boolean;
}

const rows = Object.entries(optionNames).map(([command, options]) => ({
  applies: startsWithChoices(command),
  options: options
    .split(' ')
    .map((option): Option => ({ names: option.replace(/=$/, '').split('|'), takesValue: option.endsWith('=') })),
}));

const hasWordOptions = startsWithChoices(wordOptions);

/** Tells options from operands as getopt does, wherever they stand. An option's value is the operand after it. */
export function splitArguments(words: readonly Word[]): Arguments {
  const known = rows.flatMap(({ applies, options }) => (applies(words) ? options : []));
  const read: Arguments = { options: [], operands: [], hasUnknownWord: false };
  let last: Option | undefined;
  let hasEnded = false;
  for (const word of words.slice(1)) {
    read.hasUnknownWord ||= !hasEnded && !last?.takesValue && mayBeOption(word);
    if (hasEnded || last?.takesValue || !/^-./.test(word.known)) {
      read.operands.push({ word, followsOption: last !== undefined });
      last = undefined;
    } else if (word.text === '--') {
      hasEnded = true;
      last = undefined;
    } else {
      const isOneName = hasWordOptions(words) || !/^-[a-zA-Z]/.test(word.known);
      const { options, value } = isOneName ? longOption(word, known) : cluster(word, known);
      for (const { names } of options) read.options.push(...names);
      if (value) read.operands.push({ word: value, followsOption: true });
      last = value ? undefined : options.at(-1);
    }
  }
  return { ...read, options: [...new Set(read.options)] };
}

/** `$flags`, `-$f` or `{-r,-f}`. Not a glob or `"$folder/a"`, which are plainly files. */
function mayBeOption(word: Word): boolean {
  return !isLiteral(word) && /^(-[\w-]*)?$/.test(word.known) && /[$`{…][^/]*$|\)$/.test(word.text.slice(-200));
}

interface OptionWord {
  readonly options: readonly Option[];
  readonly value?: Word;
}

/** `--force`, its abbreviation `--forc`, or `--message=wip`. */
function longOption(word: Word, known: readonly Option[]): OptionWord {
  const [name = ''] = word.text.split('=', 1);
  const abbreviated = known.find(({ names }) => names.some((long) => name.length > 3 && long.startsWith(name)));
  const option = named(name, known) ?? (abbreviated && { ...abbreviated, names: [name, ...abbreviated.names] });
  return {
    options: [option ?? { names: [name], takesValue: false }],
    value: name === word.text ? undefined : sliceWord(word, name.length + 1),
  };
}

/** `-rf`, or with a value at its end: `-n5`, `-amwip`. */
function cluster(word: Word, known: readonly Option[]): OptionWord {
  const options: Option[] = [];
  for (const letter of /^-([a-zA-Z]*)/.exec(word.known)?.[1] ?? '') {
    const option = named(`-${letter}`, known) ?? { names: [`-${letter}`], takesValue: false };
    options.push(option);
    if (option.takesValue) break;
  }
  const value = sliceWord(word, options.length + 1);
  return { options, value: value.text === '' ? undefined : value };
}

function named(name: string, known: readonly Option[]): Option | undefined {
  return known.find(({ names }) => names.includes(name));
}
