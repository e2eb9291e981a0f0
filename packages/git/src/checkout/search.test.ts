import { join } from 'node:path';
import { scratchFolder } from '@detent/testkit';
import { beforeAll, expect, test } from 'vitest';
import { writeFiles } from '../disk.ts';
import type { Checkout } from '../index.ts';
import { project, shell } from '../space.fixture.ts';

let checkout: Checkout;

beforeAll(async () => {
  const outside = await scratchFolder();
  await writeFiles(outside, { f: 'needle outside\n' });
  const { space } = await project({
    '.gitattributes': '*.ts binary\n',
    '.gitignore': 'dist\n',
    'a.ts': 'x\r\nneedle 1\r\n',
    'gone.ts': 'needle\n',
    'app/(auth)/[id]/page.tsx': 'École --output=x\n',
    'swapped/f': 'x',
  });
  checkout = space.checkout;
  await writeFiles(checkout.root, {
    'src/deep/b.ts': 'Needle 2\nneedle 3\n',
    'src/long.md': `${'y'.repeat(9000)}\n`,
    'src/z.bin': 'needle\0',
    'dist/c.ts': 'needle\n',
  });
  await shell(checkout.root, `rm -r gone.ts swapped; ln -s ${outside} swapped; ln -s ${outside}/f link`);
});

test.each([
  [{ pattern: '*.ts' }, ['a.ts', 'src/deep/b.ts']],
  [{ pattern: '**/*.{md,tsx}' }, ['app/(auth)/[id]/page.tsx', 'src/long.md']],
  [{ pattern: './src/*.md' }, ['src/long.md']],
  [{ pattern: 'app/(auth)/[id]/*' }, ['app/(auth)/[id]/page.tsx']],
  [{ path: 'src/', pattern: 'deep/*.ts' }, ['src/deep/b.ts']],
  [{ path: 'src', pattern: 'src/**/*.ts' }, ['src/deep/b.ts']],
  [{ path: 'a.ts' }, ['a.ts']],
  [{ path: 'sr' }, []],
  [{ path: '--help' }, []],
  [{ path: '.git' }, []],
])('listing %j gives %j', async (options, paths) => {
  expect(await checkout.listFiles(options)).toEqual(paths);
});

test('an absolute path works inside the worktree, and no path works outside it', async () => {
  expect(await checkout.listFiles({ path: join(checkout.root, 'src/deep') })).toEqual(['src/deep/b.ts']);
  await expect(checkout.listFiles({ path: '../private.git' })).rejects.toThrow(/outside the repository/);
});

test('search covers new files, and skips ignored, deleted and binary ones and all behind a symlink', async () => {
  expect(await checkout.search({ pattern: 'needle', limit: 2 })).toEqual({
    matches: [
      { path: 'a.ts', line: 2, text: 'needle 1' },
      { path: 'src/deep/b.ts', line: 2, text: 'needle 3' },
    ],
    more: false,
  });
});

test.each([
  [{ pattern: 'needle \\d', ignoreCase: true, path: 'src', limit: 1 }, ['Needle 2'], true],
  [{ pattern: 'école', ignoreCase: true }, ['École --output=x'], false],
  [{ pattern: '--output=x' }, ['École --output=x'], false],
  [{ pattern: 'y', glob: '*.md' }, [`${'y'.repeat(500)}…`], false],
  [{ pattern: 'needle', glob: '*.none' }, [], false],
])('searching %j', async (options, texts, more) => {
  const result = await checkout.search({ limit: 9, ...options });
  expect([result.matches.map(({ text }) => text), result.more]).toEqual([texts, more]);
});

test('a broken pattern says why, and a stopped search ends', async () => {
  await expect(checkout.search({ pattern: 'f(', limit: 9 })).rejects.toThrow(/missing closing parenthesis/);
  await expect(checkout.search({ pattern: 'x', limit: 9, signal: AbortSignal.abort() })).rejects.toThrow(/aborted/);
});

test('a glob that would take hours is refused', async () => {
  const { space } = await project({ ['a'.repeat(200)]: '' });
  await expect(space.checkout.listFiles({ pattern: `${'*a'.repeat(20)}b` })).rejects.toThrow(/too complex/);
});

test('ignore rules mean what they mean to git', async () => {
  const { space } = await project();
  const names = [
    'a.log',
    'keep.log',
    'A.LOG',
    'top',
    'lib/f',
    'lib/a.log',
    'out/keep',
    'out/f',
    'doc/x/y.tmp',
    '#x',
    'é.o',
    'b c',
    '...',
  ];
  await space.write({
    ...Object.fromEntries(['', 'pkg/', 'all/', 'other/'].flatMap((at) => names.map((name) => [at + name, '']))),
    '.gitignore':
      '\uFEFF*.log\r\n!keep.log\n/top\nlib/\nout/*\n!out/keep\ndoc/**/*.tmp\n\\#x\né.[a-z]\nb c  \n# note\n',
    'pkg/.gitignore': '!lib/\nkeep.log\n/out\n!out/keep\n',
    'all/.gitignore': '*\n!*/\n!f\n',
  });
  const byGit = await space.run('git ls-files -z --cached --others --exclude-standard');
  expect((await space.checkout.listFiles({})).sort()).toEqual(byGit.split('\0').filter(Boolean).sort());
});
