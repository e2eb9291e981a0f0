import { entriesAfter } from '@detent/core/conversations';
import type { Services } from '@detent/core/platform';
import { type Attempt, type Progress, record } from '@detent/core/worker';
import type { Entry, EntryBody } from '@detent/transcript';

/**
 * A turn's transcript in memory, and its one way into the database. Progress is staged, and committed before the
 * next step that has an effect or a price. So a reply, its reads and the next reservation cost one transaction.
 */
export class Journal {
  /** Stored with every commit, so that the next attempt knows which call may have run. */
  callInFlight: string | undefined;
  readonly #services: Services;
  readonly #attempt: Attempt;
  readonly #onStop: () => void;
  readonly #stored: Entry[];
  #staged: Progress[] = [];
  #commits: Promise<void> = Promise.resolve();

  constructor(services: Services, attempt: Attempt, log: Entry[], onStop: () => void) {
    this.#services = services;
    this.#attempt = attempt;
    this.#stored = log;
    this.#onStop = onStop;
    this.callInFlight = attempt.callInFlight ?? undefined;
  }

  /** The number of the last entry that is known to be stored. */
  get seq(): number {
    return this.#stored.at(-1)?.seq ?? 0;
  }

  /** The conversation, staged entries included. */
  get log(): Entry[] {
    const staged = this.#staged.flatMap(({ entries = [] }) => entries);
    return this.#stored.concat(
      staged.map((body, at) => ({ id: '', seq: this.seq + at + 1, turnId: this.#attempt.id, body })),
    );
  }

  /** This turn's part of the log. */
  get own(): Entry[] {
    return this.log.filter((entry) => entry.turnId === this.#attempt.id);
  }

  stage(progress: Omit<Progress, 'callInFlight'>): void {
    this.#staged.push(progress);
  }

  add(...entries: EntryBody[]): void {
    this.stage({ entries });
  }

  /** Stores what is staged, and takes in what others have added. Once a commit has failed, every later one does. */
  commit(): Promise<void> {
    this.#commits = this.#commits.then(() => this.#write());
    return this.#commits;
  }

  async #write(): Promise<void> {
    const batch = [...this.#staged];
    const { appended, lastSeq, stopRequested } = await record(this.#services, this.#attempt, {
      entries: batch.flatMap(({ entries = [] }) => entries),
      // A request's settlement replaces its reservation.
      charges: [...new Map(batch.flatMap(({ charges = [] }) => charges).map((line) => [line.id, line])).values()],
      files: batch.findLast(({ files }) => files)?.files,
      callInFlight: this.callInFlight,
    });
    const othersWrote = lastSeq !== this.seq + appended.length;
    this.#stored.push(
      ...(othersWrote ? await entriesAfter(this.#services.db, this.#attempt.conversationId, this.seq) : appended),
    );
    this.#staged = this.#staged.slice(batch.length);
    if (stopRequested) this.#onStop();
  }
}
