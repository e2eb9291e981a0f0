import type { Act, GuardPreset } from './guard.ts';

/** Files that an act removes. */
export interface Removal {
  /** Absolute, or from the worktree's root. As typed, with its globs, `..` and last slash, which matter at a symlink. */
  readonly path: string;
  /** Set where only what has this name goes, at any depth under the path. It may be a glob. */
  readonly name?: string;
}

/** Removing ignored or scratch files inside the sandbox is not `fileDelete`. The caller, who has the files, says which are. */
export async function exemptDisposable(
  { sandboxed }: GuardPreset,
  acts: readonly Act[],
  isDisposable: (removal: Removal) => Promise<boolean>,
): Promise<Act[]> {
  async function losesNothing({ removes }: Act): Promise<boolean> {
    if (!sandboxed || !removes) return false;
    for (const removal of removes) if (!(await isDisposable(removal))) return false;
    return true;
  }
  const judged: Act[] = [];
  for (const act of acts) {
    const isExempt = await losesNothing(act);
    judged.push(isExempt ? { ...act, effects: act.effects.filter((effect) => effect !== 'fileDelete') } : act);
  }
  return judged;
}
