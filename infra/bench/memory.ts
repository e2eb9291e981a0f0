import { readdir, readFile } from 'node:fs/promises';

/** Reading a process's memory walks its page tables, so doing it more often would slow the run that it watches. */
const sampleEveryMs = 500;

/** Runs `work`, and gives the highest total PSS of `roots` and their descendants meanwhile, in MiB. */
export async function peakMemory(
  roots: readonly number[],
  work: () => Promise<void>,
  everyMs = sampleEveryMs,
): Promise<number> {
  const samples = [totalPss(roots)];
  await samples[0];
  const timer = setInterval(() => samples.push(totalPss(roots)), everyMs).unref();
  await work().finally(() => clearInterval(timer));
  return Math.max(...(await Promise.all([...samples, totalPss(roots)])));
}

export async function totalPss(roots: readonly number[]): Promise<number> {
  let kibibytes = 0;
  for (const pid of await familyOf(roots)) {
    kibibytes += Number(/^Pss:\s+(\d+)/m.exec(await readProc(pid, 'smaps_rollup'))?.[1] ?? 0);
  }
  return kibibytes / 1024;
}

/** The processor time of `roots` and their descendants so far, with those that have ended. */
export async function totalCpuMs(roots: readonly number[]): Promise<number> {
  const msPerTick = 10;
  let ticks = 0;
  for (const pid of await familyOf(roots)) {
    const fields = (await readProc(pid, 'stat')).replace(/.*\) /s, '').split(' ');
    for (const field of fields.slice(11, 15)) ticks += Number(field);
  }
  return ticks * msPerTick;
}

async function familyOf(roots: readonly number[]): Promise<Set<number>> {
  const family = new Set(roots);
  const parents = await parentsByPid();
  // A set's iterator also visits what is added on the way.
  for (const member of family) {
    for (const [pid, parent] of parents) if (parent === member) family.add(pid);
  }
  return family;
}

async function parentsByPid(): Promise<[pid: number, parent: number][]> {
  const pids = (await readdir('/proc')).map(Number).filter(Number.isInteger);
  return Promise.all(pids.map(async (pid) => [pid, Number(/.*\) \S (\d+)/s.exec(await readProc(pid, 'stat'))?.[1])]));
}

/** Empty for a process that has just ended. Any other failure would make the total too low, so it is thrown. */
async function readProc(pid: number, file: string): Promise<string> {
  return readFile(`/proc/${pid}/${file}`, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return '';
    throw error;
  });
}
