import type { PassedLimit } from '@detent/modes';
import { type Disks, megabyte, readDisks } from './disk-usage.ts';
import { sum } from './process-tree.ts';

/** What may still be written past a limit, so that a command which cleans up can leave a log or a lock file. */
const slackBytes = megabyte;
const minPauseMs = 1000;

/** Where a command can write. */
export interface Writable {
  readonly own: readonly string[];
  /** Other sessions fill these too, so they count only as far as the commands are known to have written. */
  readonly shared: readonly string[];
}

/** What the commands' processes tell. */
interface Activity {
  /** Kept outside the folders. */
  readonly held: number;
  readonly written: number;
}

interface Count {
  /** All that the folders hold. */
  readonly bytes: number;
  /** The part of that which counts towards the limit. */
  readonly charged: number;
  readonly chargedBefore: number;
  readonly disks: Disks;
}

interface Excess {
  readonly passed: PassedLimit;
  /** Since the walk before. */
  readonly grownBytes: number;
}

/**
 * Follows the size of what a session's commands can write. Only a walk of the folders decides anything. Walks are slow,
 * so cheaper counts say when one is worth making. Only growth passes a limit, so removing files is always possible.
 */
export class DiskMeter {
  readonly #walk: (folders: readonly string[]) => Promise<number>;
  #folders: readonly string[] = [];
  readonly #shared = new Set<string>();
  #used: readonly number[] = [];
  /** What the last walk charged. Before the first, it is all that the disks hold. */
  #bytes = 0;
  /** The size that the folders may keep, even if that is past a limit. */
  #tolerated = 0;
  #isPast = false;
  #grownBytes = 0;
  #untilWalkMs = minPauseMs;
  #walks: Promise<unknown> = Promise.resolve();

  constructor(walk: (folders: readonly string[]) => Promise<number>) {
    this.#walk = walk;
  }

  get isPast(): boolean {
    return this.#isPast;
  }

  /**
   * Call before each command. If the folders may be past a limit already, it waits for a walk: once the command runs,
   * nothing can tell what it wrote from what was there.
   */
  async include({ own, shared }: Writable, limitMb: number, wasIdle: boolean): Promise<Disks> {
    for (const folder of shared) this.#shared.add(folder);
    const added = [...own, ...shared].filter((folder) => !this.#folders.includes(folder));
    if (added.length > 0) this.#folders = [...this.#folders, ...added];
    const disks = readDisks(this.#folders);
    const startsAnew = wasIdle || added.length > 0;
    if (startsAnew) this.#used = disks.used;
    if (added.length > 0) this.#bytes = sum([...new Set(disks.used)]);
    if (this.#isPast || passedLimit(this.#bytes, limitMb, disks)) {
      await this.#count(limitMb, { held: 0, written: 0 }, ({ bytes }) => {
        this.#tolerated = Math.min(bytes + slackBytes, startsAnew ? Number.POSITIVE_INFINITY : this.#tolerated);
        // A command that cannot be measured may be the one that repairs the cause.
      }).catch(() => undefined);
    }
    return disks;
  }

  /** Whether a limit may have been passed, by the disks' own counts or by what the commands are known to have `added`. */
  hasGrown(limitMb: number, added: number): boolean {
    const { used, isNearlyFull } = readDisks(this.#folders);
    this.#grownBytes += Math.max(0, ...used.map((bytes, at) => bytes - (this.#used[at] ?? bytes)));
    this.#used = used;
    const room = isNearlyFull ? 0 : limitMb * megabyte - this.#bytes;
    return Math.max(this.#grownBytes, added) > Math.max(room, slackBytes);
  }

  /** Both counts can miss growth, as when others free what a command reserves. So time alone calls for a walk too. */
  isOverdue(ranMs: number): boolean {
    this.#untilWalkMs -= ranMs;
    return this.#untilWalkMs < 0;
  }

  measure(limitMb: number, activity: Activity): Promise<Excess | undefined> {
    return this.#count(limitMb, activity, ({ bytes, charged, chargedBefore, disks }) => {
      // What a command wrote to a shared folder may be charged only a walk after it was found there.
      const grownBytes = Math.max(bytes - this.#tolerated, charged - chargedBefore - slackBytes) + activity.held;
      const passed = grownBytes > 0 ? passedLimit(charged + activity.held, limitMb, disks) : undefined;
      // Past a limit the mark only falls, or else a slow writer would never reach it.
      this.#tolerated = this.#isPast && !passed ? Math.min(this.#tolerated, bytes + slackBytes) : bytes + slackBytes;
      return passed && { passed, grownBytes };
    });
  }

  /** Walks take turns, so that an older count never replaces a newer one. */
  #count<Result>(limitMb: number, { held, written }: Activity, judge: (count: Count) => Result): Promise<Result> {
    const result = this.#walks.then(async () => {
      const [folders, began] = [this.#folders, performance.now()];
      this.#grownBytes = 0;
      const bytes = await this.#walk(folders);
      const own = folders.filter((folder) => !this.#shared.has(folder));
      // The second walk is worth its time only where the shared folders could decide.
      const isClear = bytes + held <= limitMb * megabyte || own.length === folders.length;
      const charged = isClear ? bytes : Math.min(bytes, Math.max(written, await this.#walk(own)));
      // Read after the walk, or what filled the disk during it would be tolerated from now on.
      const disks = readDisks(folders);
      this.#untilWalkMs = pauseAfter(performance.now() - began);
      const chargedBefore = this.#bytes;
      if (folders === this.#folders) this.#bytes = charged + held;
      this.#isPast = passedLimit(charged, limitMb, disks) !== undefined;
      return judge({ bytes, charged, chargedBefore, disks });
    });
    this.#walks = result.catch(() => undefined);
    return result;
  }
}

/** Quick walks take a thirtieth of the time. Slow ones take up to a fifth, so that no pause grows very long. */
function pauseAfter(walkMs: number): number {
  return Math.max(minPauseMs, Math.min(walkMs * 30, 5000 + walkMs * 4));
}

function passedLimit(bytes: number, limitMb: number, { isNearlyFull, reserveBytes }: Disks): PassedLimit | undefined {
  if (bytes > limitMb * megabyte) return { name: 'diskMb', value: limitMb };
  return isNearlyFull ? { name: 'freeDiskMb', value: Math.round(reserveBytes / megabyte) } : undefined;
}
