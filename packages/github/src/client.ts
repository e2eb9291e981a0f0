import { type Access, testAccess } from './access.ts';
import { type Api, connect } from './api.ts';
import { type Ci, readBranchTip, readCi, type Status, setStatus } from './checks.ts';
import { GitHubError, isRefusal } from './error.ts';
import { createPull, isByOutsider, listOpenPulls, type NewPull, type Pull, readPull } from './pulls.ts';
import type { Publication } from './review-payload.ts';
import { findSameReview, publishReview, type Remark, readDiscussion, type Thread, withdrawReviews } from './reviews.ts';

interface Options {
  readonly apiUrl: string;
  /** A function is asked for the token at each request, which fails with whatever it throws. */
  readonly token: string | (() => string);
  /** Hears that the token did a task, such as `read CI in acme/shop`, or was refused it. Other failures say neither. */
  readonly onOutcome?: (task: string, refusal?: GitHubError) => Promise<void>;
}

/** GitHub as one token sees it. `repo` is always `owner/name`, and every failure is a `GitHubError`. */
export class GitHub {
  readonly #api: Api;
  readonly #onOutcome: Options['onOutcome'];
  #login?: string;

  constructor({ apiUrl, token, onOutcome }: Options) {
    if (typeof token === 'string' && !/^[!-~]+$/.test(token.trim())) {
      throw new GitHubError('That is not a token. Copy it from GitHub again.');
    }
    this.#api = connect({ apiUrl, readToken: typeof token === 'string' ? () => token.trim() : token });
    this.#onOutcome = onOutcome;
  }

  async account(): Promise<{ login: string }> {
    this.#login ??= (await this.#api.request('GET /user')).data.login;
    if (!this.#login) throw new GitHubError('GitHub’s answer does not describe an account. Check the API address.');
    return { login: this.#login };
  }

  /** Tries each permission that Detent needs, without changing anything. */
  access(repo: string): Promise<Access[]> {
    return this.#attempt(`test its access to ${repo}`, () => testAccess(this.#api, repo));
  }

  pull(repo: string, number: number): Promise<Pull> {
    return this.#attempt(`read pull requests of ${repo}`, () => readPull(this.#api, repo, number));
  }

  isByOutsider(repo: string, pull: Pull): Promise<boolean> {
    return isByOutsider(this.#api, repo, pull);
  }

  /** A repository that is closed to the token answers 404. */
  openPulls(repo: string): Promise<Pull[]> {
    return this.#attempt(`read pull requests of ${repo}`, () => listOpenPulls(this.#api, repo), [404]);
  }

  /** Gives the open one, if that branch already has one into that base. */
  createPull(repo: string, pull: NewPull): Promise<{ number: number; url: string }> {
    return this.#attempt(`open a pull request in ${repo}`, () => createPull(this.#api, repo, pull));
  }

  branchTip(repo: string, branch: string): Promise<string | undefined> {
    return readBranchTip(this.#api, repo, branch);
  }

  ci(repo: string, at: { baseRef: string; headSha: string }): Promise<Ci> {
    return this.#attempt(`read CI in ${repo}`, () => readCi(this.#api, repo, at));
  }

  setStatus(repo: string, sha: string, status: Status): Promise<void> {
    return this.#attempt(`set a commit status in ${repo}`, () => setStatus(this.#api, repo, sha, status));
  }

  /** Comments and reviews, oldest first, without Detent's own. */
  discussion(repo: string, number: number): Promise<Remark[]> {
    return this.#onThread('read comments', repo, number, readDiscussion);
  }

  /** Detent's last review, if it was posted for an earlier verdict and yet says all that this one would. */
  sameReview(repo: string, number: number, publication: Publication): Promise<{ url: string } | undefined> {
    return this.#onThread('read reviews', repo, number, (thread) => findSameReview(thread, publication));
  }

  /** One review for each verdict, which never approves and repeats no finding. Harmless to call again. */
  publish(repo: string, number: number, publication: Publication): Promise<{ url: string }> {
    return this.#onThread('publish a review', repo, number, (thread) => publishReview(thread, publication));
  }

  /** Dismisses Detent's own reviews that still request changes, and nobody else's. */
  withdraw(repo: string, number: number, message: string): Promise<void> {
    return this.#onThread('withdraw a review', repo, number, (thread) => withdrawReviews(thread, message));
  }

  #onThread<Result>(
    task: string,
    repo: string,
    number: number,
    work: (thread: Thread) => Promise<Result>,
  ): Promise<Result> {
    return this.#attempt(`${task} in ${repo}`, async () =>
      work({ api: this.#api, repo, number, ...(await this.account()) }),
    );
  }

  async #attempt<Result>(task: string, work: () => Promise<Result>, alsoRefusals: number[] = []): Promise<Result> {
    const result = await work().catch(async (error: unknown) => {
      if (isRefusal(error, 401, 403, ...alsoRefusals)) await this.#onOutcome?.(task, error);
      throw error;
    });
    await this.#onOutcome?.(task);
    return result;
  }
}
