import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { testPrograms } from './checkout.js';

const execute = promisify(execFile);

/** Gives the path of a package's `command`. Each package has a folder of its own, apart from the workspace. */
export async function provideFromNpm(name: string, version: string, command: string): Promise<string> {
  await provide(`${command}-${version}`, async (prefix) => {
    await execute('npm', ['install', '--prefix', prefix, '--no-audit', '--no-fund', `${name}@${version}`]);
  });
  return commandFromNpm(version, command);
}

export function commandFromNpm(version: string, command: string): string {
  return join(testPrograms, `${command}-${version}`, 'node_modules/.bin', command);
}

/** The running Node if it is at least `oldest`, and otherwise conda-forge's build of that major version. */
export async function provideNode(oldest: string): Promise<{ path: string; version: string }> {
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) {
    return { path: process.execPath, version: process.versions.node };
  }
  const major = Number.parseInt(oldest, 10);
  const ifNoConda = `Node ${oldest} is needed. Run this with that or later, or install micromamba.`;
  const folder = await provideFromConda(`node-${major}`, [`nodejs>=${oldest},<${major + 1}`], ifNoConda);
  const path = join(folder, 'bin/node');
  return { path, version: (await execute(path, ['--print', 'process.versions.node'])).stdout.trim() };
}

/** Gives the folder that holds these packages of conda-forge, with their programs in `bin`. */
export function provideFromConda(name: string, packages: readonly string[], ifNoConda: string): Promise<string> {
  return provide(name, async (prefix) => {
    const found = await Promise.all(['micromamba', 'mamba', 'conda'].map((each) => which(each, { nothrow: true })));
    const conda = found.find((path) => path !== null);
    if (!conda) throw new Error(ifNoConda);
    const source = ['--override-channels', '--channel', 'conda-forge', ...packages];
    await execute(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...source]);
  });
}

async function provide(name: string, install: (folder: string) => Promise<void>): Promise<string> {
  const folder = join(testPrograms, name);
  const complete = join(folder, '.complete');
  if (existsSync(complete)) return folder;
  console.error(`Installing ${name} into ${folder}`);
  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, '..'), { recursive: true });
  await install(folder);
  await writeFile(complete, '');
  return folder;
}
