import { execFile } from 'node:child_process';
import { readdir, readFile, statfs } from 'node:fs/promises';
import { promisify } from 'node:util';

export interface Usage {
  /** Processes and threads. */
  readonly tasks: number;
  /** Memory that no file backs. A page counts once for each process that shares it, so this may be too much. */
  readonly bytes: number;
  /** Files that lie in memory, such as those in the command's own /dev/shm. */
  readonly tmpfsBytes: number;
  /** What the processes, and the children that they have waited for, have sent to a disk. Only Linux tells. */
  readonly writtenBytes: number;
  /** Each process's folder in /proc, where the host has one. */
  readonly folders: readonly string[];
}

/** The processes of one command. */
export interface ProcessTree {
  /** It may stop counting once it has found more than `maxTasks`. */
  usage(maxTasks: number): Promise<Usage>;
}

/** Few enough that the worker's other file operations do not queue behind a large tree. */
const readsAtOnce = 16;

/** A command under bubblewrap has a /proc of its own, which lists its processes and no others. */
export function processNamespace(initPid: number): ProcessTree {
  const root = `/proc/${initPid}/root`;
  return {
    async usage(maxTasks) {
      const [folders, tmpfsBytes] = await Promise.all([processFolders(`${root}/proc`), usedBytes(`${root}/dev/shm`)]);
      return { ...(await usageOf(folders, maxTasks)), tmpfsBytes };
    },
  };
}

/** Without a PID namespace, a command is the processes that have stayed in its session or group. */
export function processGroup(leader: number): ProcessTree {
  if (process.platform !== 'linux') return { usage: () => askPs(leader) };
  // A process cannot join another session, so a stranger needs to be looked at only once.
  let strangers = new Set<string>();
  return {
    async usage(maxTasks) {
      const all = await processFolders('/proc');
      const unknown = all.filter((folder) => !strangers.has(folder));
      const stats = await readEach(unknown, 'stat');
      const sessionOf = (stat = ''): number => Number(stat.slice(stat.lastIndexOf(')')).split(' ')[4]);
      const members = new Set(unknown.filter((_, at) => sessionOf(stats[at]) === leader));
      strangers = new Set(all.filter((folder) => !members.has(folder)));
      return { ...(await usageOf([...members], maxTasks)), tmpfsBytes: 0 };
    },
  };
}

/** Counts each shared page once. The kernel walks all of a process's pages for this, so it is asked for rarely. */
export async function exactBytes({ folders, bytes, tmpfsBytes }: Usage): Promise<number> {
  if (folders.length === 0) return bytes + tmpfsBytes;
  const [rollups, statuses] = [await readEach(folders, 'smaps_rollup'), await readEach(folders, 'status')];
  // A process that hides its pages is taken at its full size.
  const hidden = statuses.filter((_, at) => !rollups[at]?.includes('Pss_Anon:'));
  const own = total(rollups, ['Pss_Anon', 'SwapPss']) + total(hidden, ['RssAnon', 'RssShmem', 'VmSwap']);
  // Shared memory is mostly files in /dev/shm, which must not count twice.
  return own * 1024 + Math.max(total(rollups, ['Pss_Shmem']) * 1024, tmpfsBytes);
}

export function usedBytes(mountPoint: string): Promise<number> {
  return statfs(mountPoint).then(
    ({ blocks, bfree, bsize }) => (blocks - bfree) * bsize,
    () => 0,
  );
}

export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at += readsAtOnce) {
    results.push(...(await Promise.all(items.slice(at, at + readsAtOnce).map(work))));
  }
  return results;
}

async function usageOf(folders: readonly string[], maxTasks: number): Promise<Omit<Usage, 'tmpfsBytes'>> {
  if (folders.length > maxTasks) return { tasks: folders.length, bytes: 0, writtenBytes: 0, folders };
  const [statuses, traffic] = await Promise.all([readEach(folders, 'status'), readEach(folders, 'io')]);
  return {
    tasks: total(statuses, ['Threads']),
    bytes: total(statuses, ['RssAnon', 'RssShmem', 'VmSwap']) * 1024,
    writtenBytes: total(traffic, ['write_bytes']),
    folders,
  };
}

async function askPs(leader: number): Promise<Usage> {
  const { stdout } = await promisify(execFile)('/bin/ps', ['-A', '-o', 'pgid=', '-o', 'rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const sizes = rows.filter(([group]) => group === leader).map(([, kb = 0]) => kb * 1024);
  return { tasks: sizes.length, bytes: sum(sizes), tmpfsBytes: 0, writtenBytes: 0, folders: [] };
}

async function processFolders(proc: string): Promise<string[]> {
  const names = await readdir(proc).catch(() => []);
  return names.filter((name) => /^\d+$/.test(name)).map((name) => `${proc}/${name}`);
}

/** A process may end at any moment, and then its file is empty. */
function readEach(folders: readonly string[], file: string): Promise<string[]> {
  return inBatches(folders, (folder) => readFile(`${folder}/${file}`, 'latin1').catch(() => ''));
}

/** Adds up lines such as `RssAnon:  120 kB`. */
function total(texts: readonly string[], fields: readonly string[]): number {
  const line = new RegExp(`\\n(?:${fields.join('|')}):\\s+(\\d+)`, 'g');
  return sum(texts.flatMap((text) => [...text.matchAll(line)].map(([, value]) => Number(value))));
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((a, b) => a + b, 0);
}
