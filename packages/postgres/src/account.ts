import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Binaries } from './binaries.ts';

const nobody = 65534;
const asNobody = { uid: nobody, gid: nobody };
const namespaceArgs = ['--user', `--map-user=${nobody}`, `--map-group=${nobody}`];

/** Who runs PostgreSQL's programs, which refuse root. */
export interface Account {
  readonly binaries: Binaries;
  /** `namespace` is root under another name: it drops no privilege, so it is the last resort. */
  readonly kind: 'self' | 'nobody' | 'namespace';
}

export async function chooseAccount(binaries: Binaries): Promise<Account> {
  if (process.getuid?.() !== 0) return { binaries, kind: 'self' };
  const postgres = join(binaries.dir, 'postgres');
  const direct = await execa(postgres, ['--version'], { ...asNobody, cwd: '/', reject: false });
  if (!direct.failed) return { binaries, kind: 'nobody' };
  const wrapped = await execa('unshare', [...namespaceArgs, postgres, '--version'], { reject: false });
  if (!wrapped.failed) return { binaries, kind: 'namespace' };
  throw new Error(
    `PostgreSQL refuses to run as root, no other user can run ${postgres}, and user namespaces are off. ` +
      'Run as an ordinary user, or install PostgreSQL for the whole machine.',
  );
}

/** PostgreSQL insists on owning its folder. */
export async function handOver({ kind }: Account, folder: string): Promise<void> {
  if (kind === 'self') return;
  const owner = kind === 'nobody' ? nobody : 0;
  if ((await stat(folder)).uid !== owner) await execa('chown', ['-hR', `${owner}:${owner}`, folder]);
}

interface Run {
  readonly program: 'initdb' | 'postgres';
  readonly folder: string;
  /** The arguments, given the path by which the account reaches `folder`. */
  readonly args: (folder: string) => string[];
  /** Gets all that the program prints. */
  readonly logFile: string;
}

export function spawnAs({ binaries, kind }: Account, { program, folder, args, logFile }: Run): ChildProcess {
  const log = openSync(logFile, 'w', 0o600);
  // An inherited descriptor lets `nobody` into this one folder while its parents stay closed.
  const door = kind === 'nobody' && process.platform === 'linux' ? [openSync(folder, 'r')] : [];
  const path = join(binaries.dir, program);
  const words = args(door.length > 0 ? '/proc/self/fd/3' : folder);
  const [command, commandArgs] = kind === 'namespace' ? ['unshare', [...namespaceArgs, path, ...words]] : [path, words];
  try {
    return spawn(command, commandArgs, {
      ...(kind === 'nobody' && asNobody),
      cwd: '/',
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
      stdio: ['ignore', log, log, ...door],
      // Ctrl-C must not reach the database before its clients have finished.
      detached: true,
    });
  } finally {
    for (const descriptor of [log, ...door]) closeSync(descriptor);
  }
}
