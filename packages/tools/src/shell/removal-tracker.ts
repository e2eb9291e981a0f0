import type { Removal } from '@detent/modes';
import type { PossibleFolders } from './folders.ts';
import { removalsOf } from './removals.ts';
import { isLiteral, type Word } from './words.ts';

/** What is known of how a command is run. */
export interface Surroundings {
  readonly folders?: PossibleFolders;
  /** What `{}` stands for, under `find -exec`. */
  readonly found?: readonly Removal[];
}

/** A line that names one of these may change what a path means, or what is ignored. */
const changesMeaning = /CDPATH|GLOBIGNORE|BASHOPTS|\.gitignore|info\/exclude|(?<!\$\{?)TMPDIR|TMPDIR:?=/;
/** Commands that may put work where there was none, or change how later words are read. */
const unsettling = /^(mv|rename|mount|eval|source|\.|pushd|popd|alias|enable|shopt|trap)$/;
const harmlessGit = /^(status|diff|log|show|grep|blame|branch|rev-parse|ls-files|fetch|push|add|commit|clean|clone)$/;
const makesLinks = /^(ln|cp|rsync|install|tar|unzip)$/;
/** No symlink is followed to reach these. */
const topLevel = /^(\.\/)*[^/]+$|^\/tmp\/[^/]+$/;

/**
 * Names what each command of a line removes. Those paths are judged before the line runs, so it stops naming them once
 * a command could have changed what they hold or where they lead.
 */
export class RemovalTracker {
  #hasLostTrack: boolean;
  #mayHaveNewLinks = false;

  constructor(line: string) {
    this.#hasLostTrack = changesMeaning.test(line);
  }

  loseTrack(): void {
    this.#hasLostTrack = true;
  }

  /** Call it for each command, in the order of the text. */
  read(words: readonly Word[], { folders, found }: Surroundings): readonly Removal[] | undefined {
    const [name, operand] = words.map(({ text }) => text);
    if (isUnsettling(words) || (name === 'cd' && !folders)) this.loseTrack();
    this.#mayHaveNewLinks ||= makesLinks.test(name ?? '') || (name === 'git' && operand === 'clone');
    const removals = found ? removedOf(words, found) : folders && placed(removalsOf(words), folders);
    if (this.#hasLostTrack) return undefined;
    return this.#mayHaveNewLinks && !removals?.every(({ path }) => topLevel.test(path)) ? undefined : removals;
  }
}

/** The surroundings of the command that this one runs. Unknown for a wrapper that could change the folder or add words. */
export function surroundingsWithin(words: readonly Word[], { folders }: Surroundings): Surroundings {
  const [name = '', first = ''] = words.map(({ text }) => text);
  if (name === 'find') return { found: folders && placed(removalsOf(words), folders) };
  const isPlain =
    /^(timeout|nice|nohup)$/.test(name) ||
    (name === 'npx' && first === 'rimraf') ||
    (/^(ba)?sh$/.test(name) && /^-[eu]*c$/.test(first));
  return isPlain ? { folders } : {};
}

function isUnsettling(words: readonly Word[]): boolean {
  const [name = '', first = '', ...rest] = words.map(({ text }) => text);
  const has = (option: RegExp): boolean => [first, ...rest].some((text) => option.test(text));
  if (name === 'git') return !harmlessGit.test(first) || (first === 'add' && has(/^(-[a-eg-zA-Z]*f|--f)/));
  if (/^(source|\.)$/.test(name) && first.endsWith('/bin/activate')) return false;
  return unsettling.test(name) || has(/^--remove-(source-)?files$/);
}

function placed(removals: readonly Removal[] | undefined, folders: PossibleFolders): Removal[] | undefined {
  return removals?.flatMap((removal) =>
    removal.path.startsWith('/')
      ? removal
      : folders.map((folder) => ({ ...removal, path: `${folder}/${removal.path}` })),
  );
}

/** Of `rm -rf {}`, and no other operand. */
function removedOf([program, ...args]: readonly Word[], found: readonly Removal[]): readonly Removal[] | undefined {
  const isPlain = args.every((word) => word.text === '{}' || (isLiteral(word) && /^-[a-zA-Z]+$/.test(word.text)));
  return isPlain && /^(rm|rmdir)$/.test(program?.text ?? '') ? found : undefined;
}
