import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { withScratch, writeFiles } from './disk.ts';
import { Git } from './run.ts';

/** Makes a bare repository with these files on `main`, unless `dir` is there already. */
export async function ensureRepository(dir: string, files: Readonly<Record<string, string>>): Promise<void> {
  if (existsSync(dir)) return;
  await mkdir(dirname(dir), { recursive: true });
  await withScratch(dirname(dir), async (scratch) => {
    const [bare, tree] = [join(scratch, 'bare'), join(scratch, 'tree')];
    const options = { task: 'make a repository', config: { 'user.name': 'Detent', 'user.email': 'detent@localhost' } };
    await writeFiles(tree, files);
    await new Git().run(['init', '--bare', '--template=', '--initial-branch=main', bare], options);
    const git = new Git({ GIT_DIR: bare, GIT_WORK_TREE: tree, GIT_INDEX_FILE: join(scratch, 'index') });
    await git.run(['add', '--all'], options);
    await git.run(['commit', '--message=Start the project'], options);
    await rename(bare, dir).catch((error: unknown) => {
      // Another process may have made it meanwhile.
      if (!existsSync(dir)) throw error;
    });
  });
}
