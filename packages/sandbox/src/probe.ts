import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bubblewrap } from './confine/bubblewrap.ts';
import { seatbelt } from './confine/seatbelt.ts';
import type { Confiner } from './confine/view.ts';
import { currentHost, type Host } from './host/host.ts';
import type { Sandbox, SandboxStatus } from './sandbox.ts';
import { claimFolder, removeFolder, sweepScratch } from './scratch.ts';
import { openSession } from './session.ts';

const mechanisms = {
  bubblewrap: {
    program: 'bwrap',
    confiner: bubblewrap,
    ifMissing: 'bubblewrap is not installed. Install it (on Debian or Ubuntu: apt install bubblewrap)',
    ifBroken:
      'Allow it to create user namespaces (AppArmor on Ubuntu and the default profile of Docker both forbid that)',
  },
  seatbelt: {
    program: 'sandbox-exec',
    confiner: seatbelt,
    ifMissing: 'sandbox-exec is not on PATH. Add /usr/bin to PATH',
    ifBroken: 'Run Detent outside any other sandbox',
  },
};

const trial = `
touch written 2>/dev/null && echo 'a command could write to a read-only worktree'
cat ../canary 2>/dev/null
touch "$HOME/written" && echo confined`;

/** The sandbox is on only if a trial command was really confined. */
export async function probeSandbox({ dataDir }: { readonly dataDir: string }): Promise<Sandbox> {
  const host = currentHost(dataDir);
  const [{ status, confiner }] = await Promise.all([choose(host), sweepScratch(host.dataDir)]);
  return { status, open: (options) => openSession(host, confiner, options) };
}

async function choose(host: Host): Promise<{ status: SandboxStatus; confiner?: Confiner }> {
  const off = (why: string): { status: SandboxStatus } => ({
    status: { on: false, reason: `${why}, then restart Detent.` },
  });
  if (host.env.DETENT_SANDBOX?.trim().toLowerCase() === 'off') return off('DETENT_SANDBOX is set to off. Unset it');

  const kind = process.platform === 'darwin' ? 'seatbelt' : 'bubblewrap';
  const mechanism = mechanisms[kind];
  const folders = [...host.path, join(host.dataDir, 'programs', kind, 'bin')];
  let problem = mechanism.ifMissing;
  for (const program of folders.map((folder) => join(folder, mechanism.program)).filter(existsSync)) {
    const confiner = mechanism.confiner(program);
    const fault = await findFault(host, confiner);
    if (fault === undefined) return { status: { on: true, kind }, confiner };
    problem = `${program} does not confine commands on this host (${fault}). ${mechanism.ifBroken}`;
  }
  return off(problem);
}

async function findFault(host: Host, confiner: Confiner): Promise<string | undefined> {
  const folder = await claimFolder(host.dataDir);
  const worktree = join(folder, 'worktree');
  const session = openSession(host, confiner, {
    worktree,
    confinement: { worktree: 'read-only', network: false },
    cacheDir: join(folder, 'cache'),
    readable: [],
    env: { LC_ALL: 'C' },
  });
  try {
    await mkdir(worktree);
    await writeFile(join(folder, 'canary'), 'a command could read the data folder\n');
    const { output } = await session.run(trial, { timeoutMs: 10_000, signal: new AbortController().signal });
    return output === 'confined\n' ? undefined : output.split('\n')[0] || 'a trial command gave no answer';
  } finally {
    await session.close();
    await removeFolder(folder);
  }
}
