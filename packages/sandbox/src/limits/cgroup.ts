import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rmdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Limits } from '@detent/modes';
import { entriesOf } from '../host/paths.ts';
import { isAlive } from '../scratch.ts';
import { megabyte } from './disk-usage.ts';

/** Detent's own processes move here, because a cgroup that holds processes cannot limit its children. */
const ownLeaf = 'detent';
const controllers = '+memory +pids';
const maxPauseMs = 2000;
const trialLimits = { memoryMb: 64, processes: 8 };

type KernelLimits = Pick<Limits, 'memoryMb' | 'processes'>;

export interface CommandCgroup {
  /** The words that move the program after them into the cgroup, before it can start another. */
  readonly prefix: readonly string[];
  ranOutOfMemory(): Promise<boolean>;
  /** Ends what is left in it. It never fails. */
  remove(): Promise<void>;
}

/** The cgroup of the worker's systemd unit, if it is delegated. Being able to write one does not make it ours. */
export async function findDelegatedCgroup(): Promise<string | undefined> {
  try {
    const unit = unitOf(await readFile('/proc/self/cgroup', 'utf8'));
    if (!unit) return undefined;
    const manager = unit.includes('/user@') ? '--user' : '--system';
    const question = [manager, 'show', '--property=Delegate', '--value', '--', basename(unit)];
    const { stdout } = await promisify(execFile)('systemctl', question, { timeout: 60_000 });
    if (stdout.trim() !== 'yes') return undefined;
    const root = join('/sys/fs/cgroup', unit);
    await takeOver(root);
    return (await holdsCommands(root)) ? root : undefined;
  } catch {
    // The host has no cgroup v2 or no systemd, or lacks a controller. The watchdog does the work then.
    return undefined;
  }
}

/** The path of the unit that a process belongs to, from its /proc/PID/cgroup. */
export function unitOf(membership: string): string | undefined {
  return new RegExp(`^0::(/.*\\.(?:service|scope))(?:/${ownLeaf})?$`, 'm').exec(membership)?.[1];
}

async function takeOver(root: string): Promise<void> {
  if (!/^(?=.*\bmemory\b)(?=.*\bpids\b)/.test(await readFile(join(root, 'cgroup.controllers'), 'utf8'))) {
    throw new Error(`${root} lacks the memory or pids controller.`);
  }
  await mkdir(join(root, ownLeaf), { recursive: true });
  // A process may start another before it has been moved, or end first.
  for (let round = 0; round < 10; round++) {
    const pids = (await readFile(join(root, 'cgroup.procs'), 'utf8')).match(/\d+/g);
    if (!pids) break;
    await Promise.allSettled(pids.map((pid) => writeFile(join(root, ownLeaf, 'cgroup.procs'), pid)));
  }
  await writeFile(join(root, 'cgroup.subtree_control'), controllers);
  for (const path of await entriesOf(root)) {
    const worker = /^session-(\d+)-/.exec(basename(path))?.[1];
    if (worker && !isAlive(Number(worker))) await removeCgroup(path);
  }
}

/** Whether a program that is started as commands are really lands in a cgroup under `root`. */
export async function holdsCommands(root: string): Promise<boolean> {
  const session = new SessionCgroup(root);
  try {
    const [program, ...args] = (await session.add(trialLimits))?.prefix ?? [];
    if (!program) return false;
    const { stdout } = await promisify(execFile)(program, [...args, 'cat', '/proc/self/cgroup']);
    return stdout.includes(`/session-${process.pid}-`);
  } finally {
    await session.close();
  }
}

/**
 * Each command has a cgroup with the limits, inside one for its session. When a cgroup is full, the kernel ends the
 * command with the largest process, which may not be the one that uses most. So the watchdog judges the commands
 * together, and the session's cgroup only stops them at twice the limits.
 */
export class SessionCgroup {
  readonly #path: string;

  constructor(root: string) {
    this.#path = join(root, `session-${process.pid}-${randomUUID()}`);
  }

  /** A command whose cgroup cannot be made, or joined, still runs. The watchdog looks at every command anyway. */
  async add({ memoryMb, processes }: KernelLimits): Promise<CommandCgroup | undefined> {
    const path = join(this.#path, `command-${randomUUID()}`);
    try {
      await mkdir(path, { recursive: true });
      await writeFile(join(this.#path, 'cgroup.subtree_control'), controllers);
      await Promise.all([
        setLimits(this.#path, { memoryMb: memoryMb * 2, processes: processes * 2 }),
        setLimits(path, { memoryMb, processes }),
        writeFile(join(path, 'memory.oom.group'), '1'),
      ]);
    } catch {
      await removeCgroup(path);
      return undefined;
    }
    return {
      prefix: ['/bin/sh', '-c', 'echo $$ 2>/dev/null >"$0"; exec "$@"', join(path, 'cgroup.procs')],
      ranOutOfMemory: async () =>
        /^oom_kill [1-9]/m.test(await readFile(join(path, 'memory.events'), 'utf8').catch(() => '')),
      remove: () => removeCgroup(path),
    };
  }

  close(): Promise<void> {
    return removeCgroup(this.#path);
  }
}

async function setLimits(path: string, { memoryMb, processes }: KernelLimits): Promise<void> {
  await Promise.all([
    writeFile(join(path, 'memory.max'), String(memoryMb * megabyte)),
    // The file is missing where the kernel does not count swap.
    writeFile(join(path, 'memory.swap.max'), '0').catch(() => undefined),
    writeFile(join(path, 'pids.max'), String(processes)),
  ]);
}

/** A cgroup is busy until its processes have died. One that stays busy is left for a later worker to find. */
async function removeCgroup(path: string): Promise<void> {
  // Without a sandbox, a daemon can outlive its command. The file came with Linux 5.14.
  await writeFile(join(path, 'cgroup.kill'), '1').catch(() => undefined);
  const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
  await Promise.all(entries.filter((entry) => entry.isDirectory()).map(({ name }) => removeCgroup(join(path, name))));
  for (let pauseMs = 5; pauseMs < maxPauseMs; pauseMs *= 2) {
    const error = await rmdir(path).catch((error: NodeJS.ErrnoException) => error);
    if (error?.code !== 'EBUSY') return;
    await setTimeout(pauseMs);
  }
}
