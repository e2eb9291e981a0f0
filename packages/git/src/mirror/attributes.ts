import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withScratch } from '../disk.ts';
import { objectId } from '../names.ts';
import { type Git, records } from '../run.ts';
import { entriesOf, hasAttributes } from '../trees.ts';

/** Those of the paths that the .gitattributes files of `commit` mark as generated, as GitHub reads them. */
export async function generatedPaths(git: Git, commit: string, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0 || !hasAttributes(await entriesOf(git, commit))) return [];
  return withScratch(tmpdir(), async (scratch) => {
    // Before git 2.40, attributes can be read from an index, but not from a commit.
    const options = { task: 'read the attributes', env: { GIT_INDEX_FILE: join(scratch, 'index') } };
    await git.run(['read-tree', objectId(commit)], options);
    const input = paths.map((path) => `${path}\0`).join('');
    const fields = records(
      await git.text(['check-attr', '--cached', '--stdin', '-z', 'linguist-generated'], { ...options, input }),
    );
    return paths.filter((_, at) => ['set', 'true'].includes(fields[at * 3 + 2] ?? ''));
  });
}
