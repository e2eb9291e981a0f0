import type { Answer } from './api.ts';

/** Which requests it strikes: the next `times` (one) of those whose method and path match, as in `/POST .*reviews/`. */
interface Target {
  match?: RegExp;
  times?: number;
}

export interface Trouble {
  /** By default with a 502. `drop` cuts the connection. With `landed`, the request takes effect all the same. */
  failNext(options?: Target & Partial<Answer> & { drop?: boolean; landed?: boolean }): void;
  /** The primary limit names the time of its reset, and the secondary one how long to wait. */
  limitNext(options?: Target & { kind?: 'primary' | 'secondary'; status?: 403 | 429; seconds?: number }): void;
  /** Holds requests until `release`, and then serves them. */
  stallNext(options?: Target): { reached: Promise<void>; release(): void };
}

type Serve = () => Promise<Answer>;
type Strike = (serve: Serve) => Promise<Answer | undefined>;

/** `through` serves a request unless trouble is due. No answer means that the connection is to be cut. */
export function troubleQueue(): { trouble: Trouble; through(request: string, serve: Serve): ReturnType<Strike> } {
  const due: { match?: RegExp; times: number; strike: Strike }[] = [];
  const add = ({ match, times = 1 }: Target, strike: Strike): void => void due.push({ match, times, strike });

  const trouble: Trouble = {
    failNext({ status = 502, headers, body = { message: 'Server Error' }, drop, landed, ...target } = {}) {
      add(target, async (serve) => {
        if (landed) await serve();
        return drop ? undefined : { status, headers, body };
      });
    },
    limitNext({ kind = 'secondary', status = 403, seconds = 1, ...target } = {}) {
      add(target, async (): Promise<Answer> => {
        if (kind === 'secondary') {
          return {
            status,
            headers: { 'retry-after': `${seconds}` },
            body: { message: 'You have exceeded a secondary rate limit.' },
          };
        }
        const date = new Date().toUTCString();
        const headers = {
          date,
          'x-ratelimit-remaining': '0',
          'x-ratelimit-reset': `${Date.parse(date) / 1000 + seconds}`,
        };
        return { status, headers, body: { message: 'API rate limit exceeded.' } };
      });
    },
    stallNext(target = {}) {
      let release = (): void => {};
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      const reached = new Promise<void>((resolve) => {
        add(target, (serve) => {
          resolve();
          return released.then(serve);
        });
      });
      return { reached, release };
    },
  };

  return {
    trouble,
    through(request, serve) {
      const next = due.find(({ match, times }) => times > 0 && match?.test(request) !== false);
      if (!next) return serve();
      next.times--;
      return next.strike(serve);
    },
  };
}
