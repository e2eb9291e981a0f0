import { literal, sliceWord, type Word } from './words.ts';

/** The folders from the file system's root down. Undefined where reading the command does not tell. */
export type PathSegments = readonly string[] | undefined;

// No real name holds a slash, so these stand for folders whose path is not known.
const home = ['/home'];
const someWorktree = Array.from({ length: 64 }, () => '/worktree');

/** Keeps an endless run of `cd` cheap to follow. */
const maxFolders = 128;
/** No file system takes a longer name. Each operand of a command would repeat it. */
const maxNameLength = 255;

const harmless = /^(tmp|dev\/(null|zero|stdout|stderr|tty|fd|shm))(\/|$)/;

export function worktreeSegments(root: string | undefined): readonly string[] {
  return root === undefined ? someWorktree : descend([], root);
}

export function locate({ text, known }: Word, from: PathSegments): PathSegments {
  const inHome = /^(~[\w.-]*|\$HOME|\$\{HOME\})(\/|$)/.exec(text);
  if (inHome) return home;
  if (known === '') return undefined;
  // The text of an expansion may hold slashes of its own, so it counts as one unknown name.
  const path = known === text ? text : `${known}*`;
  if (path.startsWith('/')) return descend([], path);
  return from && from.length < maxFolders ? descend(from, path) : undefined;
}

/** Where a command stands. */
export interface Folders {
  readonly worktree: readonly string[];
  readonly cwd: PathSegments;
}

const maxSuffixes = 8;

/** A path in the one spelling that rules compare, or in each that it could have where its start is not known. */
export function plainPaths(text: string, { worktree, cwd }: Folders): string[] {
  const inHome = /^(~|\$HOME|\$\{HOME\})(\/|$)/.exec(text);
  if (inHome) return [['~', ...descend([], text.slice(inHome[0].length))].join('/')];
  const place = /[$`]/.test(text) ? undefined : locate(literal(text), cwd);
  if (place)
    return [isWithin(place, worktree) ? ['.', ...place.slice(worktree.length)].join('/') : `/${place.join('/')}`];
  const names = descend([], text).slice(-maxSuffixes);
  return names.map((_, at) => ['.', ...names.slice(at)].join('/'));
}

function isWithin(place: readonly string[], folder: readonly string[]): boolean {
  return folder.every((name, at) => name === place[at]);
}

/** Only where that is plain from the text. The sandbox stops the rest. */
export function isOutside(place: PathSegments, worktree: readonly string[]): boolean {
  if (!place || isWithin(place, worktree)) return false;
  // A worktree may itself lie in /tmp, and what is beside it is not scratch space.
  const isNeighbour = place.length > 1 && place[0] === worktree[0] && place[1] === worktree[1];
  return isNeighbour || !harmless.test(place.join('/'));
}

function descend(from: readonly string[], path: string): string[] {
  const place = [...from];
  for (const name of path.split('/')) {
    if (name === '..') place.pop();
    else if (name !== '' && name !== '.') place.push(name.slice(0, maxNameLength + 1));
  }
  return place;
}

/** The paths that a well-known program writes to. */
export function writeTargets([program, ...args]: readonly Word[]): Word[] {
  const operands = args.filter(({ known }) => !known.startsWith('-'));
  switch (program?.text) {
    case 'tee':
    case 'mkdir':
    case 'rm':
    case 'rmdir':
    case 'unlink':
    case 'chmod':
    case 'chown':
      return operands;
    case 'touch':
    case 'truncate':
      return without(operands, valuesOf(args, '-r', '--reference'));
    case 'mv':
      return [...operands, ...valuesOf(args, '-t', '--target-directory')];
    case 'cp':
    case 'ln':
    case 'install': {
      const folders = valuesOf(args, '-t', '--target-directory');
      return folders.length > 0 ? folders : operands.slice(1).slice(-1);
    }
    case 'rsync':
      return operands.slice(1).slice(-1);
    case 'sed': {
      if (!args.some(({ text }) => /^(-[a-zA-Z]*i|--in-place)/.test(text))) return [];
      const scripts = [...valuesOf(args, '-e', '--expression'), ...valuesOf(args, '-f', '--file')];
      // macOS wants `-i ''`.
      const words = operands.filter(({ text }) => text !== '');
      return scripts.length > 0 ? without(words, scripts) : words.slice(1);
    }
    case 'dd':
      return args.filter(({ known }) => known.startsWith('of=')).map((word) => sliceWord(word, 'of='.length));
    case 'curl':
      return valuesOf(args, '-o', '--output');
    case 'wget':
      return [...valuesOf(args, '-O', '--output-document'), ...valuesOf(args, '-P', '--directory-prefix')];
    default:
      return [];
  }
}

/** The values of one option, which may end a cluster such as `-sSLo`. */
function valuesOf(args: readonly Word[], short: string, long: string): Word[] {
  const option = new RegExp(`^(-[a-zA-Z]*${short.slice(1)}|${long})$`);
  return args.flatMap((word, at) => {
    if (word.known.startsWith(`${long}=`)) return [sliceWord(word, long.length + 1)];
    return option.test(args[at - 1]?.text ?? '') ? [word] : [];
  });
}

function without(words: readonly Word[], unwanted: readonly Word[]): Word[] {
  const dropped = new Set(unwanted);
  return words.filter((word) => !dropped.has(word));
}
