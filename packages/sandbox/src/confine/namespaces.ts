import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type FileHandle, open, readlink } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { SandboxError } from '../error.ts';
import type { Host } from '../host/host.ts';
import { type Entrance, firstLentFd } from './enclosure.ts';

export interface Namespaces extends Entrance {
  close(): Promise<void>;
}

/** The option of nsenter for each file in /proc/PID/ns. */
const options = { user: '--user', net: '--net', mnt: '--mount' };

/**
 * Makes the namespaces that a session's commands start from: a network with only loopback, and the host's files with
 * `mounts` on top. The worker holds them by descriptors, so they need no process, and they go when the worker goes.
 */
export async function createNamespaces(host: Host, bwrap: string, mounts: readonly string[]): Promise<Namespaces> {
  // Being root in there lets the worker bind low ports, and measure folders that a command has closed.
  const unshare = ['--unshare-user-try', '--unshare-net', '--uid', '0', '--gid', '0'];
  const waiting = ['/bin/sh', '-c', 'echo $$; read -r line'];
  const maker = spawn(bwrap, [...unshare, '--dev-bind', '/', '/', ...mounts, '--', ...waiting], {
    cwd: '/',
    env: { PATH: host.path.join(':') },
  });
  await once(maker, 'spawn');
  const handles: FileHandle[] = [];
  const close = async (): Promise<void> => void (await Promise.all(handles.map((handle) => handle.close())));
  try {
    const failed = text(maker.stderr).then((problem) => {
      throw new SandboxError(`The sandbox could not be started: ${problem.trim() || 'bubblewrap gave no reason'}`);
    });
    const pid = Number((await Promise.race([once(maker.stdout, 'data'), failed]))[0]);
    const words = ['nsenter', '--preserve-credentials'];
    for (const [kind, option] of Object.entries(options)) {
      const path = `/proc/${pid}/ns/${kind}`;
      // Root gets no user namespace on a host that has none, and cannot enter the one that it is in.
      if ((await readlink(path)) === (await readlink(`/proc/self/ns/${kind}`))) continue;
      words.push(`${option}=/proc/self/fd/${firstLentFd + handles.length}`);
      handles.push(await open(path));
    }
    return { words: [...words, '--'], fds: handles.map(({ fd }) => fd), close };
  } catch (error) {
    await close();
    throw error;
  } finally {
    maker.stdin.destroy();
  }
}
