import type { Confinement } from '@detent/modes';

/** The reason is written for people: the cause, and what to do about it. */
export type SandboxStatus =
  { readonly on: true; readonly kind: 'bubblewrap' | 'seatbelt' } | { readonly on: false; readonly reason: string };

export interface Sandbox {
  readonly status: SandboxStatus;
  /** Does no I/O until the first command. */
  open(options: SessionOptions): Session;
}

export interface SessionOptions {
  readonly worktree: string;
  readonly confinement: Confinement;
  /** The repository's package cache. Always writable, and created if it is missing. */
  readonly cacheDir: string;
  /** Further folders to read, such as git objects in the data folder. */
  readonly readable: readonly string[];
  /** Paths to hide even where they lie among the host's programs. */
  readonly hidden?: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/** One turn's commands. They share a home folder and a temporary folder. */
export interface Session {
  run(command: string, options: RunOptions): Promise<RunResult>;
  /** Ends whatever still runs, and removes the scratch space. */
  close(): Promise<void>;
}

export interface RunOptions {
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  readonly env?: Readonly<Record<string, string>>;
  /** Values that are replaced by `[secret]` wherever output goes. */
  readonly mask?: readonly string[];
  /** Gets all the output as it comes, cleaned and masked but not cut. */
  readonly onOutput?: (text: string) => void;
}

export interface RunResult {
  /** Null unless the command ended by itself. */
  readonly exitCode: number | null;
  readonly ended: 'exited' | 'timeout' | 'aborted';
  readonly output: string;
  /** Set when `output` was cut. Later commands of the session can read it. */
  readonly outputFile?: string;
}
