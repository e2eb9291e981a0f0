import { copyFile, lstat, mkdir, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { ifMissing, removeAll, unlockAll, withScratch } from '../disk.ts';
import { toRaw } from '../names.ts';
import { rawInput, records } from '../run.ts';
import { pendingMerge, type WorktreeState } from '../state.ts';
import { byteExact, type Stores, writeGitDir } from '../stores.ts';
import { AgentGit, defaultConfig, objectFile } from './agent-git.ts';
import { ignorePattern } from './walk.ts';
import type { Worktree } from './worktree.ts';

const keptRef = /^(logs\/)?refs\/(stash|heads\/.+)(?<!\.lock)$/;

/**
 * Gives the worktree a new `.git` for commands to use, on `ref` at the state's head. It borrows upstream's objects
 * and holds a copy of this space's own. Of the old one, only stashes, other branches and submodules carry over.
 * Detent's own index must hold the state's snapshot.
 */
export function rebuildGitDir(stores: Stores, worktree: Worktree, ref: string, state: WorktreeState): Promise<void> {
  return withScratch(worktree.gitDir, async (scratch) => {
    const fresh = join(scratch, 'git');
    const target = join(worktree.root, '.git');
    // What cannot be read would not carry over.
    await unlockAll(target);
    const [old, fetched, merging, shallow] = await Promise.all([
      AgentGit.open(worktree.root),
      stores.refs(),
      pendingMerge(stores.work, state),
      readFile(stores.shallowFile).catch(ifMissing),
    ]);
    const refs = await old.packedRefs();
    for (const { name, id } of fetched) refs.set(name.replace('refs/heads/', 'refs/remotes/origin/'), id);
    refs.delete(ref);

    await writeGitDir(fresh, {
      HEAD: `ref: ${ref}\n`,
      [ref]: `${state.head}\n`,
      config: defaultConfig,
      'packed-refs': [...refs].map(([name, id]) => `${id} ${name}\n`).join(''),
      'objects/info/alternates': `${stores.upstreamObjects}\n`,
      'info/attributes': `${byteExact}\n`,
      'info/exclude': worktree.secrets.map((path) => `${ignorePattern(path)}\n`).join(''),
      ...(shallow && { shallow }),
      ...(merging && { MERGE_HEAD: `${merging}\n` }),
    });

    // In a merge everything is staged, as git would have it, so that the commit holds both sides.
    const staged = merging ? state.snapshot : state.head;
    await mkdir(join(fresh, 'objects/pack'));
    const isFetched = fetched.some(({ id }) => id === staged);
    if (!isFetched) await copyObjects(stores, fresh, [staged, ...fetched.map(({ id }) => `^${id}`)]);
    // Never a link, through which a command could write to Detent's index.
    if (staged === state.snapshot && worktree.secrets.length === 0)
      await copyFile(worktree.index, join(fresh, 'index'));
    else await writeIndex(worktree, fresh, staged);
    await old.share(fresh, (path) => objectFile.test(path) || (keptRef.test(path) && !collides(path, ref)));

    if ((await lstat(target).catch(ifMissing))?.isDirectory()) {
      await rename(join(target, 'modules'), join(fresh, 'modules')).catch(ifMissing);
    }
    await removeAll(target);
    await rename(fresh, target);
  });
}

/** Whether a file of refs or logs stands where `ref` or one of its folders must. */
function collides(path: string, ref: string): boolean {
  const name = path.replace(/^logs\//, '');
  return `${name}/`.startsWith(`${ref}/`) || ref.startsWith(`${name}/`);
}

async function copyObjects(stores: Stores, gitDir: string, revisions: readonly string[]): Promise<void> {
  const task = "copy the space's commits";
  const input = `${revisions.join('\n')}\n`;
  const pack = await stores.work.run(['pack-objects', '--revs', '--local', '--non-empty', '--stdout'], { task, input });
  if (pack.bytes.length === 0) return;
  const env = { GIT_OBJECT_DIRECTORY: join(gitDir, 'objects') };
  await stores.work.run(['index-pack', '--stdin'], { task, input: pack.bytes, env });
}

function writeIndex(worktree: Worktree, gitDir: string, commit: string): Promise<void> {
  return worktree.withDraft(async (draft) => {
    const task = 'prepare the index';
    await worktree.load(draft, commit);
    if (worktree.secrets.length > 0) {
      // Where a secret file stands in for a tracked one, `git commit -a` must not see it as a change.
      const tracked = records(await draft.git.text(['ls-files', '-z', '--', ...worktree.secrets], { task }));
      await draft.git.run(['update-index', '--skip-worktree', '-z', '--stdin'], {
        task,
        input: rawInput(tracked.map(toRaw)),
      });
    }
    await rename(draft.index, join(gitDir, 'index'));
  });
}
