import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type FileHandle, open, readlink } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { SandboxError } from '../error.ts';
import type { Host } from '../host/host.ts';
import { type Entrance, firstLentFd } from './enclosure.ts';

/** The option of nsenter for each file in /proc/PID/ns. */
const options = { user: '--user', net: '--net', mnt: '--mount' };

/** Open files that keep namespaces alive. So they need no process, and they go when the worker goes. */
export type Namespaces = ReadonlyMap<keyof typeof options, FileHandle>;

/** Has `bwrap`, which ends with its options, make namespaces and exit. It starts inside `parent`, if there is one. */
export async function createNamespaces(
  host: Host,
  kinds: readonly (keyof typeof options)[],
  bwrap: readonly string[],
  parent?: Entrance,
): Promise<Namespaces> {
  const [program = '', ...args] = [...(parent?.words ?? []), ...bwrap, '--', '/bin/sh', '-c', 'echo $$; read -r line'];
  const maker = spawn(program, args, {
    cwd: '/',
    env: { PATH: host.path.join(':') },
    stdio: ['pipe', 'pipe', 'pipe', 'ignore', 'ignore', ...(parent?.fds ?? [])],
  }) as ChildProcessWithoutNullStreams;
  await once(maker, 'spawn');
  const held = new Map<keyof typeof options, FileHandle>();
  try {
    const failed = text(maker.stderr).then((problem) => {
      throw new SandboxError(`The sandbox could not be started: ${problem.trim() || 'bubblewrap gave no reason'}`);
    });
    const pid = Number((await Promise.race([once(maker.stdout, 'data'), failed]))[0]);
    for (const kind of kinds) {
      const path = `/proc/${pid}/ns/${kind}`;
      // Root gets no user namespace on a host that has none, and cannot enter the one that it is in.
      if ((await readlink(path)) !== (await readlink(`/proc/self/ns/${kind}`))) held.set(kind, await open(path));
    }
    return held;
  } catch (error) {
    await closeNamespaces(held);
    throw error;
  } finally {
    maker.stdin.destroy();
  }
}

export function entranceTo(...namespaces: Namespaces[]): Entrance {
  const held = namespaces.flatMap((some) => [...some]);
  const words = held.map(([kind], at) => `${options[kind]}=/proc/self/fd/${firstLentFd + at}`);
  return { words: ['nsenter', '--preserve-credentials', ...words, '--'], fds: held.map(([, { fd }]) => fd) };
}

export async function closeNamespaces(namespaces: Namespaces): Promise<void> {
  await Promise.all([...namespaces.values()].map((handle) => handle.close()));
}
