import { constants } from 'node:os';
import type { Limits, PassedLimit } from '@detent/modes';
import type { Rlimits } from '../process/prelude.ts';
import type { Started } from '../process/start.ts';
import type { SessionCgroup } from './cgroup.ts';
import type { DiskMeter } from './disk-meter.ts';
import { heldBytes, megabyte } from './disk-usage.ts';
import { exactBytes, type ProcessTree, sum, type Usage, writtenBytes } from './process-tree.ts';

const minPauseMs = 50;
const calmPauseMs = 200;
const maxPauseMs = 500;
/** Faster than a program can fill memory. The further a session is from its limit, the longer the next look can wait. */
const bytesPerMs = 10 * megabyte;
/** Enough for a command that cleans up, on a disk that is nearly full. */
const minFileMb = 16;
const fileTooLarge = 128 + constants.signals.SIGXFSZ;

const noUsage: Usage = { tasks: 0, bytes: 0, tmpfsBytes: 0, folders: [] };

/** The limits of a command that is about to start. */
export interface Watch {
  readonly prefix: readonly string[];
  readonly rlimits: Required<Rlimits>;
  /** Resolves when the process has ended, with the limit that it passed, if any. */
  follow(started: Started): Promise<PassedLimit | undefined>;
}

interface Watched {
  readonly limits: Limits;
  readonly kill: () => void;
  tree?: ProcessTree;
  usage: Usage;
  /** These two are as of the last walk of the disk. */
  written: number;
  heldInMemory: number;
  passed?: PassedLimit;
}

/** Holds one session's commands to their limits. It looks only while one runs, and all its reading is asynchronous. */
export class Watchdog {
  readonly #disk: DiskMeter;
  readonly #cgroup: SessionCgroup | undefined;
  readonly #running = new Set<Watched>();
  /** Those that have ended, and wait for a last look at the disk. */
  readonly #exiting = new Set<Watched>();
  #timer: NodeJS.Timeout | undefined;
  #measuring: Promise<void> | undefined;

  constructor(disk: DiskMeter, cgroup: SessionCgroup | undefined) {
    this.#disk = disk;
    this.#cgroup = cgroup;
  }

  async prepare(limits: Limits, writable: readonly string[]): Promise<Watch> {
    // The kernel only refuses a fork, and ends nothing. So its limit is the higher one, and ours is passed first.
    const processes = limits.processes * 2;
    const [{ freeBytes, reserveBytes }, cgroup] = await Promise.all([
      this.#disk.include(writable, this.#running.size === 0),
      this.#cgroup?.add(limits, processes),
    ]);
    const roomMb = Math.max(minFileMb, Math.floor((freeBytes - reserveBytes / 2) / megabyte));
    const fileLimit: PassedLimit =
      roomMb > limits.diskMb
        ? { name: 'diskMb', value: limits.diskMb }
        : { name: 'freeDiskMb', value: Math.round(reserveBytes / megabyte) };
    return {
      prefix: cgroup?.prefix ?? [],
      rlimits: { processes, fileMb: Math.min(roomMb, limits.diskMb + 1) },
      follow: async ({ tree, exitCode, kill }) => {
        const command: Watched = { limits, kill, usage: noUsage, written: 0, heldInMemory: 0 };
        void tree.then((found) => Object.assign(command, { tree: found }));
        this.#running.add(command);
        if (!this.#timer) this.#lookIn(minPauseMs);
        const code = await exitCode;
        this.#running.delete(command);

        if (await cgroup?.ranOutOfMemory()) command.passed ??= { name: 'memoryMb', value: limits.memoryMb };
        if (cgroup) await this.#cgroup?.remove(cgroup);
        await this.#lastLook(command, code === fileTooLarge);
        // The shell's code for SIGXFSZ is a plain exit code too, but not one that programs choose.
        return command.passed ?? (code === fileTooLarge ? fileLimit : undefined);
      },
    };
  }

  /** Call once nothing runs. */
  async close(): Promise<void> {
    await this.#measuring;
    await this.#cgroup?.close();
  }

  #lookIn(pauseMs: number): void {
    this.#timer = setTimeout(async () => {
      // A look fails when the machine is out of processes or descriptors, which is when the next one matters most.
      const next = await this.#look(pauseMs).catch(() => minPauseMs);
      this.#timer = undefined;
      if (this.#running.size > 0) this.#lookIn(next);
    }, pauseMs).unref();
  }

  /** Resolves to the pause before the next look. */
  async #look(elapsedMs: number): Promise<number> {
    const began = performance.now();
    const commands = this.#live();
    if (commands.length === 0) return minPauseMs;
    const usages = await Promise.all(commands.map(readUsage));
    endLargest(
      commands,
      usages.map(({ tasks }) => tasks),
      'processes',
      1,
    );

    const room =
      lowest(commands, 'memoryMb') * megabyte - sum(usages.map(({ bytes, tmpfsBytes }) => bytes + tmpfsBytes));
    if (room < 0 && !this.#cgroup) {
      const live = this.#live();
      endLargest(live, await Promise.all(live.map(({ usage }) => exactBytes(usage))), 'memoryMb', megabyte);
    }

    const isDue = await this.#disk.isDue(
      lowest(commands, 'diskMb'),
      elapsedMs,
      sum(usages.map(({ tmpfsBytes }) => tmpfsBytes)),
    );
    // A walk can take seconds, so nothing waits for it: memory must be watched meanwhile.
    if (isDue && !this.#measuring && this.#running.size > 0) void this.#measure();
    // Young commands and those near the limit are watched closely, as long as that takes a fifth of the time at most.
    const wanted = Math.min(room / bytesPerMs, elapsedMs * 1.2, calmPauseMs);
    return Math.min(maxPauseMs, Math.max(minPauseMs, wanted, (performance.now() - began) * 4));
  }

  /** A quick command can pass the disk limit between two looks, and one that was ended has written on since the last. */
  async #lastLook(command: Watched, wasCutShort: boolean): Promise<void> {
    const isDue = await this.#disk.isDue(command.limits.diskMb, 0);
    if (!isDue && !wasCutShort && !command.passed && !this.#measuring) return;
    this.#exiting.add(command);
    await this.#measuring;
    if (isDue || wasCutShort || command.passed) await (this.#measuring ?? this.#measure());
    this.#exiting.delete(command);
  }

  #measure(): Promise<void> {
    this.#measuring = this.#endWriter()
      .catch(() => undefined)
      .finally(() => {
        this.#measuring = undefined;
      });
    return this.#measuring;
  }

  async #endWriter(): Promise<void> {
    const commands = this.#live();
    const limitMb = lowest([...this.#running, ...this.#exiting], 'diskMb');
    const held = await Promise.all(commands.map(({ usage }) => heldBytes(usage.folders)));
    for (const [at, command] of commands.entries()) command.heldInMemory = held[at]?.inMemory ?? 0;
    const before = await Promise.all(commands.map(takeWritten));
    const excess = await this.#disk.measure(limitMb, sum(held.map(({ all }) => all)), sum(before));
    if (!excess) return;
    const meanwhile = await Promise.all(commands.map(takeWritten));
    const recent = held.map(({ all }, at) => all + (before[at] ?? 0) + (meanwhile[at] ?? 0));
    const most = Math.max(...recent);
    // What a command wrote cannot be read once it has ended, so it is the cause unless a running one wrote the most.
    const exited = [...this.#exiting].find((command) => command.passed) ?? [...this.#exiting][0];
    const writer = commands[recent.lastIndexOf(most)];
    const cause = most > excess.grownBytes / 2 && !exited?.passed ? writer : (exited ?? writer);
    if (cause) end(cause, excess.passed);
  }

  #live(): Watched[] {
    return [...this.#running].filter(({ passed }) => !passed);
  }
}

async function readUsage(command: Watched): Promise<Usage> {
  const usage = (await command.tree?.usage(command.limits.processes)) ?? noUsage;
  command.usage = { ...usage, tmpfsBytes: Math.max(usage.tmpfsBytes, command.heldInMemory) };
  return command.usage;
}

/** What a command has written since this was last asked. */
async function takeWritten(command: Watched): Promise<number> {
  const before = command.written;
  command.written = await writtenBytes(command.usage);
  return Math.max(0, command.written - before);
}

function endLargest(commands: readonly Watched[], amounts: readonly number[], name: keyof Limits, unit: number): void {
  const largest = commands[amounts.indexOf(Math.max(...amounts))];
  if (largest && sum(amounts) > largest.limits[name] * unit) end(largest, { name, value: largest.limits[name] });
}

function end(command: Watched, passed: PassedLimit): void {
  command.passed ??= passed;
  command.kill();
}

function lowest(commands: readonly Watched[], name: keyof Limits): number {
  return Math.min(...commands.map(({ limits }) => limits[name]));
}
