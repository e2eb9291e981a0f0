import type { CommandForm, Term } from '@detent/modes';
import { splitArguments } from './options.ts';
import { normalise } from './programs.ts';
import { interpreters, kindsOf, listTakers, synonyms } from './spellings.ts';
import { globalOptions } from './table.ts';
import { isLiteral, leadingOptions, literal, startsWithChoices, type Word } from './words.ts';
import { type Folders, plainPaths, worktreeSegments } from './writes.ts';

// A command and a rule's prefix are both reduced to forms, in which different spellings of one thing look the same.

/** Each way to read a command. `script` is a file on its input. */
export function formsOfCommand(typed: readonly Word[], folders: Folders, script?: Word): CommandForm[] {
  const words = normalise(typed);
  const renamed = renamedBy(commandRenamings, words);
  const plainest = renamed.at(-1) ?? words;
  const run = scriptRun(plainest) ?? (script && scriptRun([...plainest.slice(0, 1), script]));
  const own = commandForm(words, folders);
  // Allowing `git push` covers `git -C app push`, and so does allowing `git -C app`.
  const orders = words[1] === typed[1] ? [words] : [words, typed];
  return [
    ...orders.map((order) => ({ ...own, words: exactWords(order) })),
    ...[...renamed, ...(run ? [run] : [])].map((other) => commandForm(other, folders)),
  ];
}

const someRoot = worktreeSegments(undefined);

/** A prefix takes its plainest form, which is among those of every command that means the same. */
export function formOfPrefix(typed: readonly Word[]): CommandForm {
  const words = normalise(typed);
  const renamed = renamedBy(prefixRenamings, words).at(-1) ?? words;
  const plainest = (renamed[1]?.text.startsWith('-') ? undefined : scriptRun(renamed)) ?? renamed;
  // `git push:*` is how some other tools write a prefix.
  const form = formOf(plainest, { worktree: someRoot, cwd: someRoot }, (text) => [text.replace(/:\*$/, '')]);
  return { ...form, words: exactWords(typed) };
}

/** In the given order, with the program by its plain name. */
function exactWords(words: readonly Word[]): CommandForm['words'] {
  return [...normalise(words.slice(0, 1)), ...words.slice(1)].map((word) => ({
    text: word.text,
    isKnown: isLiteral(word),
  }));
}

const isPush = startsWithChoices('git push');
const isDownload = startsWithChoices('curl|wget');

/** A command also answers to wider names than its own: a path to its last part, an address to its host. */
function commandForm(words: readonly Word[], folders: Folders): CommandForm {
  const { program, options, ...rest } = formOf(words, folders, widerNames(words));
  const [name = literal('')] = words;
  const file = name.text.slice(name.text.lastIndexOf('/') + 1);
  const asScript = file === name.text && /.\.\w+$/.test(file) ? [`./${file}`] : [];
  const forces = isPush(words) && words.some(({ text }) => text.startsWith('+'));
  return {
    program: { spellings: [...program.spellings, file, ...asScript], startsWith: unknownStart(name) },
    options: forces ? [...options, '-f', '--force'] : options,
    ...rest,
  };
}

const lists = listTakers.map((key) => ({ applies: startsWithChoices(key), from: key.split(' ').length - 1 }));

function formOf(words: readonly Word[], folders: Folders, otherNames: (text: string) => string[]): CommandForm {
  const name = words[0]?.text ?? '';
  const { options, operands, hasUnknownWord } = splitArguments(words);
  const listFrom = lists.find(({ applies }) => applies(words))?.from ?? operands.length;
  return {
    program: { spellings: name.includes('/') ? [name, ...plainPaths(name, folders)] : [name] },
    options,
    hasUnknownWord,
    operands: operands.map(({ word, followsOption }, at): Term => {
      const floats = followsOption || at >= listFrom;
      const texts = [...new Set([word.text, ...otherNames(word.text)])];
      return {
        spellings: texts.flatMap((text) => [text, ...plainPaths(text, folders)]),
        floats,
        // `git $verb` may be a push. Taking every `"$file"` for the one that a rule names would stop too much.
        startsWith: !floats && globalOptions.has(name) ? unknownStart(word) : undefined,
      };
    }),
  };
}

function unknownStart(word: Word): string | undefined {
  return isLiteral(word) ? undefined : word.known;
}

function widerNames(words: readonly Word[]): (text: string) => string[] {
  if (isPush(words)) return pushedBranch;
  return isDownload(words) ? (text) => hostOf(/^[\w-]+\.\w[^/]*\//.test(text) ? `http://${text}` : text) : hostOf;
}

function pushedBranch(refspec: string): string[] {
  return [refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+?(refs\/heads\/)?/, '')];
}

function hostOf(text: string): string[] {
  if (!text.includes('://') || !URL.canParse(text)) return [];
  const { origin, host, hostname } = new URL(text);
  return [origin, host, hostname].map((name) => name.replace(/\.(?=(:\d+)?$)/, ''));
}

interface Renaming {
  applies(words: readonly Word[]): boolean;
  readonly length: number;
  readonly plain: readonly Word[];
}

function renamingsIn(table: Readonly<Record<string, string>>): Renaming[] {
  return Object.entries(table).map(([key, plain]) => ({
    applies: startsWithChoices(key),
    length: key.split(' ').filter((word) => word !== '*').length,
    plain: plain.split(' ').map(literal),
  }));
}

const prefixRenamings = renamingsIn(synonyms);
const commandRenamings = [...prefixRenamings, ...renamingsIn(kindsOf)];

/** The command after each renaming that applies. */
function renamedBy(renamings: readonly Renaming[], words: readonly Word[]): Word[][] {
  const renamed: Word[][] = [];
  for (const { applies, length, plain } of renamings) {
    const current = renamed.at(-1) ?? words;
    if (applies(current)) renamed.push([...plain, ...current.slice(length)]);
  }
  return renamed;
}

/** `sh -e deploy.sh prod` as `./deploy.sh prod`. */
function scriptRun([program, ...args]: readonly Word[]): Word[] | undefined {
  const interpreter = interpreters.get(program?.text ?? '');
  if (!interpreter) return undefined;
  const { options, rest } = leadingOptions(args, interpreter.valued);
  const [script, ...scriptArgs] = rest;
  if (!script || options.some(({ text }) => interpreter.inert?.test(text))) return undefined;
  return normalise([literal(script.text.includes('/') ? script.text : `./${script.text}`), ...scriptArgs]);
}
