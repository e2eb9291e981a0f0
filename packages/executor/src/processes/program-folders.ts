import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { ExecutorError } from '../error.ts';
import { contains } from '../files/paths.ts';

export interface GivenFolder {
  readonly path: string;
  readonly access: 'read' | 'write';
}

const script = /\.([cm]?[jt]s|py|rb|php|sh|jar|dll)$/;
/** Files that mark the top of an installed program. */
const markers = ['package.json', 'pyproject.toml', 'pyvenv.cfg', 'Gemfile'];

/** What a program may read and write: what it was given, and itself. None of it overlaps a `closed` folder. */
export async function programFolders(
  { command, args, folders }: { command: string; args: readonly string[]; folders: readonly GivenFolder[] },
  closed: readonly string[],
): Promise<{ readable: string[]; writable: string[] }> {
  const realClosed = await realPaths(closed);
  const isOpen = (real: string): boolean => !realClosed.some((each) => contains(each, real) || contains(real, each));

  for (const { path } of folders) {
    const [real] = await realPaths([path]);
    if (!real)
      throw new ExecutorError(`The worker’s machine has no folder ${path}. Make it, or take it off this server.`);
    if (!isOpen(real))
      throw new ExecutorError(`The folder ${path} overlaps Detent’s own data, which no program gets. Choose another.`);
  }

  const named = [command, args.find((arg) => script.test(arg)) ?? ''].filter(isAbsolute);
  const own: string[] = [];
  for (const path of new Set([...named, ...(await realPaths(named))].flatMap(installation))) {
    if ((await realPaths([path])).some(isOpen)) own.push(path);
  }
  const given = (access: GivenFolder['access']): string[] =>
    folders.filter((folder) => folder.access === access).map(({ path }) => path);
  const writable = given('write');
  const isWritable = (path: string): boolean => writable.some((folder) => contains(folder, path));
  return { readable: [...given('read'), ...own.filter((path) => !isWritable(path))], writable };
}

/**
 * What a program's arguments and variables point to on this machine, and it cannot see. A variable's value is a secret,
 * so its name stands for it.
 */
export function pathsNotGiven(
  { args, env }: { args: readonly string[]; env: Readonly<Record<string, string>> },
  given: readonly string[],
): string[] {
  const isMissed = (path: string): boolean =>
    isAbsolute(path) && existsSync(path) && !given.some((folder) => contains(folder, path));
  // A script may load the files beside it.
  const paths = args.map((arg) => arg.replace(/^--[\w-]+=/, '')).map((arg) => (script.test(arg) ? dirname(arg) : arg));
  const variables = Object.entries(env).flatMap(([name, value]) => (isMissed(value) ? `the path in ${name}` : []));
  return [...new Set(paths.filter(isMissed)), ...variables];
}

/** A program's file, the project around it, and the packages that Node would look for above it. */
function installation(file: string): string[] {
  const above = foldersAbove(file);
  const project = above.find((folder) => markers.some((marker) => existsSync(join(folder, marker))));
  const isNarrow = project && ![homedir(), '/tmp'].some((shared) => contains(project, shared));
  return [file, ...(isNarrow ? [project] : []), ...above.map((folder) => join(folder, 'node_modules'))];
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** Leaves out those that do not exist. */
async function realPaths(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map((path) => realpath(path).catch(() => [])))).flat();
}
