import type { WorktreeState } from '@detent/git';
import type { User } from '../access/actor.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import type { Repo } from '../repos/repos.ts';
import type { Space } from '../spaces/space.ts';
import type { Files, Worktree } from '../spaces/worktree.ts';

export interface CommandResult {
  readonly passed: boolean;
  /** The command itself never ran. */
  readonly setupFailed?: true;
  readonly output: string;
  /** The copy's files afterwards, where they were asked for. */
  readonly state?: WorktreeState;
}

export interface CopyCommand {
  readonly repo: Repo;
  readonly state: WorktreeState;
  readonly isFork: boolean;
  readonly command: string;
  readonly keepFiles?: boolean;
}

/** What a worker lends, because core runs no code of a repository. */
export interface WorkerCapabilities {
  /** Runs a command after the setup, in a throwaway copy. */
  runInCopy(command: CopyCommand): Promise<CommandResult>;
  readonly sandboxed: boolean;
  readonly signal: AbortSignal;
}

/** What an operation is performed with. */
export interface Task extends Pick<WorkerCapabilities, 'runInCopy' | 'signal'> {
  readonly services: Services;
  readonly space: Space;
  readonly worktree: Worktree;
  readonly person: User;
  readonly runId: string | null;
  /** Counts up each time that a worker takes the operation. */
  readonly attempt: number;
}

export interface Done {
  /** Follows the name of whoever did it, in the conversation. */
  readonly report: string;
  readonly output?: string;
  readonly files?: Partial<Files>;
}

export class CommandFailed extends Refusal {
  readonly output: string;

  constructor(message: string, output: string) {
    super('BAD_REQUEST', message);
    this.output = output;
  }
}
