import { join } from 'node:path';
import { withScratch } from '../disk.ts';
import { GitError } from '../error.ts';
import type { Git } from '../run.ts';
import type { Stores } from '../stores.ts';
import { type AgentGit, objectFile } from './agent-git.ts';
import type { SecretScreen } from './secret-screen.ts';
import type { Worktree } from './worktree.ts';

const maxPackBytes = 256 * 1024 * 1024;

/**
 * Brings commits made in the shell into the mirror, and says whether it did. It does not when they are damaged,
 * too large, hold a secret, or lean on any object that is neither the agent's own nor upstream's.
 */
export function importCommits(
  stores: Stores,
  worktree: Worktree,
  agent: AgentGit,
  commits: string[],
  known: string,
  screen: SecretScreen | undefined,
): Promise<boolean> {
  return withScratch(worktree.gitDir, async (scratch) => {
    // Neither quarantine can see the work store, so naming another space's commit gets the agent nothing.
    const quarantine = (name: string): Promise<Git> =>
      stores.view(
        join(scratch, name),
        { 'objects/info/alternates': `${stores.upstreamObjects}\n` },
        join(scratch, name, 'objects'),
      );
    const [claimed, checked] = await Promise.all([quarantine('claimed'), quarantine('checked')]);
    await agent.share(join(scratch, 'claimed'), (path) => objectFile.test(path));

    const range = [...commits, ...(await stores.refs()).map(({ id }) => `^${id}`)].join('\n');
    const limits = { task: 'read the commits made in the shell', seconds: 60 };
    let pack: Buffer;
    try {
      const options = { ...limits, input: `${range}\n`, maxBytes: maxPackBytes };
      pack = (await claimed.run(['pack-objects', '--revs', '--local', '--stdout'], options)).bytes;
      // This hashes every object anew, refuses malformed ones, and follows every link. A cut pack fails it too.
      await checked.run(['index-pack', '--strict', '--stdin'], { ...limits, input: pack });
      const types = await checked.text(['cat-file', '--batch-check=%(objecttype)'], {
        ...limits,
        input: commits.join('\n'),
      });
      if (types.split('\n').some((type) => type !== 'commit')) return false;
      const fresh = `${range}\n^${known}\n`;
      if (await holdsSecret(checked, fresh, worktree.secrets)) return false;
      if (screen && (await addsSecret(checked, fresh, screen))) return false;
    } catch (error) {
      if (error instanceof GitError) return false;
      throw error;
    }
    await stores.work.run(['unpack-objects', '-q'], { task: 'store the commits made in the shell', input: pack });
    return true;
  });
}

/** Whether any commit in the range adds or changes a secret file, even if a later one takes it out again. */
async function holdsSecret(git: Git, range: string, secrets: readonly string[]): Promise<boolean> {
  if (secrets.length === 0) return false;
  const walk = ['log', '--ignore-missing', '--stdin', '--full-history', '--format='];
  const args = [...walk, '-c', '--name-only', '--no-renames', '--diff-filter=d', '--', ...secrets];
  return (await git.text(args, { task: 'look for secret files', input: range })).trim() !== '';
}

/** Whether any message, name or added line in the range holds a secret. What is too long to read counts as holding one. */
async function addsSecret(git: Git, range: string, screen: SecretScreen): Promise<boolean> {
  const walk = ['-c', 'core.quotePath=false', 'log', '--ignore-missing', '--stdin', '--format=raw'];
  const args = [...walk, '--patch', '--cc', '--text', '--unified=0', '--output-indicator-new= '];
  const { bytes } = await git.run(args, { task: 'look for secrets', input: range, maxBytes: maxPackBytes });
  if (bytes.length >= maxPackBytes) return true;
  // A commit may take a secret out. The lines of a message are indented, so none of them is dropped here.
  return screen.holdsSecret(Buffer.from(bytes.toString('latin1').replace(/\n[-@][^\n]*/g, ''), 'latin1'));
}
