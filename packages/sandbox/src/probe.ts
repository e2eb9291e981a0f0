import { existsSync, realpathSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { bubblewrap } from './confine/bubblewrap.ts';
import type { Confiner } from './confine/enclosure.ts';
import { seatbelt } from './confine/seatbelt.ts';
import { SandboxError } from './error.ts';
import { removeFolder } from './folders.ts';
import { diagnose } from './host/diagnosis.ts';
import { currentHost, type Host } from './host/host.ts';
import { findDelegatedCgroup } from './limits/cgroup.ts';
import { bindOnHost } from './network/bind.ts';
import type { Sandbox } from './sandbox.ts';
import { claimFolder, sweepScratch } from './scratch.ts';
import { SandboxSession } from './session.ts';

const mechanisms = {
  bubblewrap: {
    program: 'bwrap',
    confiner: bubblewrap,
    ifMissing: 'bubblewrap is not installed. Install it (on Debian or Ubuntu: apt install bubblewrap)',
    explain: (program: string, message: string) =>
      diagnose({ program: realpathSync(program), message, isRoot: process.getuid?.() === 0 }),
  },
  seatbelt: {
    program: 'sandbox-exec',
    confiner: (_: Host, program: string) => seatbelt(program),
    ifMissing: 'sandbox-exec is not on PATH. Add /usr/bin to PATH',
    explain: (program: string, message: string) =>
      `${program} does not confine commands on this host (${message}).\nRun Detent outside any other sandbox.`,
  },
};

const trial = `
touch written 2>/dev/null && echo 'a command could write to a read-only worktree'
cat ../canary 2>/dev/null
(: <>"/dev/tcp/127.0.0.1/$HOST_PORT") 2>/dev/null && echo 'a command could reach a port of the host'
touch "$HOME/written" && echo confined`;

const trialLimits = { memoryMb: 256, processes: 4096, diskMb: 256 };

type Choice = { readonly kind: keyof typeof mechanisms; readonly confiner: Confiner } | { readonly reason: string };

/** The sandbox is on only if a trial command was really confined. */
export async function probeSandbox({ dataDir }: { readonly dataDir: string }): Promise<Sandbox> {
  const host = currentHost(dataDir);
  const [choice, cgroup] = await Promise.all([choose(host), findDelegatedCgroup(), sweepScratch(host.dataDir)]);
  const limits = cgroup ? 'cgroup' : 'watchdog';
  const confiner = 'confiner' in choice ? choice.confiner : undefined;
  return {
    status: 'kind' in choice ? { on: true, kind: choice.kind, limits } : { on: false, reason: choice.reason, limits },
    open: (options) => new SandboxSession({ host, confiner, cgroup }, options),
  };
}

async function choose(host: Host): Promise<Choice> {
  const off = (why: string): Choice => ({ reason: `${why}, then restart Detent.` });
  if (host.env.DETENT_SANDBOX?.trim().toLowerCase() === 'off') return off('DETENT_SANDBOX is set to off. Unset it');

  const kind = process.platform === 'darwin' ? 'seatbelt' : 'bubblewrap';
  const mechanism = mechanisms[kind];
  const folders = [...host.path, join(host.dataDir, 'programs', kind, 'bin')];
  let reason: string | undefined;
  for (const program of folders.map((folder) => join(folder, mechanism.program)).filter(existsSync)) {
    const confiner = mechanism.confiner(host, program);
    const fault = await findFault(host, confiner);
    if (fault === undefined) return { kind, confiner };
    reason ??= mechanism.explain(program, fault);
  }
  return reason ? { reason } : off(mechanism.ifMissing);
}

async function findFault(host: Host, confiner: Confiner): Promise<string | undefined> {
  const folder = await claimFolder(host.dataDir);
  const worktree = join(folder, 'worktree');
  const session = new SandboxSession({ host, confiner }, { folder: join(folder, 'session') });
  const server = (await bindOnHost()).on('connection', (socket) => socket.destroy());
  try {
    await mkdir(worktree);
    await writeFile(join(folder, 'canary'), 'a command could read the data folder\n');
    let output = '';
    await session.run(trial, {
      worktree: { path: worktree, access: 'read-only' },
      env: { LC_ALL: 'C', HOST_PORT: String((server.address() as AddressInfo).port) },
      limits: trialLimits,
      // A machine that is only busy, as it is while it boots, must not lose its sandbox.
      timeoutMs: 60_000,
      onOutput(text) {
        output += text;
      },
    });
    return output === 'confined\n' ? undefined : output.split('\n')[0] || 'a trial command gave no answer';
  } catch (error) {
    if (error instanceof SandboxError) return error.message.split('\n')[0];
    throw error;
  } finally {
    server.close();
    await session.close();
    await removeFolder(folder);
  }
}
