import type { PassedLimit } from '@detent/modes';
import { type Disks, megabyte, readDisks } from './disk-usage.ts';

/** What may still be written past a limit, so that a command which cleans up can leave a log or a lock file. */
const slackBytes = megabyte;
/** Others may free as much as a command writes, so the disk's own count alone could miss it. */
const minPauseMs = 1000;
/** Unprompted walks take at most one part in this many of the time that commands run. */
const pauseFactor = 30;

interface Excess {
  readonly passed: PassedLimit;
  /** Since the walk before. */
  readonly grownBytes: number;
}

/**
 * Follows the size of what a session's commands can write. Walking the folders is slow, so it is done when their disk
 * has grown by enough to matter, and now and then. Only growth passes a limit, so removing files is always possible.
 */
export class DiskMeter {
  readonly #walk: (folders: readonly string[]) => Promise<number>;
  #folders: readonly string[] = [];
  #used: readonly number[] = [];
  /** All that was counted at the last walk, and the size that the folders may keep even if that is past a limit. */
  #walked: { readonly bytes: number; readonly tolerated: number } | undefined;
  #wasPast = false;
  #hasMadeRoom = false;
  #grownBytes = 0;
  #ranMs = 0;
  #pauseMs = minPauseMs;

  constructor(walk: (folders: readonly string[]) => Promise<number>) {
    this.#walk = walk;
  }

  /** Call before each command. What others wrote while the session was idle is not its growth. */
  async include(folders: readonly string[], wasIdle: boolean): Promise<Disks> {
    const added = folders.filter((folder) => !this.#folders.includes(folder));
    if (added.length > 0) {
      this.#folders = [...this.#folders, ...added];
      this.#walked = undefined;
      this.#grownBytes = 0;
    }
    const disks = await readDisks(this.#folders);
    if (wasIdle || added.length > 0) this.#used = disks.used;
    return disks;
  }

  /** Says whether it is time to `measure`. */
  async isDue(limitMb: number, elapsedMs: number, tmpfsBytes = 0): Promise<boolean> {
    const { used, isNearlyFull } = await readDisks(this.#folders);
    const changes = used.map((bytes, at) => bytes - (this.#used[at] ?? bytes));
    this.#grownBytes += Math.max(0, ...changes);
    this.#used = used;
    this.#ranMs += elapsedMs;
    // Once room has been made, the size that was tolerated must not be reached again.
    this.#hasMadeRoom ||= this.#wasPast && Math.min(...changes) < -slackBytes;
    if (this.#hasMadeRoom) return true;
    const limit = limitMb * megabyte;
    const room = this.#walked ? limit - this.#walked.bytes : limit / 100;
    return this.#grownBytes + tmpfsBytes > Math.max(isNearlyFull ? 0 : room, slackBytes) || this.#ranMs > this.#pauseMs;
  }

  /** The commands' processes keep `held` outside the folders, and have just `written`. Calls must not overlap. */
  async measure(limitMb: number, held: number, written: number): Promise<Excess | undefined> {
    const [folders, grown, began] = [this.#folders, Math.max(this.#grownBytes, written), performance.now()];
    this.#grownBytes = 0;
    this.#hasMadeRoom = false;
    const bytes = await this.#walk(folders);
    // Read after the walk, or what filled the disk during it would be tolerated from now on.
    const disks = await readDisks(folders);
    this.#ranMs = 0;
    this.#pauseMs = Math.max(minPauseMs, (performance.now() - began) * pauseFactor);

    // Before the first walk, only these counts can tell whether the folders have grown.
    const tolerated = this.#walked?.tolerated ?? bytes - grown + slackBytes;
    const passed = bytes + held > tolerated ? passedLimit(bytes + held, limitMb, disks) : undefined;
    this.#wasPast = passedLimit(bytes, limitMb, disks) !== undefined;
    // Past a limit the mark only falls, or else a slow writer would never reach it.
    const mark = this.#wasPast && !passed ? Math.min(tolerated, bytes + slackBytes) : bytes + slackBytes;
    if (folders === this.#folders) this.#walked = { bytes: bytes + held, tolerated: mark };
    return passed && { passed, grownBytes: bytes + held - tolerated };
  }
}

function passedLimit(bytes: number, limitMb: number, { isNearlyFull, reserveBytes }: Disks): PassedLimit | undefined {
  if (bytes > limitMb * megabyte) return { name: 'diskMb', value: limitMb };
  return isNearlyFull ? { name: 'freeDiskMb', value: Math.round(reserveBytes / megabyte) } : undefined;
}
