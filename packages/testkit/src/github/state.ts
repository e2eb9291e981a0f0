import type { Bare } from './bare.ts';

export type Permissions = Record<'contents' | 'pulls' | 'statuses' | 'checks' | 'actions', 'none' | 'read' | 'write'>;

export interface Account {
  readonly login: string;
  /** Assign another to let the old one expire. */
  token: string;
  permissions: Permissions;
  /** Those that it can see. Without this, all. */
  repositories?: string[];
}

export interface Post {
  readonly id: number;
  readonly author: string;
  readonly body: string;
  readonly at: string;
}

export interface Review extends Post {
  state: 'PENDING' | 'COMMENTED' | 'CHANGES_REQUESTED' | 'APPROVED' | 'DISMISSED';
  readonly sha: string;
  dismissal?: string;
}

interface InlineComment extends Post {
  readonly review: Review;
  readonly path: string;
  readonly line: number;
  readonly startLine?: number;
}

export interface Status {
  readonly id: number;
  readonly sha: string;
  readonly context: string;
  readonly state: 'pending' | 'success' | 'failure' | 'error';
  readonly description?: string;
  readonly link?: string;
}

/** One start of a workflow on a commit. It has a check suite of its own, in which its jobs stay when they run again. */
export interface WorkflowRun {
  readonly id: number;
  readonly suiteId: number;
  readonly workflowId: number;
  readonly workflow: string;
  readonly event: string;
  readonly sha: string;
  /** In place of what follows from its jobs. */
  result?: CheckRun['result'] | 'startup_failure';
}

export interface CheckRun {
  readonly id: number;
  readonly run: WorkflowRun;
  readonly sha: string;
  readonly name: string;
  readonly result:
    | 'running'
    | 'success'
    | 'failure'
    | 'neutral'
    | 'skipped'
    | 'cancelled'
    | 'timed_out'
    | 'action_required';
}

export interface Pull {
  readonly number: number;
  readonly url: string;
  readonly author: string;
  readonly association: 'OWNER' | 'MEMBER' | 'COLLABORATOR' | 'CONTRIBUTOR' | 'FIRST_TIME_CONTRIBUTOR' | 'NONE';
  readonly isFork: boolean;
  readonly headRef: string;
  baseRef: string;
  title: string;
  description: string;
  isDraft: boolean;
  state: 'open' | 'closed' | 'merged';
  /** As on GitHub, the base as it was at the last push to the head. */
  baseSha: string;
  headSha: string;
  updatedAt: string;
  readonly reviews: Review[];
  readonly inlineComments: InlineComment[];
  readonly comments: Post[];
}

export interface Repository {
  readonly fullName: string;
  readonly url: string;
  readonly defaultBranch: string;
  readonly bare: Bare;
  readonly pulls: Pull[];
  readonly statuses: Status[];
  readonly checkRuns: CheckRun[];
  readonly workflowRuns: WorkflowRun[];
  /** The logins of those who can push. */
  readonly writers: Set<string>;
  isPrivate: boolean;
  readonly required: Map<string, { names: string[]; by: 'protection' | 'ruleset' }>;
}

/** An answer other than success, in GitHub's words. */
export class Rejection extends Error {
  readonly status: number;
  readonly errors?: unknown[];

  constructor(status: number, message: string, errors?: unknown[]) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

export function invalid(resource: string, message: string): Rejection {
  return new Rejection(422, 'Validation Failed', [{ resource, code: 'custom', message }]);
}

/** Rejects a repository that the account cannot see as one that does not exist. */
export function requirePermission(
  account: Account,
  repository: Repository | undefined,
  needs?: readonly [keyof Permissions, 'read' | 'write'],
): asserts repository {
  if (!repository || account.repositories?.includes(repository.fullName) === false)
    throw new Rejection(404, 'Not Found');
  if (needs && ![needs[1], 'write'].includes(account.permissions[needs[0]])) {
    throw new Rejection(403, 'Resource not accessible by personal access token');
  }
}

/** The jobs that GitHub lists by default: in each run, the last of each name. */
export function latestJobs({ checkRuns }: Repository, isWanted: (run: WorkflowRun) => boolean): CheckRun[] {
  const wanted = checkRuns.filter(({ run }) => isWanted(run));
  return [...new Map(wanted.map((job) => [`${job.run.id} ${job.name}`, job])).values()];
}

// Past 32 bits, as GitHub's own are.
let lastId = 5_000_000_000;
let lastTime = 0;

export function nextId(): number {
  return ++lastId;
}

/** Never the same twice, so that posts have an order. */
export function now(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return new Date(lastTime).toISOString();
}
