import type { pullActions } from './api.ts';
import type { Files } from './bare.ts';
import { blockersOf, followBranches, moveHead } from './pulls.ts';
import { type NewReview, submitReview } from './reviews.ts';
import { nextId, now, type Pull, type Repository, type Review } from './state.ts';
import { fullPullView } from './views.ts';
import { type Delivery, signedDelivery } from './webhooks.ts';

/** Its fields are live: they show what Detent and the test have done so far. */
export interface FakePull extends Readonly<Pull> {
  /** Adds a commit, and gives its id. With `force`, it replaces all the commits of the pull request. */
  push(files: Files, options?: { force?: boolean; message?: string }): Promise<string>;
  comment(body: string, author?: string): void;
  /** Under the same rules as a review through the API. */
  review(author: string, review: NewReview): Promise<Review>;
  edit(changes: Partial<Pick<Pull, 'title' | 'description' | 'isDraft' | 'baseRef' | 'baseRef'>>): void;
  close(): void;
  reopen(): Promise<void>;
  /** As an admin can, whatever blocks it. */
  merge(): Promise<void>;
  /** Such as `draft`, `detent-bot requests changes` and `detent/review: pending`. */
  blockers(): string[];
  isMergeable(): boolean;
  /** A signed `pull_request` webhook of how it is now. */
  delivery(action?: (typeof pullActions)[number]): Delivery;
}

export function fakePull(repository: Repository, pull: Pull, secret: string): FakePull {
  const { bare } = repository;
  const change = (changes: Partial<Pull>): void => void Object.assign(pull, changes, { updatedAt: now() });
  const actions: Omit<FakePull, keyof Pull> = {
    async push(files, { force, message } = {}) {
      const base = `refs/heads/${pull.baseRef}`;
      const parent = force ? await bare.git('merge-base', base, pull.headSha) : pull.headSha;
      const ref = pull.isFork ? `refs/pull/${pull.number}/head` : `refs/heads/${pull.headRef}`;
      const sha = await bare.commit(ref, parent, files, message);
      await (pull.isFork ? moveHead(repository, pull, sha) : followBranches(repository));
      return sha;
    },
    comment(body, author = 'octocat') {
      pull.comments.push({ id: nextId(), author, body, at: now() });
      change({});
    },
    review: (author, review) => submitReview(repository, pull, author, review),
    edit: change,
    close: () => change({ state: 'closed' }),
    reopen() {
      change({ state: 'open' });
      return followBranches(repository);
    },
    async merge() {
      const base = `refs/heads/${pull.baseRef}`;
      const tree = await bare.git('merge-tree', '--write-tree', base, pull.headSha);
      await bare.git(
        'update-ref',
        base,
        await bare.git('commit-tree', tree, '-p', base, '-p', pull.headSha, '-m', `Merge ${pull.headRef}`),
      );
      change({ state: 'merged' });
      await followBranches(repository);
    },
    blockers: () => blockersOf(repository, pull),
    isMergeable: () => blockersOf(repository, pull).length === 0,
    delivery: (action = 'synchronize') =>
      signedDelivery(secret, repository, 'pull_request', {
        action,
        number: pull.number,
        pull_request: fullPullView(repository, pull),
      }),
  };
  return Object.assign(pull, actions);
}
