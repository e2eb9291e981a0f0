import type { Services } from './services.ts';

/** In the order in which they are taken, where work needs several. All come before any row's lock. */
type LockName = `${'fix' | 'github' | 'status' | 'pull' | 'reviews' | 'round'} ${string}`;

/**
 * Runs `work` while no process runs other work of this name. It must write in transactions of the services that it is
 * given: those fail, as in an outage, once the lock is lost.
 */
export function withLock<Given extends Services, Result>(
  services: Given,
  name: LockName,
  work: (services: Given) => Promise<Result>,
): Promise<Result> {
  return services.locks.hold(services.db, name, (db) => work({ ...services, db }));
}

/** Fails if a lock has been lost. Call it before an act on another server that does not follow a transaction. */
export function requireLocks({ db }: Services): Promise<void> {
  return db.transaction(async () => undefined);
}
