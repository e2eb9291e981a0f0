import { constants } from 'node:os';
import type { Limits, PassedLimit } from '@detent/modes';
import type { Rlimits } from '../process/prelude.ts';
import type { Started } from '../process/start.ts';
import type { SessionCgroup } from './cgroup.ts';
import type { DiskMeter, Writable } from './disk-meter.ts';
import { heldBytes, megabyte } from './disk-usage.ts';
import { exactBytes, type ProcessTree, sum, type Usage } from './process-tree.ts';

const minPauseMs = 50;
const calmPauseMs = 200;
const maxPauseMs = 500;
/** Faster than a program can fill memory. The further a session is from its limit, the longer the next look can wait. */
const bytesPerMs = 10 * megabyte;
/** Enough for a command that cleans up, on a disk that is nearly full. */
const minFileMb = 16;
const fileTooLarge = 128 + constants.signals.SIGXFSZ;

const noUsage: Usage = { tasks: 0, bytes: 0, tmpfsBytes: 0, writtenBytes: 0, folders: [] };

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
  writtenBefore: number;
  heldInMemory: number;
  hasExited: boolean;
  passed?: PassedLimit;
}

/** Holds one session's commands to their limits. It looks only while one runs. */
export class Watchdog {
  readonly #disk: DiskMeter;
  readonly #cgroup: SessionCgroup | undefined;
  /** Oldest first. One that has exited stays until its last look at the disk. */
  readonly #commands = new Set<Watched>();
  #timer: NodeJS.Timeout | undefined;
  #measuring: Promise<void> | undefined;

  constructor(disk: DiskMeter, cgroup: SessionCgroup | undefined) {
    this.#disk = disk;
    this.#cgroup = cgroup;
  }

  async prepare(limits: Limits, writable: Writable): Promise<Watch> {
    // The kernel only refuses a fork, and ends nothing. So its limit is the higher one, and ours is passed first.
    const processes = limits.processes * 2;
    const [{ freeBytes, reserveBytes }, cgroup] = await Promise.all([
      this.#disk.include(writable, limits.diskMb, this.#commands.size === 0),
      this.#cgroup?.add({ memoryMb: limits.memoryMb, processes }),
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
        const command: Watched = { limits, kill, usage: noUsage, writtenBefore: 0, heldInMemory: 0, hasExited: false };
        void tree.then((found) => Object.assign(command, { tree: found }));
        this.#commands.add(command);
        if (!this.#timer) this.#lookIn(minPauseMs);
        const code = await exitCode;
        command.hasExited = true;

        if (await cgroup?.ranOutOfMemory()) command.passed ??= { name: 'memoryMb', value: limits.memoryMb };
        void cgroup?.remove();
        await this.#lastLook(command, code === fileTooLarge);
        this.#commands.delete(command);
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
    const since = performance.now();
    this.#timer = setTimeout(async () => {
      // A look fails when the machine is out of processes or descriptors, which is when the next one matters most.
      const next = await this.#look(since).catch(() => minPauseMs);
      this.#timer = undefined;
      if (this.#commands.size > 0) this.#lookIn(next);
    }, pauseMs).unref();
  }

  /** Resolves to the pause before the next look. */
  async #look(since: number): Promise<number> {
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
    if (room < 0) await this.#checkMemory();

    const added = sum(commands.map((command) => newlyWritten(command) + command.usage.tmpfsBytes));
    const isOverdue = this.#disk.isOverdue(performance.now() - since);
    const hasGrown = this.#disk.hasGrown(lowest(commands, 'diskMb'), added);
    // A walk can take seconds, so nothing waits for it: memory must be watched meanwhile.
    if ((hasGrown || isOverdue) && !this.#measuring && this.#live().length > 0) void this.#measure();
    // Young commands and those near the limit are watched closely, as long as that takes a fifth of the time at most.
    const wanted = Math.min(room / bytesPerMs, (began - since) * 1.2, calmPauseMs);
    return Math.min(maxPauseMs, Math.max(minPauseMs, wanted, (performance.now() - began) * 4));
  }

  /** Processes are read one by one, so a shared page counts again if one ends or starts a program meanwhile. */
  async #checkMemory(): Promise<void> {
    const live = this.#live();
    const first = await Promise.all(live.map(({ usage }) => exactBytes(usage)));
    if (sum(first) <= lowest(live, 'memoryMb') * megabyte) return;
    const second = await Promise.all(live.map((command) => readUsage(command).then(exactBytes)));
    endLargest(live, second, 'memoryMb', megabyte);
  }

  /** A quick command can pass the disk limit between two looks, and one that was ended has written on since the last. */
  async #lastLook(command: Watched, wasCutShort: boolean): Promise<void> {
    const hasGrown = this.#disk.hasGrown(command.limits.diskMb, newlyWritten(command));
    const isSuspect = hasGrown || wasCutShort || command.passed || this.#disk.isPast;
    // The walk that is under way may be the one that this command's growth began, and may have missed the rest of it.
    await this.#measuring;
    if (isSuspect) await (this.#measuring ?? this.#measure());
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
    const live = this.#live();
    const limitMb = lowest([...this.#commands], 'diskMb');
    const before = live.map(({ writtenBefore }) => writtenBefore);
    for (const command of live) command.writtenBefore = command.usage.writtenBytes;
    const held = await Promise.all(live.map(({ usage }) => heldBytes(usage.folders)));
    for (const [at, command] of live.entries()) command.heldInMemory = held[at]?.inMemory ?? 0;
    const written = sum([...this.#commands].map(({ usage }) => usage.writtenBytes));
    const excess = await this.#disk.measure(limitMb, { held: sum(held.map(({ all }) => all)), written });
    if (!excess) return;

    const usages = await Promise.all(live.map(readUsage));
    const recent = usages.map(({ writtenBytes }, at) => writtenBytes - (before[at] ?? 0) + (held[at]?.all ?? 0));
    const most = Math.max(...recent);
    const writer = most > excess.grownBytes / 2 ? live[recent.lastIndexOf(most)] : undefined;
    // One that is being ended has written on meanwhile. What one wrote before it exited can no longer be read.
    const all = [...this.#commands];
    const cause = all.find(({ passed }) => passed) ?? writer ?? all.find(({ hasExited }) => hasExited) ?? all.at(-1);
    if (cause) end(cause, excess.passed);
  }

  #live(): Watched[] {
    return [...this.#commands].filter(({ passed, hasExited }) => !passed && !hasExited);
  }
}

async function readUsage(command: Watched): Promise<Usage> {
  const usage = (await command.tree?.usage(command.limits.processes)) ?? noUsage;
  command.usage = { ...usage, tmpfsBytes: Math.max(usage.tmpfsBytes, command.heldInMemory) };
  return command.usage;
}

function newlyWritten({ usage, writtenBefore }: Watched): number {
  return Math.max(0, usage.writtenBytes - writtenBefore);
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
