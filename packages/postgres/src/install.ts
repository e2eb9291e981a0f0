import { mkdir, rm, symlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import which from 'which';

/** A program, and its package's name wherever it has one. */
interface Program {
  readonly name: string;
  /** Its folder under `programsDir`. */
  readonly folder: string;
  readonly conda?: string;
  readonly apt: string;
  readonly brew?: string;
}

export const bubblewrap: Program = { name: 'bubblewrap', folder: 'bubblewrap', conda: 'bubblewrap', apt: 'bubblewrap' };

export interface Installation {
  /** Where programs from conda-forge go. */
  readonly programsDir: string;
  readonly report: (line: string) => void;
  readonly signal?: AbortSignal;
}

/** Installs from conda-forge, which changes nothing outside `programsDir`, or else offers the system's own command. */
export async function installProgram(program: Program, { programsDir, report, signal }: Installation): Promise<void> {
  const conda = await firstOnPath('micromamba', 'mamba', 'conda');
  if (conda && program.conda) {
    const target = join(programsDir, program.folder);
    report(`${program.name} was not found. Installing it from conda-forge into ${target}`);
    const failure = await installWithConda(conda, program.conda, target, signal);
    if (failure === undefined) return;
    signal?.throwIfAborted();
    report(`That failed: ${failure}`);
  }

  const command = await systemCommand(program);
  if (!command) throw new Error(`${program.name} was not found. Install it with your package manager.`);
  if (!(await mayRun(program, command, signal)))
    throw new Error(`${program.name} was not found. Install it: ${command}`);
  report(`Installing ${program.name}: ${command}`);
  const { failed } = await execa(command, {
    shell: true,
    // Its output goes to stderr, because a script may be reading `--json` from stdout.
    stdio: ['inherit', 2, 'inherit'],
    reject: false,
    cancelSignal: signal,
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  });
  if (failed) throw new Error(`${program.name} could not be installed. Mend what this reports: ${command}`);
}

/** Returns the reason if it fails. */
async function installWithConda(
  conda: string,
  spec: string,
  target: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  // A conda folder cannot be renamed, so a link made last is what marks it as complete.
  const prefix = `${target}.files`;
  await Promise.all([target, prefix].map((path) => rm(path, { recursive: true, force: true })));
  await mkdir(join(target, '..'), { recursive: true });
  const args = ['create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge', '--prefix', prefix];
  const { failed, stderr } = await execa(conda, [...args, spec], {
    reject: false,
    stdin: 'ignore',
    cancelSignal: signal,
  });
  if (failed) return stderr.trim().split('\n').slice(-3).join('\n');
  await symlink(basename(prefix), target);
  return undefined;
}

async function systemCommand({ apt, brew }: Program): Promise<string | undefined> {
  if (await firstOnPath('apt-get')) {
    const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
    return `${sudo}apt-get update && ${sudo}apt-get install -y ${apt}`;
  }
  return brew && (await firstOnPath('brew')) ? `brew install ${brew}` : undefined;
}

async function mayRun(program: Program, command: string, signal?: AbortSignal): Promise<boolean> {
  // Root with no terminal is a container or CI, where nobody could answer.
  if (!process.stdin.isTTY) return process.getuid?.() === 0;
  process.stderr.write(`${program.name} was not found. Run “${command}” now? [Y/n] `);
  const terminal = createInterface({ input: process.stdin, signal });
  const answer = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  return !answer.done && /^(y|yes)?$/i.test(answer.value.trim());
}

async function firstOnPath(...names: string[]): Promise<string | undefined> {
  const paths = await Promise.all(names.map((name) => which(name, { nothrow: true })));
  return paths.find((path) => path !== null);
}
