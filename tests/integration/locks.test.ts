import { connect, isOutage, Locks } from '@detent/db';
import { scratchDatabase } from '@detent/testkit';
import { sql } from 'drizzle-orm';
import { expect, inject, onTestFinished, test } from 'vitest';

/** Two processes' locks on one database, which has a counter. */
async function twoProcesses() {
  const { url } = await scratchDatabase(inject('postgres').url);
  const db = connect(url, () => undefined);
  const [one, other] = [new Locks(url), new Locks(url)];
  onTestFinished(async () => void (await Promise.all([one.close(), other.close(), db.$client.end()])));
  await db.execute(sql`create table counter as select 0 as count`);
  const read = async (from = db) => (await from.execute(sql`select count from counter`)).rows[0].count;
  const write = (tx, count) => tx.execute(sql`update counter set count = ${count}`);
  /** Ends the session that holds a lock, as a crash, a freeze or a restart of PostgreSQL does. */
  const cutOffHolder = () =>
    db.execute(sql`
      select pg_terminate_backend(pid, 5000) from pg_locks join pg_database on pg_database.oid = database
      where locktype = 'advisory' and mode = 'ExclusiveLock' and granted and datname = current_database()`);
  return { db, one, other, read, write, cutOffHolder };
}

test('far more holders and waiters than the pool has connections all get their turn, one at a time', async () => {
  const { db, one, other, read, write } = await twoProcesses();
  const countUp = (locks, at) =>
    locks.hold(db, `outer ${at}`, (db) =>
      locks.hold(db, 'counter', async (db) => {
        const count = await read(db);
        await db.transaction((tx) => write(tx, count + 1));
      }),
    );

  await Promise.all(Array.from({ length: 60 }, (_, at) => countUp(at % 2 ? one : other, at)));

  expect(await read()).toBe(60);
});

test('work that fails gives up its lock', async () => {
  const { db, one, other } = await twoProcesses();
  await expect(one.hold(db, 'name', () => Promise.reject(new Error('No.')))).rejects.toThrow('No.');
  for (const locks of [other, one]) expect(await locks.hold(db, 'name', async () => 'held')).toBe('held');
});

test('a lost lock is free for others, and its work stores nothing more and can be tried again', async () => {
  const { db, one, other, read, write, cutOffHolder } = await twoProcesses();

  const late = one.hold(db, 'name', async (held) => {
    await cutOffHolder();
    await other.hold(db, 'name', (db) => db.transaction((tx) => write(tx, 1)));
    await one.hold(held, 'inner', (db) => db.transaction((tx) => write(tx, 2)));
  });

  await expect(late).rejects.toSatisfy(isOutage);
  expect(await read()).toBe(1);
  expect(await one.hold(db, 'name', read)).toBe(1);
});

test('the next holder sees what a transaction wrote that was under way when the lock was lost', async () => {
  const { db, one, other, read, write, cutOffHolder } = await twoProcesses();
  let next: Promise<unknown> | undefined;

  await one.hold(db, 'name', (held) =>
    held.transaction(async (tx) => {
      await cutOffHolder();
      next = other.hold(db, 'name', read);
      // One connection answers in order, so by the end of this the first try for the other lock has been made.
      await other.hold(db, 'another', read);
      await write(tx, 1);
    }),
  );

  expect(await next).toBe(1);
});
