import { posix } from 'node:path';
import type { Exemption } from '@detent/db';
import type { ChangedFile, Mirror } from '@detent/git';
import ignore from 'ignore';

const lockFiles = new Set([
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'deno.lock',
  'Cargo.lock',
  'go.sum',
  'go.work.sum',
  'poetry.lock',
  'Pipfile.lock',
  'pdm.lock',
  'uv.lock',
  'Gemfile.lock',
  'composer.lock',
  'mix.lock',
  'pubspec.lock',
  'Podfile.lock',
  'Package.resolved',
  'packages.lock.json',
  'gradle.lockfile',
  'flake.lock',
  '.terraform.lock.hcl',
]);

/** The files that reviewers are not given. What is generated is read from `base`, so a change cannot exempt itself. */
export async function exemptFiles(
  mirror: Mirror,
  base: string,
  files: readonly ChangedFile[],
  ignoredPaths: readonly string[],
): Promise<Exemption[]> {
  const generated = new Set(
    await mirror.generatedPaths(
      base,
      files.map(({ path }) => path),
    ),
  );
  const ignored = ignore({ ignorecase: false, allowRelativePaths: true }).add([...ignoredPaths]);
  return files.flatMap(({ path, binary }): Exemption[] => {
    if (ignored.ignores(path)) return [{ path, why: 'ignored' }];
    if (binary) return [{ path, why: 'binary' }];
    if (lockFiles.has(posix.basename(path))) return [{ path, why: 'lock' }];
    return generated.has(path) ? [{ path, why: 'generated' }] : [];
  });
}
