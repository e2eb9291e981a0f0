import { nameOfRaw, objectId } from '../names.ts';
import { type Git, records } from '../run.ts';

/**
 * For each added file that is an exact copy, the file that it copies. Diffs still show it whole, as new code.
 * Finding near copies would mean reading every file of the repository.
 */
export async function exactCopies(git: Git, from: string, to: string): Promise<Map<string, string>> {
  const options = ['-r', '-z', '--name-status', '--find-copies=100%', '--find-copies-harder', '--diff-filter=C'];
  const { bytes } = await git.run(['diff-tree', ...options, objectId(from), objectId(to)], { task: 'look for copies' });
  const fields = records(bytes.toString('latin1')).map(nameOfRaw);
  const copies = new Map<string, string>();
  // Each copy is a status, its source and its path.
  for (let at = 0; at < fields.length; at += 3) copies.set(fields[at + 2] ?? '', fields[at + 1] ?? '');
  return copies;
}
