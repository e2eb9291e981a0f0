import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type StatsFs, statfsSync } from 'node:fs';
import { readFile, readlink, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import type { Entrance } from '../confine/enclosure.ts';
import { currentHost, type Host } from '../host/host.ts';
import { entriesOf } from '../host/paths.ts';
import { inBatches, sum, usedBytes } from './process-tree.ts';

export const megabyte = 2 ** 20;
/** What any file counts as at least. Empty files take no room, but a disk has only so many inodes. */
const fileBytes = 4096;
const maxReserveBytes = 2048 * megabyte;
const maxReserveInodes = 50_000;

/** The state of the disks that some folders lie on. It costs one system call for each folder. */
export interface Disks {
  /** For each folder, what everyone has put on its disk. */
  readonly used: readonly number[];
  /** On the disk that has the least room above its reserve. */
  readonly freeBytes: number;
  readonly reserveBytes: number;
  readonly isNearlyFull: boolean;
}

/** Synchronous, because each command waits for it twice, and a turn through the thread pool takes far longer. */
export function readDisks(folders: readonly string[]): Disks {
  const all = folders.map(diskOf);
  const disks = all.flatMap((disk) => {
    if (!disk?.blocks) return [];
    const [freeBytes, reserveBytes] = [
      disk.bavail * disk.bsize,
      Math.min(maxReserveBytes, (disk.blocks * disk.bsize) / 20),
    ];
    return { freeBytes, reserveBytes, lacksInodes: disk.ffree < Math.min(maxReserveInodes, disk.files / 20) };
  });
  const [fullest] = disks.toSorted((a, b) => a.freeBytes - a.reserveBytes - (b.freeBytes - b.reserveBytes));
  return {
    used: all.map((disk) =>
      disk ? (disk.blocks - disk.bfree) * disk.bsize + (disk.files - disk.ffree) * fileBytes : 0,
    ),
    freeBytes: fullest?.freeBytes ?? Number.POSITIVE_INFINITY,
    reserveBytes: fullest?.reserveBytes ?? 0,
    isNearlyFull: disks.some(({ freeBytes, reserveBytes, lacksInodes }) => lacksInodes || freeBytes < reserveBytes),
  };
}

function diskOf(folder: string): StatsFs | undefined {
  try {
    return statfsSync(folder);
  } catch {
    return undefined;
  }
}

/** Walks the folders in another process. Through an entrance, it also sees into those that a command has closed. */
export async function folderBytes(host: Host, folders: readonly string[], entrance?: Entrance): Promise<number> {
  async function du(unit: string): Promise<number> {
    const [program = '', ...args] = [...(entrance?.words ?? []), 'du', '-s', '-c', '-H', unit, '--', ...folders];
    const child = spawn(program, args, {
      env: { PATH: host.path.join(':') },
      stdio: ['ignore', 'pipe', 'ignore', 'ignore', 'ignore', ...(entrance?.fds ?? [])],
    });
    await once(child, 'spawn');
    // It fails when a file goes while it counts, and its total is still right.
    return Number(/(\d+)\s+total\n$/.exec(child.stdout ? await text(child.stdout) : '')?.[1] ?? 0);
  }
  const [kilobytes, files] = await Promise.all([du('-k'), process.platform === 'linux' ? du('--inodes') : 0]);
  return Math.max(kilobytes * 1024, files * fileBytes);
}

/** As the limit on commands counts it. */
export function measureFolder(folder: string): Promise<number> {
  return folderBytes(currentHost(folder), [folder]);
}

/** Whether the folder's disk is close to the point at which commands that write are ended. */
export async function isDiskLow(folder: string): Promise<boolean> {
  const { isNearlyFull, freeBytes, reserveBytes } = readDisks([folder]);
  return isNearlyFull || freeBytes < 2 * reserveBytes;
}

/** What processes hold that no folder shows: files that are deleted but open, and file systems of their own. */
export async function heldBytes(processes: readonly string[]): Promise<{ all: number; inMemory: number }> {
  const descriptors = (await inBatches(processes, (folder) => entriesOf(`${folder}/fd`))).flat();
  const deleted = new Map<string, { bytes: number; isInMemory: boolean }>();
  await inBatches(descriptors, async (path) => {
    const file = await stat(path).catch(() => undefined);
    if (!file?.isFile() || file.nlink > 0) return;
    const isInMemory = (await readlink(path).catch(() => '')).startsWith('/memfd:');
    deleted.set(`${file.dev} ${file.ino}`, { bytes: file.blocks * 512, isInMemory });
  });
  const mounted = (await inBatches(await ownTmpfs(processes), usedBytes)).map((bytes) => ({ bytes, isInMemory: true }));
  const held = [...deleted.values(), ...mounted];
  return {
    all: sum(held.map(({ bytes }) => bytes)),
    inMemory: sum(held.map(({ bytes, isInMemory }) => (isInMemory ? bytes : 0))),
  };
}

/** The /dev/shm that bubblewrap makes, and any tmpfs that a command mounts in a namespace of its own. */
async function ownTmpfs(processes: readonly string[]): Promise<string[]> {
  const namespaces = await inBatches(processes, (folder) => readlink(`${folder}/ns/mnt`).catch(() => ''));
  const oneOfEach = [...new Map(processes.map((folder, at) => [namespaces[at], folder])).values()];
  const byDevice = new Map((await inBatches(oneOfEach, writableTmpfs)).flat());
  for (const [device] of await writableTmpfs('/proc/self')) byDevice.delete(device);
  return [...byDevice.values()];
}

/** Each one's device, and a path by which the worker reaches it. */
async function writableTmpfs(folder: string): Promise<[string, string][]> {
  const mounts = await readFile(`${folder}/mountinfo`, 'utf8').catch(() => '');
  return [...mounts.matchAll(/^\d+ \d+ (\S+) \S+ (\S+) rw.* - tmpfs /gm)].map(([, device = '', path = '']) => [
    device,
    `${folder}/root${path.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)))}`,
  ]);
}
