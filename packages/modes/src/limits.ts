/** What the commands of one space, or of one throwaway copy, may use together. */
export interface Limits {
  readonly memoryMb: number;
  /** Each thread counts as one, as it does for the kernel. */
  readonly processes: number;
  /** The size of the worktree, /tmp and the home folder, with what they write to the package cache. */
  readonly diskMb: number;
}

/** Why a command was ended. `freeDiskMb` is the room that a worker keeps free, whatever the limits are. */
export interface PassedLimit {
  readonly name: keyof Limits | 'freeDiskMb';
  readonly value: number;
}

export function describePassedLimit({ name, value }: PassedLimit): string {
  switch (name) {
    case 'memoryMb':
      return `It passed the memory limit of ${value} MB (DETENT_COMMAND_MEMORY_MB), and was ended.`;
    case 'processes':
      return `It passed the limit of ${value} processes and threads (DETENT_COMMAND_PROCESSES), and was ended.`;
    case 'diskMb':
      return `It passed the disk limit of ${value} MB (DETENT_COMMAND_DISK_MB), and was ended. Remove files to make room.`;
    case 'freeDiskMb':
      return `It was ended because the worker’s disk is nearly full, and ${value} MB must stay free. Remove files to make room.`;
  }
}
