import { sql } from 'drizzle-orm';
import { bigint, customType, integer, timestamp, uuid } from 'drizzle-orm/pg-core';
import { v7 } from 'uuid';

/** Ids sort by time, so the last id of a page is the cursor of the next. */
export const newId = (): string => v7();

export const id = () => uuid().primaryKey().$defaultFn(newId);

/** Names a row whose own table refers to this one, so it has no foreign key. Such rows are never deleted. */
export const upwardId = () => uuid();

export const moment = () => timestamp({ withTimezone: true });

/** The time of the insert, not of the transaction's start, so that rows written under a lock are in order. */
export const createdAt = () => moment().notNull().default(sql`clock_timestamp()`);

/** Counts the edits that people make, so that one which started from an older version can be refused. */
export const version = () => integer().notNull().default(1);

/** Money is whole micro-dollars. */
export const micros = () => bigint({ mode: 'number' });

export const tokens = () => bigint({ mode: 'number' });

export const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });
