import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rmdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import type { Limits } from '@detent/modes';
import { entriesOf } from '../host/paths.ts';
import { isAlive } from '../scratch.ts';
import { megabyte } from './disk-usage.ts';

/** Detent's own processes move here, because a cgroup that holds processes cannot limit its children. */
const ownLeaf = 'detent';
const controllers = '+memory +pids';

export interface CommandCgroup {
  /** The words that move the program after them into the cgroup, before it can start another. */
  readonly prefix: readonly string[];
  ranOutOfMemory(): Promise<boolean>;
}

/** The cgroup of the worker's systemd unit, if it is delegated. Being able to write one does not make it ours. */
export async function findDelegatedCgroup(): Promise<string | undefined> {
  try {
    const unit = unitOf(await readFile('/proc/self/cgroup', 'utf8'));
    if (!unit) return undefined;
    const manager = unit.includes('/user@') ? '--user' : '--system';
    const question = [manager, 'show', '--property=Delegate', '--value', '--', basename(unit)];
    const { stdout } = await promisify(execFile)('systemctl', question, { timeout: 5000 });
    return stdout.trim() === 'yes' ? await takeOver(join('/sys/fs/cgroup', unit)) : undefined;
  } catch {
    // The host has no cgroup v2 or no systemd, or lacks a controller. The watchdog does the work then.
    return undefined;
  }
}

/** The path of the unit that a process belongs to, from its /proc/PID/cgroup. */
export function unitOf(membership: string): string | undefined {
  return new RegExp(`^0::(/.*\\.(?:service|scope))(?:/${ownLeaf})?$`, 'm').exec(membership)?.[1];
}

async function takeOver(root: string): Promise<string> {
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
  return root;
}

/** A session's cgroup holds the limits. Each command has one inside it, which the kernel kills as a whole. */
export class SessionCgroup {
  readonly #path: string;
  readonly #commands = new Map<CommandCgroup, string>();
  readonly #finished = new Set<string>();

  constructor(root: string) {
    this.#path = join(root, `session-${process.pid}-${randomUUID()}`);
  }

  async add({ memoryMb }: Limits, maxTasks: number): Promise<CommandCgroup> {
    const path = join(this.#path, `command-${randomUUID()}`);
    await mkdir(path, { recursive: true });
    await writeFile(join(this.#path, 'cgroup.subtree_control'), controllers);
    await Promise.all([
      writeFile(join(this.#path, 'memory.max'), String(memoryMb * megabyte)),
      // The file is missing where the kernel does not count swap.
      writeFile(join(this.#path, 'memory.swap.max'), '0').catch(() => undefined),
      writeFile(join(this.#path, 'pids.max'), String(maxTasks)),
      writeFile(join(path, 'memory.oom.group'), '1'),
    ]);
    const command: CommandCgroup = {
      prefix: ['/bin/sh', '-c', 'echo $$ >"$0" && exec "$@"', join(path, 'cgroup.procs')],
      ranOutOfMemory: async () =>
        /^oom_kill [1-9]/m.test(await readFile(join(path, 'memory.events'), 'utf8').catch(() => '')),
    };
    this.#commands.set(command, path);
    return command;
  }

  /** A cgroup cannot go while its processes are still dying, so those of earlier commands are tried again. */
  async remove(command: CommandCgroup): Promise<void> {
    const own = this.#commands.get(command) as string;
    this.#commands.delete(command);
    // Without a sandbox, a daemon can outlive its command and keep the cgroup busy. The file came with Linux 5.14.
    await writeFile(join(own, 'cgroup.kill'), '1').catch(() => undefined);
    this.#finished.add(own);
    await Promise.allSettled([...this.#finished].map((path) => rmdir(path).then(() => this.#finished.delete(path))));
  }

  async close(): Promise<void> {
    this.#finished.clear();
    await removeCgroup(this.#path);
  }
}

/** What is still in use stays, until a later worker finds it. */
async function removeCgroup(path: string): Promise<void> {
  const commands = (await entriesOf(path)).filter((entry) => basename(entry).startsWith('command-'));
  await Promise.allSettled(commands.map((command) => rmdir(command)));
  await rmdir(path).catch(() => undefined);
}
