import { type Access, testAccess } from './access.ts';
import { type Api, connect } from './api.ts';
import { type Ci, readCi, type Status, setStatus } from './checks.ts';
import { GitHubError } from './error.ts';
import { createPull, isByOutsider, listOpenPulls, type NewPull, type Pull, readPull } from './pulls.ts';
import type { Publication } from './review-payload.ts';
import { type Published, publishReview, type Remark, readDiscussion, type Thread, withdrawReviews } from './reviews.ts';

/** GitHub as one token sees it. `repo` is always `owner/name`, and every failure is a `GitHubError`. */
export class GitHub {
  readonly #api: Api;
  #login?: string;

  /** A function is asked for the token at each request, which fails with whatever it throws. */
  constructor({ apiUrl, token }: { apiUrl: string; token: string | (() => string) }) {
    if (typeof token === 'string' && !/^[!-~]+$/.test(token.trim())) {
      throw new GitHubError('That is not a token. Copy it from GitHub again.');
    }
    this.#api = connect({ apiUrl, readToken: typeof token === 'string' ? () => token.trim() : token });
  }

  async account(): Promise<{ login: string }> {
    this.#login ??= (await this.#api.request('GET /user')).data.login;
    if (!this.#login) throw new GitHubError('GitHub’s answer does not describe an account. Check the API address.');
    return { login: this.#login };
  }

  /** Tries each permission that Detent needs, without changing anything. */
  access(repo: string): Promise<Access[]> {
    return testAccess(this.#api, repo);
  }

  pull(repo: string, number: number): Promise<Pull> {
    return readPull(this.#api, repo, number);
  }

  isByOutsider(repo: string, pull: Pull): Promise<boolean> {
    return isByOutsider(this.#api, repo, pull);
  }

  openPulls(repo: string): Promise<Pull[]> {
    return listOpenPulls(this.#api, repo);
  }

  /** Gives the open one, if that branch already has one into that base. */
  createPull(repo: string, pull: NewPull): Promise<{ number: number; url: string }> {
    return createPull(this.#api, repo, pull);
  }

  ci(repo: string, at: { baseRef: string; headSha: string }): Promise<Ci> {
    return readCi(this.#api, repo, at);
  }

  setStatus(repo: string, sha: string, status: Status): Promise<void> {
    return setStatus(this.#api, repo, sha, status);
  }

  /** Comments and reviews, oldest first, without Detent's own. */
  async discussion(repo: string, number: number): Promise<Remark[]> {
    return readDiscussion(await this.#thread(repo, number));
  }

  /** At most one review for each verdict, which never approves and repeats no finding. Harmless to call again. */
  async publish(repo: string, number: number, publication: Publication): Promise<Published> {
    return publishReview(await this.#thread(repo, number), publication);
  }

  /** Dismisses Detent's own reviews that still request changes, and nobody else's. */
  async withdraw(repo: string, number: number, message: string): Promise<void> {
    return withdrawReviews(await this.#thread(repo, number), message);
  }

  async #thread(repo: string, number: number): Promise<Thread> {
    return { api: this.#api, repo, number, ...(await this.account()) };
  }
}
