import { newId, prepared, users } from '@detent/db';
import { inArray, sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { test } from '../support/world.ts';

test('a prepared statement is built once for a connection, and commits or rolls back with its transaction', async ({
  world: { db },
}) => {
  let builds = 0;
  const insertUser = prepared((on, { id, name }) => {
    builds++;
    return on.insert(users).values({ id, name, email: name });
  });
  const add = (on, name: string) => insertUser(on, { id: newId(), name });
  const addAndFail = (name: string) => (tx) => add(tx, name).then(() => Promise.reject(new Error('Changed my mind')));

  await expect(db.transaction(addAndFail('undone'))).rejects.toThrow('Changed my mind');
  await db.transaction(async (tx) => {
    await add(tx, 'kept');
    await expect(tx.transaction(addAndFail('nested'))).rejects.toThrow('Changed my mind');
    const onServer = await tx.execute(
      sql`select from pg_prepared_statements where statement like 'insert into "users"%'`,
    );
    expect(onServer.rowCount).toBe(1);
  });
  const stored = await db
    .select()
    .from(users)
    .where(inArray(users.name, ['undone', 'kept', 'nested']));
  expect(stored).toMatchObject([{ name: 'kept' }]);

  builds = 0;
  for (let count = 0; count < 30; count++) await db.transaction((tx) => add(tx, `user ${count}`));
  expect(builds).toBeLessThanOrEqual(db.$client.totalCount);
});
