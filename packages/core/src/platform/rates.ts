import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from './errors.ts';

/** Each process counts for itself, so that a message costs no further round trip. */
export class Rate {
  readonly #limiter: RateLimiterMemory;
  readonly #what: string;

  constructor(what: string, times: number, seconds: number) {
    this.#limiter = new RateLimiterMemory({ points: times, duration: seconds });
    this.#what = what;
  }

  /** Counts one, or refuses it. */
  async spend(key: string): Promise<void> {
    try {
      await this.#limiter.consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      throw new Refusal(
        'TOO_MANY_REQUESTS',
        `Too many ${this.#what}. Try again in ${Math.ceil(error.msBeforeNext / 1000)} seconds.`,
      );
    }
  }

  async forget(key: string): Promise<void> {
    await this.#limiter.delete(key);
  }
}
