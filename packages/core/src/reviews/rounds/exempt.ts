import { posix } from 'node:path';
import type { Exemption } from '@detent/db';
import { type ChangedFile, hasBinaryName, ignorePatterns, isPointer, type Mirror } from '@detent/git';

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

/**
 * The files that reviewers are not given. A change cannot exempt itself: what is generated is read from `base`, and a
 * file that is renamed must have been exempt under its old name too.
 */
export async function exemptFiles(
  mirror: Mirror,
  base: string,
  files: readonly ChangedFile[],
  ignoredPaths: readonly string[],
): Promise<Exemption[]> {
  const paths = files.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : path));
  const generated = new Set(await mirror.generatedPaths(base, paths));
  const ignored = ignorePatterns(ignoredPaths);
  const reasonFor = (path: string, file: ChangedFile): Exemption['why'] | undefined => {
    if (ignored.ignores(path)) return 'ignored';
    // Whatever its name, a link or a submodule is no lock file, picture or generated code.
    if (isPointer(file)) return undefined;
    if (file.binary && hasBinaryName(path)) return 'binary';
    if (lockFiles.has(posix.basename(path))) return 'lock';
    return generated.has(path) ? 'generated' : undefined;
  };
  return files.flatMap((file) => {
    const { path, oldPath } = file;
    const why = reasonFor(path, file);
    return why && reasonFor(oldPath ?? path, file) ? [{ path, why }] : [];
  });
}

export function without<File extends ChangedFile>(files: readonly File[], exempt: readonly Exemption[]): File[] {
  const paths = new Set(exempt.map(({ path }) => path));
  return files.filter(({ path }) => !paths.has(path));
}
