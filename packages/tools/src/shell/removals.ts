import type { Removal } from '@detent/modes';
import { isLiteral, type Word } from './words.ts';

const scratchFolder = /^\$(TMPDIR|\{TMPDIR(:?-\/tmp)?\})(?=\/|$)/;

/** A word as a path, globs included. Undefined where more of it than a glob is known only when it runs. */
export function typedPath(word: Word): string | undefined {
  const path = word.known === '' ? word.text.replace(scratchFolder, '/tmp') : word.text;
  const isUnknown = /^~|\*\*|[{(]/.test(path) || (!isLiteral(word) && /[$`]/.test(path));
  return isUnknown || path === '' ? undefined : path;
}

/** What a command removes, with paths from its own folder. Undefined unless that is plain from its words. */
export function removalsOf([program, ...args]: readonly Word[]): Removal[] | undefined {
  switch (program?.text) {
    case 'rm':
    case 'rmdir':
    case 'unlink':
    case 'rimraf':
      return pathsOf(operandsOf(args))?.map((path) => ({ path }));
    case 'find':
      return foundBy(args);
    case 'git':
      return cleansOnlyIgnored(args) ? [] : undefined;
    default:
      return undefined;
  }
}

function operandsOf(args: readonly Word[]): Word[] {
  const end = args.findIndex(({ text }) => text === '--');
  const isOption = (word: Word, at: number): boolean =>
    (end < 0 || at <= end) && isLiteral(word) && /^-./.test(word.text);
  return args.filter((word, at) => !isOption(word, at));
}

function pathsOf(words: readonly Word[]): string[] | undefined {
  const paths = words.flatMap((word) => typedPath(word) ?? []);
  return paths.length > 0 && paths.length === words.length ? paths : undefined;
}

/** `git clean -fdX`. Any other option, such as `-e` or `-c`, could widen what counts as ignored. */
function cleansOnlyIgnored([subcommand, ...args]: readonly Word[]): boolean {
  const options = args.map(({ text }) => text).filter((text) => text.startsWith('-'));
  const end = args.findIndex(({ text }) => text === '--');
  return (
    subcommand?.text === 'clean' &&
    args.every(isLiteral) &&
    options.every((option) => /^(-[dfnqX]+|--force|--quiet|--dry-run|--)$/.test(option)) &&
    args.some(({ text }, at) => /^-.*X/.test(text) && (end < 0 || at < end))
  );
}

/** Tests that take one value, and can only narrow what is found. */
const narrowingTest = /^-(i?name|i?path|type|(max|min)depth|[acm](time|min)|size|newer)$/;
const followsLinks = /^-(L|H|follow|files0-from)$/;
const operator = /^(-o|-or|,)$/;

/** All that `find` could pass to `-delete` or `-exec`. */
function foundBy(args: readonly Word[]): Removal[] | undefined {
  const expressionStart = args.findIndex(({ known }) => /^[-!(]/.test(known));
  const expression = args.slice(expressionStart);
  if (expressionStart < 0 || expression.some((word) => !isLiteral(word) || followsLinks.test(word.text)))
    return undefined;
  // Options such as `-P` and `-O3` stand before the paths.
  if (expressionStart === 0 && !narrowingTest.test(expression[0]?.text ?? '')) return undefined;
  const starts = expressionStart === 0 ? ['.'] : pathsOf(args.slice(0, expressionStart));
  const name = requiredName(expression.map(({ text }) => text));
  return starts?.map((path) => ({ path, ...(name && { name }) }));
}

/** The `-name` that a file must have before any action is reached. */
function requiredName(expression: readonly string[]): string | undefined {
  if (expression.some((word) => operator.test(word))) return undefined;
  for (let at = 0; narrowingTest.test(expression[at] ?? ''); at += 2) {
    const value = expression[at + 1] ?? '';
    if (/^-i?name$/.test(expression[at] ?? '') && !value.includes('\\')) return value;
  }
  return undefined;
}
